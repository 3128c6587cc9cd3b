import * as K from "../kernels/layout.ts";
import { type Limits, MAX_RUNS } from "../limits.ts";
import { Int, Real } from "./counters.ts";
import type { Allocator } from "./memory.ts";

/** Slot 0 holds the defaults that a dead handle reads, and slot 1 the player. The kernels start after them. */
export const DEAD_SLOT = 0;
export const PLAYER_SLOT = 1;
export const FIRST_SLOT = 4;

export const roundUp = (value: number, step: number): number => Math.ceil(value / step) * step;

/** The engine's own arrays in a world's memory. */
export class Store {
  /** Holes take slots too, so there are more than the capacity. */
  readonly slots: number;
  /** The most slots that are not holes: so many that a full compaction always frees plenty. */
  readonly mostOccupied: number;
  readonly columnStride: number;

  readonly parameters: Int32Array;
  readonly floatParameters: Float32Array;
  readonly ints: Int32Array;
  readonly reals: Float64Array;

  /** Every column by slot, end to end, for code that picks one by number. See kernels/layout.ts. */
  readonly floatColumns: Float32Array;
  readonly intColumns: Int32Array;
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly dx: Float32Array;
  readonly dy: Float32Array;
  readonly angle: Float32Array;
  readonly windings: Float32Array;
  readonly speed: Float32Array;
  readonly scale: Float32Array;
  /** The run that fired it, or a friendly shot's payload. */
  readonly owner: Int32Array;
  /** tag | (site + 1) << 16 */
  readonly mark: Int32Array;
  readonly id: Int32Array;
  readonly due: Int32Array;
  readonly meta: Int32Array;

  /** By id. A free id holds the complement of the next free one. */
  readonly slotOfId: Int32Array;
  readonly generation: Int32Array;
  readonly firstTween: Int32Array;
  readonly firstTask: Int32Array;
  readonly extras: Int32Array;

  readonly tweenWords: Int32Array;
  readonly tweenReals: Float64Array;
  readonly heapWords: Int32Array;
  readonly heapFloats: Float32Array;
  readonly heapReals: Float64Array;

  // Scratch: it means nothing between ticks.
  readonly list: Int32Array;
  readonly doomed: Int32Array;

  constructor(
    allocator: Allocator,
    readonly limits: Limits,
  ) {
    const spare = Math.max(limits.bullets >> 3, 4096);
    this.mostOccupied = limits.bullets + (spare >> 1) + MAX_RUNS;
    this.slots = roundUp(limits.bullets + spare + MAX_RUNS, 1024);
    // The odd padding keeps the columns of one slot in different cache sets.
    this.columnStride = this.slots + 80;

    this.parameters = new Int32Array(allocator.buffer, 0, 64);
    this.floatParameters = new Float32Array(allocator.buffer, 0, 64);
    this.ints = allocator.array(Int32Array, Int.length);
    this.reals = allocator.array(Float64Array, Real.length);

    this.floatColumns = allocator.array(Float32Array, K.COLUMN_COUNT * this.columnStride);
    this.intColumns = new Int32Array(allocator.buffer, this.floatColumns.byteOffset, this.floatColumns.length);
    const floats = (column: number): Float32Array =>
      this.floatColumns.subarray(column * this.columnStride, column * this.columnStride + this.slots);
    this.x = floats(K.X);
    this.y = floats(K.Y);
    this.dx = floats(K.DX);
    this.dy = floats(K.DY);
    this.angle = floats(K.ANGLE);
    this.windings = floats(K.WINDINGS);
    this.speed = floats(K.SPEED);
    this.scale = floats(K.SCALE);
    this.owner = this.column(K.OWNER);
    this.mark = this.column(K.MARK);
    this.id = this.column(K.ID);
    this.due = this.column(K.DUE);
    this.meta = this.column(K.META);

    const ids = this.mostOccupied + FIRST_SLOT;
    this.slotOfId = allocator.array(Int32Array, ids);
    this.generation = allocator.array(Int32Array, ids);
    this.firstTween = allocator.array(Int32Array, ids);
    this.firstTask = allocator.array(Int32Array, ids);
    this.extras = allocator.array(Int32Array, ids);

    this.tweenWords = allocator.array(Int32Array, K.TWEEN_WORDS * (limits.tweens + 1));
    this.tweenReals = new Float64Array(allocator.buffer, this.tweenWords.byteOffset, this.tweenWords.length / 2);
    this.heapReals = allocator.array(Float64Array, limits.heapBytes / 8);
    this.heapWords = new Int32Array(allocator.buffer, this.heapReals.byteOffset, 2 * this.heapReals.length);
    this.heapFloats = new Float32Array(allocator.buffer, this.heapReals.byteOffset, 2 * this.heapReals.length);

    this.list = allocator.array(Int32Array, Math.max(this.slots, limits.tweens));
    this.doomed = allocator.array(Int32Array, ids);
  }

  notePlayerRead(): void {
    this.ints[Int.playerReadAt] = this.ints[Int.tick] + 1;
  }

  column(index: number): Int32Array {
    return this.intColumns.subarray(index * this.columnStride, index * this.columnStride + this.slots);
  }
}

/** The flag that a body needs for this column to mean anything, or 0 if it always does. */
export function flagOfColumn(column: number): number {
  if (column >= K.ACCEL && column <= K.AY) return column < K.DRIFT_X ? K.CURVED : K.DRIFTING;
  return column === K.ID ? K.TRACKED : column === K.DUE ? K.EXTRA : 0;
}
