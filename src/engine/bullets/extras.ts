import { Refusal } from "../errors.ts";
import * as K from "../kernels/layout.ts";
import { EDGES } from "../properties.ts";
import { GROUPS, type Group } from "../state/columns.ts";
import { Int } from "../state/counters.ts";
import type { Heap } from "../state/heap.ts";
import type { Store } from "../state/store.ts";
import type { Bodies } from "./bodies.ts";

const EDGE_TRAITS = {
  cull: 0,
  keep: K.KEPT,
  bounce: K.BOUNCING,
  walls: K.BOUNCING,
  wrap: K.BOUNCING,
  enter: K.ENTERING,
};
const TRAITS_OF_EDGE = EDGES.map((name, index) => index | EDGE_TRAITS[name]);
const ALL_EDGE_TRAITS = K.EDGE | K.KEPT | K.BOUNCING | K.ENTERING;
export const KEEP = EDGES.indexOf("keep");

const trailCells = (length: number): number => (K.TRAIL_POINTS + K.POINT_WORDS * length + 1) >> 1;

/** Gives bodies what few of them need: timers, traits, a rig, a laser's beam or a trail. */
export class Extras {
  constructor(
    private readonly store: Store,
    private readonly heap: Heap,
    private readonly bodies: Bodies,
  ) {}

  /** Gives the body its traits and timers, unless it has them. */
  ensure(slot: number): void {
    const { columns, meta, ints } = this.store;
    if (meta[slot] & K.EXTRA) return;
    columns.enable(slot, GROUPS.extras);
    if (meta[slot] & K.WAITING) columns.words[K.FIRST_TICK][slot] = ints[Int.tick] + 1;
    if (meta[slot] & K.UNLISTED) this.setEdge(slot, KEEP);
  }

  /** Brings a group of columns into use for the body, unless it is. */
  enable(slot: number, group: Group): void {
    if (this.store.columns.has(slot, group)) return;
    if (group.trait !== 0) this.ensure(slot);
    this.store.columns.enable(slot, group);
  }

  addTrait(slot: number, trait: number): void {
    this.ensure(slot);
    this.store.traits[slot] |= trait;
  }

  /** From here on, the body's displacement is measured rather than worked out. */
  rig(slot: number): void {
    if (this.store.meta[slot] & K.RIGGED) return;
    this.ensure(slot);
    this.store.columns.enable(slot, GROUPS.rig);
    this.rememberPose(slot);
  }

  rememberPose(slot: number): void {
    const { columns, x, y, angle } = this.store;
    columns.floats[K.LAST_X][slot] = x[slot];
    columns.floats[K.LAST_Y][slot] = y[slot];
    columns.floats[K.LAST_ANGLE][slot] = angle[slot];
  }

  setEdge(slot: number, edge: number): void {
    const { traits } = this.store;
    this.ensure(slot);
    traits[slot] = (traits[slot] & ~ALL_EDGE_TRAITS) | TRAITS_OF_EDGE[edge];
  }

  isLaser(slot: number): boolean {
    return (this.store.traitsOf(slot) & K.LASER) !== 0;
  }

  /** The first word of the body's trail in the heap, or 0. */
  trailOf(slot: number): number {
    return this.store.traitsOf(slot) & K.TRAILING ? this.store.columns.words[K.TRAIL][slot] : 0;
  }

  /** Counts a body that has the trait. It gets an id, so that `free` hears of its end. */
  countLaser(slot: number): void {
    const { ints, limits, meta } = this.store;
    if (ints[Int.lasers] >= limits.lasers) {
      throw new Refusal(
        `there are more lasers than the limit of ${limits.lasers}. Give them a life, or raise the capacity.`,
      );
    }
    this.bodies.track(slot);
    ints[Int.lasers]++;
    if (meta[slot] & K.FRIENDLY) ints[Int.friendlyLaserEverSet] = 1;
  }

  addTrail(slot: number, length: number): void {
    const { ints, limits, heapWords, heapFloats, columns } = this.store;
    if (ints[Int.trailPoints] + length > limits.trailPoints) {
      const limit = `the limit of ${limits.trailPoints} points`;
      throw new Refusal(`the live trails add up to more than ${limit}. Shorten them, or raise the capacity.`);
    }
    const trail = 2 * this.heap.allocate(trailCells(length));
    heapWords[trail + K.TRAIL_LENGTH] = length;
    for (let word = K.TRAIL_BOXES; word < K.TRAIL_POINTS; word++) heapFloats[trail + word] = Infinity;
    this.bodies.track(slot);
    columns.enable(slot, GROUPS.trail);
    columns.words[K.TRAIL][slot] = trail;
    ints[Int.trailPoints] += length;
  }

  /** The next point of the body's trail, if it has one, will not be joined to the last. */
  breakTrail(slot: number): void {
    const trail = this.trailOf(slot);
    if (trail !== 0) this.store.heapWords[trail + K.TRAIL_BROKEN] = 1;
  }

  free(slot: number): void {
    const { ints, heapWords } = this.store;
    const trail = this.trailOf(slot);
    if (trail !== 0) {
      ints[Int.trailPoints] -= heapWords[trail + K.TRAIL_LENGTH];
      this.heap.free(trail >> 1, trailCells(heapWords[trail + K.TRAIL_LENGTH]));
    }
    if (this.isLaser(slot)) ints[Int.lasers]--;
  }
}
