/**
 * Gets the pilot out of dead ends. Where aimed shots go depends on where the player stood when they were aimed, so
 * each detour goes back to before one such tick, lures the aim to another place, and only then runs for safety.
 */
import type { Point } from "../types.ts";
import type { DeadEnd, Leg, Orders, Pilot } from "./pilot.ts";

export interface SearchSettings {
  readonly horizon: number;
  /** The work that detours may take. */
  readonly budget: number;
  onProgress?(tick: number): void;
}

export interface Attempt {
  readonly last: Leg;
  /** Absent if it got to the end. */
  readonly deadEnd?: DeadEnd;
}

interface Detour {
  readonly from: Leg;
  readonly lure?: { readonly place: Point; readonly until: number };
  /** It looks ahead as far as this tick, which is past the dead end. */
  readonly lookTo: number;
}

/** How many ticks before a dead end the detours look for its cause, in turn. */
const LOOK_BACK_TICKS = [40, 80, 160, 80, 320, 160, 640];
/** For one dead end. With no aim to draw aside, little but a longer look ahead can help. */
const MOST_DETOURS = 200;
const MOST_UNAIMED_DETOURS = 8;
const LONGEST_HORIZON = 420;
const SNAPSHOT_TICKS = 800;
const SNAPSHOT_BYTES = 192 * 1024 * 1024;
/** Getting this much further is a new problem, which starts again with the nearest causes. */
const HEADWAY_TICKS = 20;

/** The n-th point of a sequence that fills the unit cube evenly, however early it is cut off. */
const evenly = (n: number): number[] => [0.8191725134, 0.6710436067, 0.5497004779].map((step) => (0.2 + n * step) % 1);

/** The latest leg by `tick`, or the earliest that can still be flown from. */
function legBy(last: Leg, tick: number): Leg {
  let leg = last;
  while (leg.tick > tick && leg.previous?.snapshot) leg = leg.previous;
  return leg;
}

function forgetOldSnapshots(last: Leg): void {
  let bytes = 0;
  for (let leg = last.previous; leg?.snapshot; leg = leg.previous) {
    bytes += leg.snapshot.bytes.length;
    if (bytes > SNAPSHOT_BYTES || leg.tick < last.tick - SNAPSHOT_TICKS) leg.snapshot = undefined;
  }
}

/** The reads since `tick`, or failing that the last ones before it. */
function readsSince(last: Leg, deadEnd: DeadEnd, tick: number): number[] {
  const reads = [...deadEnd.reads];
  for (let leg: Leg | undefined = last; leg?.snapshot; leg = leg.previous) {
    if (leg.tick < tick && reads.length > 0) break;
    reads.push(...leg.reads);
  }
  return reads;
}

/** The n-th thing to try at a dead end. `turn` keeps counting across dead ends, so no lure is tried twice. */
function chooseDetour(pilot: Pilot, last: Leg, deadEnd: DeadEnd, n: number, turn: number): Detour {
  const lookTo = deadEnd.hitAt + 30;
  if (n === 0) return { from: legBy(last, deadEnd.hitAt - 150), lookTo };
  const [across, down, when] = evenly(turn);
  const { width, height } = pilot.flight.world.field;
  // The edges draw aim furthest aside, so they get more than their share.
  const stretch = (share: number): number => Math.max(0, Math.min(1, share * 1.2 - 0.1));
  const place: Point = [stretch(across) * width, stretch(down) * height];
  const lookBack = LOOK_BACK_TICKS[(n - 1) % LOOK_BACK_TICKS.length];
  const reads = readsSince(last, deadEnd, deadEnd.hitAt - lookBack);
  const until = reads[Math.floor(when * reads.length)] ?? Math.floor(deadEnd.hitAt - when * lookBack);
  const [x, y] = legBy(last, until).place;
  const travelTicks = (Math.abs(place[0] - x) + Math.abs(place[1] - y)) / pilot.flight.speed;
  return { from: legBy(last, until - Math.min(travelTicks + 10, 2 * lookBack)), lure: { place, until }, lookTo };
}

function ordersFor({ lure, lookTo }: Detour, tick: number, horizon: number): Orders {
  if (lure && tick < lure.until) return { horizon, until: lure.until, lure: lure.place };
  const far = Math.min(LONGEST_HORIZON, lookTo - tick);
  return { horizon: Math.max(horizon, far), until: Number.POSITIVE_INFINITY, doubtful: far > 2 * horizon };
}

/** Flies on from `start`, and returns the attempt that got furthest. */
export function search(pilot: Pilot, start: Leg, { horizon, budget, onProgress }: SearchSettings): Attempt {
  const { flight } = pilot;
  let best: Required<Attempt> | undefined;
  let detour: Detour = { from: start, lookTo: 0 };
  let left = budget;
  for (let turn = 0, n = 0; ; turn++) {
    let last = detour.lure ? { ...detour.from, guess: [] } : detour.from;
    let deadEnd: DeadEnd | undefined;
    while (!deadEnd) {
      if (pilot.isDone(last)) return { last };
      const workBefore = flight.work;
      const next = pilot.fly(last, ordersFor(detour, last.tick, horizon));
      const isNewGround = last.tick >= (best?.deadEnd.hitAt ?? 0);
      if (!isNewGround) left -= flight.work - workBefore;
      if ("hitAt" in next) deadEnd = next;
      else last = next;
      if (!isNewGround) continue;
      forgetOldSnapshots(last);
      onProgress?.(last.tick);
    }
    if (!best || deadEnd.hitAt > best.deadEnd.hitAt + HEADWAY_TICKS) n = 0;
    if (!best || deadEnd.hitAt > best.deadEnd.hitAt) best = { last, deadEnd };
    const isAimed = readsSince(best.last, best.deadEnd, best.last.tick).length > 0;
    if (left <= 0 || n >= (isAimed ? MOST_DETOURS : MOST_UNAIMED_DETOURS)) return best;
    detour = chooseDetour(pilot, best.last, best.deadEnd, n++, turn);
  }
}
