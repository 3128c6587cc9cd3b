import { HAZARD_FLOATS, type Hazards, type Snapshot } from "../../engine/simulation-types.ts";
import type { Point } from "../types.ts";
import type { Flight } from "./flight.ts";
import { nearestEdge } from "./gap.ts";

/** What one coming tick holds. */
export interface Outlook extends Hazards {
  /** Hazards that were left out as near copies reach at most this many px beyond those kept. */
  readonly blur: number;
  /** The player's move in this tick, as guessed. */
  readonly move: readonly [from: Point, to: Point];
  /** Where the game's `prefer` hook would have the player. */
  readonly preferred: Point | undefined;
}

export interface ForecastSettings {
  readonly ticks: number;
  /** Where the player is supposed to head in each tick, which matters to aimed shots. After that it stands. */
  readonly guess?: readonly Point[];
  /** Leaves out hazards that stay more than this many px from anywhere the player could be by then. */
  readonly within?: number;
  /** Ends before the first tick that reads the player's position, so all of it holds whatever the player does. */
  readonly untilRead?: boolean;
}

/** 144 MB. Ticks beyond that are simulated again on each pass. */
const MOST_KEPT_HAZARDS = 6_000_000;

/** In a crowd, a hazard this close to the one before it adds cost and next to nothing else. */
const likenessPx = (count: number): number => (count > 16_000 ? 0.4 : count > 4000 ? 0.1 : 0);

/** The hazards of the ticks after a snapshot, simulated when first asked for. It leaves the flight in any state. */
export class Forecast {
  readonly from: Point;
  /** The index of the first tick seen so far that read the player's position. */
  firstRead = Number.POSITIVE_INFINITY;
  /** An upper bound, until `at` has met the end of the game. */
  length: number;
  private readonly kept: Outlook[] = [];
  private keptHazards = 0;
  private revision: number;
  private scratch = new Float32Array(0);

  constructor(
    readonly flight: Flight,
    private readonly origin: Snapshot,
    private readonly settings: ForecastSettings,
  ) {
    flight.restore(origin);
    this.revision = flight.revision;
    this.from = flight.place;
    this.length = settings.ticks;
  }

  get isAimed(): boolean {
    return this.firstRead < Number.POSITIVE_INFINITY;
  }

  /** The tick `index` + 1 after the origin, or undefined past the end. It is valid until the next call. */
  at(index: number): Outlook | undefined {
    if (index >= this.length) return undefined;
    if (index < this.kept.length) return this.kept[index];
    if (!this.simulateThrough(index)) return undefined;
    const outlook = this.look(index);
    if (index > this.kept.length || this.keptHazards + outlook.count > MOST_KEPT_HAZARDS) return outlook;
    this.keptHazards += outlook.count;
    this.kept.push({ ...outlook, data: outlook.data.slice(0, outlook.count * HAZARD_FLOATS) });
    return outlook;
  }

  /** Whether the guess itself keeps `margin` clear of everything. */
  clearsGuess(margin: number): boolean {
    for (let index = 0, outlook = this.at(0); outlook; outlook = this.at(++index)) {
      const needed = this.flight.hitRadius + margin + outlook.blur;
      if (nearestEdge(outlook, ...outlook.move, needed) < needed) return false;
    }
    return true;
  }

  private simulateThrough(index: number): boolean {
    const { flight, origin, settings } = this;
    if (flight.revision !== this.revision || flight.world.tick - origin.tick > index) flight.restore(origin);
    for (let next = flight.world.tick - origin.tick; next <= index && next < this.length; next++) {
      if (flight.isOver) this.length = next;
      else flight.glide(settings.guess?.[next]);
      if (next < this.length && flight.wasRead) this.firstRead = Math.min(this.firstRead, next);
      if (settings.untilRead) this.length = Math.min(this.length, this.firstRead);
    }
    this.revision = flight.revision;
    return index < this.length;
  }

  private look(index: number): Outlook {
    const { flight, from } = this;
    const { data, count } = flight.hazards();
    const end = count * HAZARD_FLOATS;
    if (this.scratch.length < end) this.scratch = new Float32Array(end + (end >> 1));
    const kept = this.scratch;
    const [x, y] = from;
    const range = flight.topSpeed * (index + 1) + flight.hitRadius + (this.settings.within ?? Number.POSITIVE_INFINITY);
    const likeness = likenessPx(count);
    let length = 0;
    let blur = 0;
    for (let at = 0; at < end; at += HAZARD_FLOATS) {
      const far = range + data[at + 4];
      if ((data[at] > x + far && data[at + 2] > x + far) || (data[at] < x - far && data[at + 2] < x - far)) continue;
      if (data[at + 1] > y + far && data[at + 3] > y + far) continue;
      if (data[at + 1] < y - far && data[at + 3] < y - far) continue;
      const unlikeness = length > 0 ? difference(data, at, kept, length - HAZARD_FLOATS, likeness) : 1;
      if (unlikeness <= likeness) blur = Math.max(blur, unlikeness);
      else for (let field = 0; field < HAZARD_FLOATS; field++) kept[length++] = data[at + field];
    }
    const preferred = flight.hooks.prefer?.(flight.world);
    return { data: kept, count: length / HAZARD_FLOATS, blur, move: flight.lastMove, preferred };
  }
}

/** At least as much as one hazard reaches beyond the other at any moment; above `most`, just more than that. */
function difference(a: Float32Array, atA: number, b: Float32Array, atB: number, most: number): number {
  const atStart = Math.abs(a[atA] - b[atB]) + Math.abs(a[atA + 1] - b[atB + 1]);
  if (atStart > most) return atStart;
  const atEnd = Math.abs(a[atA + 2] - b[atB + 2]) + Math.abs(a[atA + 3] - b[atB + 3]);
  return Math.max(atStart, atEnd) + Math.abs(a[atA + 4] - b[atB + 4]) + Math.abs(a[atA + 5] - b[atB + 5]);
}
