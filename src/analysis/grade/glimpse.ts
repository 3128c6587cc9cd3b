/** Pictures of the screen, and how a thing in one is found again in the picture of the tick before. */
import { SEEN_FLOATS, SEEN_HARMLESS, Seen, SeenKind, Sight } from "../../engine/bullets/sight.ts";
import { atan2Degrees } from "../../engine/math/trigonometry.ts";
import type { Point } from "../types.ts";

/** What was on the screen after one tick. It is a copy: nothing leads from it to the world. */
export class Glimpse extends Sight {
  /** Where the player would like to be. */
  home: Point = [0, 0];
}

/** A script may move a bullet by hand. Within this many px, the eye takes it for the same one. */
export const SAME_THING_PX = 12;
const EXACT_PX = 0.01;
/** A beam's turn counts for as much as a step of this many px for each degree. */
const PX_PER_DEGREE = 1.5;

export const shapeAt = (data: Float32Array, at: number): number => data[at + Seen.kind] & (SEEN_HARMLESS - 1);
export const isHarmlessAt = (data: Float32Array, at: number): boolean => data[at + Seen.kind] >= SEEN_HARMLESS;

export const beamAngle = (data: Float32Array, at: number): number =>
  atan2Degrees(data[at + Seen.toY] - data[at + Seen.y], data[at + Seen.toX] - data[at + Seen.x]);

export function turnBetween(from: number, to: number): number {
  return to - from - 360 * Math.round((to - from) / 360);
}

/** The index in `earlier.data` of the thing that is at index `at` of `later.data` a tick afterwards, or -1. */
export function findEarlier(later: Sight, at: number, earlier: Sight): number {
  const { data } = earlier;
  const end = earlier.count * SEEN_FLOATS;
  const x = later.data[at + Seen.x] - later.data[at + Seen.dx];
  const y = later.data[at + Seen.y] - later.data[at + Seen.dy];
  const site = later.data[at + Seen.site];
  const isBeam = shapeAt(later.data, at) === SeenKind.beam;
  const angle = isBeam ? beamAngle(later.data, at) : 0;
  // A bounce mirrors a bullet's latest move, which may put its start a whole move away.
  let least = SAME_THING_PX + Math.abs(later.data[at + Seen.dx]) + Math.abs(later.data[at + Seen.dy]);
  let found = -1;
  // Both pictures are in the order of birth, so the search spreads out from the same index.
  const middle = Math.min(at, end - SEEN_FLOATS);
  for (let reach = 0; least > EXACT_PX && (middle - reach >= 0 || middle + reach < end); reach += SEEN_FLOATS) {
    for (let other = middle - reach; other <= middle + reach; other += 2 * reach || 1) {
      if (other < 0 || other >= end || data[other + Seen.site] !== site) continue;
      let apart = Math.abs(data[other + Seen.x] - x) + Math.abs(data[other + Seen.y] - y);
      if (apart >= least || isBeam !== (shapeAt(data, other) === SeenKind.beam)) continue;
      if (isBeam) apart += PX_PER_DEGREE * Math.abs(turnBetween(beamAngle(data, other), angle));
      if (apart >= least) continue;
      least = apart;
      found = other;
    }
  }
  return found;
}

/** The pictures of the latest ticks. Before the first tick they are empty. */
export class Film {
  private readonly frames: Glimpse[];
  private newest = 0;

  constructor(oldestAge: number) {
    this.frames = Array.from({ length: oldestAge + 1 }, () => new Glimpse());
  }

  clear(home: Point): void {
    for (const frame of this.frames) Object.assign(frame, { count: 0, home });
  }

  /** Returns the frame to fill with the latest tick. */
  advance(): Glimpse {
    this.newest = (this.newest + 1) % this.frames.length;
    return this.frames[this.newest];
  }

  aged(ticks: number): Glimpse {
    return this.frames[(this.newest - ticks + this.frames.length) % this.frames.length];
  }
}
