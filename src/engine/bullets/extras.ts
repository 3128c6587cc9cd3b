import { Refusal } from "../errors.ts";
import { EXTRA, RIGGED, WAITING } from "../kernels/layout.ts";
import { EDGES } from "../properties.ts";
import { Int } from "../state/counters.ts";
import type { Heap } from "../state/heap.ts";
import type { Store } from "../state/store.ts";
import type { Bodies } from "./bodies.ts";

export const NEVER = 0x7fffffff;

/** Word offsets within a body's record of what few bullets need. */
export const Extra = {
  /** A handle, as a float64. */
  parent: 0,
  // Floats.
  /** Where the parent stood when the body last followed it. */
  parentX: 2,
  parentY: 3,
  orbit: 4,
  /** Where a rigged body stood, and pointed, when the last tick ended. */
  lastX: 5,
  lastY: 6,
  lastAngle: 7,
  /** How far a laser swung in the latest tick. */
  swing: 8,
  length: 9,
  width: 10,
  // Integers.
  firstTick: 11,
  harmfulTick: 12,
  lastTick: 13,
  bounces: 14,
  /** An index into `EDGES`, plus `IS_LASER`. */
  edge: 15,
  /** The first word of its trail, or 0. */
  trail: 16,
  ticksOutside: 17,
} as const;
const EXTRA_CELLS = 9;
export const EDGE_MASK = 7;
const IS_LASER = 8;
/** This rule and those after it act at the edge of the field. */
export const BOUNCE = EDGES.indexOf("bounce");

/** Word offsets within a trail: a ring of points, each x, y and 1 if it is joined to the one before. */
export const Trail = { length: 0, newest: 1, count: 2, broken: 3, points: 4 } as const;
export const POINT_WORDS = 3;
const trailCells = (length: number): number => (Trail.points + POINT_WORDS * length + 1) >> 1;

export class Extras {
  constructor(
    private readonly store: Store,
    private readonly heap: Heap,
    private readonly bodies: Bodies,
  ) {}

  /** The first word of the body's record in the heap, or 0. */
  find(slot: number): number {
    const { store } = this;
    return store.meta[slot] & EXTRA ? store.extras[store.id[slot]] : 0;
  }

  ensure(slot: number): number {
    const { store } = this;
    if (store.meta[slot] & EXTRA) return store.extras[store.id[slot]];
    const record = 2 * this.heap.allocate(EXTRA_CELLS);
    const words = store.heapWords;
    words[record + Extra.firstTick] = store.meta[slot] & WAITING ? store.ints[Int.tick] + 1 : 0;
    words[record + Extra.lastTick] = words[record + Extra.bounces] = store.due[slot] = NEVER;
    store.extras[this.bodies.track(slot)] = record;
    store.meta[slot] |= EXTRA;
    store.ints[Int.flagsEverSet] |= EXTRA;
    return record;
  }

  /** Makes scalar code finish the body's every tick, and measure its displacement from here. */
  rig(slot: number): number {
    const { store } = this;
    const record = this.ensure(slot);
    if (!(store.meta[slot] & RIGGED)) {
      store.meta[slot] |= RIGGED;
      this.rememberPose(slot, record);
    }
    return record;
  }

  rememberPose(slot: number, record: number): void {
    const { heapFloats, x, y, angle } = this.store;
    heapFloats[record + Extra.lastX] = x[slot];
    heapFloats[record + Extra.lastY] = y[slot];
    heapFloats[record + Extra.lastAngle] = angle[slot];
  }

  setEdge(record: number, edge: number): void {
    const { heapWords, ints } = this.store;
    heapWords[record + Extra.edge] = (heapWords[record + Extra.edge] & ~EDGE_MASK) | (edge & EDGE_MASK);
    if (edge >= BOUNCE) ints[Int.edgesEverMatter] = -1;
  }

  isLaser(record: number): boolean {
    return record !== 0 && (this.store.heapWords[record + Extra.edge] & IS_LASER) !== 0;
  }

  makeLaser(slot: number): void {
    const { ints, limits, heapWords } = this.store;
    if (ints[Int.lasers] >= limits.lasers) {
      throw new Refusal(
        `there are more lasers than the limit of ${limits.lasers}. Give them a life, or raise the capacity.`,
      );
    }
    heapWords[this.rig(slot) + Extra.edge] |= IS_LASER;
    ints[Int.lasers]++;
  }

  addTrail(slot: number, length: number): void {
    const { ints, limits, heapWords } = this.store;
    if (ints[Int.trailPoints] + length > limits.trailPoints) {
      const limit = `the limit of ${limits.trailPoints} points`;
      throw new Refusal(`the live trails add up to more than ${limit}. Shorten them, or raise the capacity.`);
    }
    const trail = 2 * this.heap.allocate(trailCells(length));
    heapWords[trail + Trail.length] = length;
    heapWords[this.rig(slot) + Extra.trail] = trail;
    ints[Int.trailPoints] += length;
  }

  /** The next point of the body's trail, if it has one, will not be joined to the last. */
  breakTrail(record: number): void {
    const { heapWords } = this.store;
    const trail = heapWords[record + Extra.trail];
    if (trail !== 0) heapWords[trail + Trail.broken] = 1;
  }

  free(record: number): void {
    const { ints, heapWords } = this.store;
    const trail = heapWords[record + Extra.trail];
    if (trail !== 0) {
      ints[Int.trailPoints] -= heapWords[trail + Trail.length];
      this.heap.free(trail >> 1, trailCells(heapWords[trail + Trail.length]));
    }
    if (this.isLaser(record)) ints[Int.lasers]--;
    this.heap.free(record >> 1, EXTRA_CELLS);
  }
}
