import { doubled } from "../arrays.ts";
import type { Compactor } from "../bullets/compactor.ts";
import * as K from "../kernels/layout.ts";
import { originToSegment2 } from "../math/distance.ts";
import { cosDegrees, sinDegrees } from "../math/trigonometry.ts";
import type { Corrections } from "../rules.ts";
import { Int, Real } from "../state/counters.ts";
import type { Kernels } from "../state/kernels.ts";
import type { Allocator } from "../state/memory.ts";
import { FIRST_SLOT, type Store } from "../state/store.ts";
import type { Grid } from "./grid.ts";

/** The kernel hands contacts over in batches of about this many. */
const CONTACT_BATCH = 2048;
const SAMPLES = 32;

/** Room for a batch of contacts with this many circles. */
export const allocateContacts = (allocator: Allocator, circles: number): Int32Array =>
  allocator.array(Int32Array, K.CONTACT_WORDS * (CONTACT_BATCH + circles));

/** Sweeps friendly shots against a grid of circles. */
export class Shots {
  /** The latest sweep's contacts: oldest shot first, and for each shot in the order it met them. */
  slots = new Int32Array(CONTACT_BATCH);
  rows = new Int32Array(CONTACT_BATCH);
  private count = 0;

  constructor(
    private readonly store: Store,
    private readonly kernels: Kernels,
    private readonly compactor: Compactor,
    private readonly corrections: Corrections,
  ) {}

  /** Returns the number of contacts. With a `shotRadius` below 0, each shot has its own. */
  sweep(grid: Grid, scratch: Int32Array, shotRadius: number): number {
    const { floatParameters, reals, ints, list } = this.store;
    floatParameters[K.P_SHOT_RADIUS] = shotRadius;
    floatParameters[K.P_LARGEST_SHOT] = shotRadius >= 0 ? shotRadius : reals[Real.largestShot];
    const withBeams =
      this.corrections.friendlyLasersReach && ints[Int.friendlyLaserEverSet] > 0 && ints[Int.lasers] > 0;
    const shots = this.listShots(grid, withBeams);
    let from = 0;
    this.count = 0;
    for (let at = 0; withBeams && at < shots; at++) {
      if (!(this.store.traitsOf(list[at]) & K.LASER)) continue;
      this.sweepListed(grid, scratch, from, at);
      this.reachAlong(grid, list[at]);
      from = at + 1;
    }
    this.sweepListed(grid, scratch, from, shots);
    return this.count;
  }

  private sweepListed(grid: Grid, scratch: Int32Array, from: number, to: number): void {
    const { parameters } = this.store;
    for (let next = from; next < to; ) {
      parameters[K.P_CONTACTS] = 0;
      next = this.kernels.hitShots(grid.description.byteOffset, next, to, scratch.byteOffset, CONTACT_BATCH);
      const end = K.CONTACT_WORDS * parameters[K.P_CONTACTS];
      for (let at = 0; at < end; at += K.CONTACT_WORDS) this.add(scratch[at], scratch[at + 1]);
    }
  }

  /** A beam meets the circles that it crosses where it now stands, the nearest first. */
  private reachAlong(grid: Grid, slot: number): void {
    const { x, y, angle, scale, columns } = this.store;
    const alongX = columns.floats[K.LENGTH][slot] * cosDegrees(angle[slot]);
    const alongY = columns.floats[K.LENGTH][slot] * sinDegrees(angle[slot]);
    const radius = Math.abs(columns.floats[K.WIDTH][slot] * scale[slot]) / 2;
    const met: [along: number, row: number][] = [];
    grid.box[0] = x[slot] + alongX / 2;
    grid.box[1] = y[slot] + alongY / 2;
    grid.box[2] = Math.max(Math.abs(alongX), Math.abs(alongY)) / 2 + radius + grid.reach;
    for (let span = 0, count = 2 * grid.cover(); span < count; span += 2) {
      for (let place = grid.spans[span]; place < grid.spans[span + 1]; place++) {
        const fromX = x[slot] - grid.x[place];
        const fromY = y[slot] - grid.y[place];
        const range = radius + grid.radius[place];
        if (originToSegment2(fromX, fromY, fromX + alongX, fromY + alongY) >= range * range) continue;
        met.push([-(fromX * alongX + fromY * alongY), grid.order[place]]);
      }
    }
    for (const [, row] of met.sort((a, b) => a[0] - b[0] || a[1] - b[1])) this.add(slot, row);
  }

  private add(slot: number, row: number): void {
    if (this.count === this.slots.length) {
      this.slots = doubled(this.slots);
      this.rows = doubled(this.rows);
    }
    this.slots[this.count] = slot;
    this.rows[this.count++] = row;
  }

  private listShots(grid: Grid, all: boolean): number {
    const { kernels } = this;
    this.compactor.padEnd();
    const end = this.store.ints[Int.end];
    const reach = all ? 0 : this.usualShotReach(grid);
    if (reach === 0) return kernels.listShots(FIRST_SLOT, end);
    grid.markNearby(kernels, reach);
    return kernels.listShotsNearby(grid.description.byteOffset, FIRST_SLOT, end);
  }

  /**
   * How far from the middle of its move a shot reaches, judging by a sample, or 0 if a map of the places so near a
   * circle would not repay its making. It changes no result: shots that reach farther bypass the map.
   */
  private usualShotReach(grid: Grid): number {
    const { meta, dx, dy, ints, floatParameters } = this.store;
    const end = ints[Int.end];
    if (ints[Int.live] < 2 * grid.count + SAMPLES) return 0;
    let shots = 0;
    let fastest = 0;
    for (let slot = FIRST_SLOT; slot < end; slot += 1 + ((end / SAMPLES) | 0)) {
      if (!(meta[slot] & K.FRIENDLY)) continue;
      shots++;
      fastest = Math.max(fastest, Math.sqrt(dx[slot] * dx[slot] + dy[slot] * dy[slot]));
    }
    const reach = 0.51 * fastest + floatParameters[K.P_LARGEST_SHOT];
    return (shots / SAMPLES) * end > 2 * grid.count && reach + grid.reach < 0.5 * grid.cellSize ? reach : 0;
  }
}
