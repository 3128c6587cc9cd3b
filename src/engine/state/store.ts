import * as K from "../kernels/layout.ts";
import { type Limits, MAX_RUNS } from "../limits.ts";
import { Columns } from "./columns.ts";
import { Int, Real } from "./counters.ts";
import type { Allocator, Planner } from "./memory.ts";

/** Slot 0 holds the defaults that a dead handle reads, and slot 1 the player. The kernels start after them. */
export const DEAD_SLOT = 0;
export const PLAYER_SLOT = 1;
/** What `player` means in a friendly run of a pattern. */
export const TARGET_SLOT = 2;
export const FIRST_SLOT = K.FIRST_SLOT;

export const roundUp = (value: number, step: number): number => Math.ceil(value / step) * step;

/** The engine's own arrays in a world's memory. */
export class Store {
  /** Holes take slots too, so there are more than the capacity. */
  readonly slots: number;
  /** The most slots that are not holes: so many that a full compaction always frees plenty. */
  readonly mostOccupied: number;

  readonly parameters: Int32Array;
  readonly floatParameters: Float32Array;
  /** By a style's number. */
  readonly styleRadii: Float32Array;
  readonly ints: Int32Array;
  readonly reals: Float64Array;

  readonly columns: Columns;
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
  readonly birth: Int32Array;
  readonly meta: Int32Array;
  readonly traits: Int32Array;

  /** By id. A free id holds the complement of the next free one. */
  readonly slotOfId: Int32Array;
  readonly generation: Int32Array;
  readonly firstTween: Int32Array;
  readonly firstTask: Int32Array;

  readonly heapWords: Int32Array;
  readonly heapFloats: Float32Array;
  readonly heapReals: Float64Array;
  /** Empty until `allocateTweens`. */
  tweenWords: Int32Array = new Int32Array(0);

  // Scratch: it means nothing between ticks.
  readonly list: Int32Array;
  readonly doomed: Int32Array;
  // What frames need to know. It is no part of the state.
  readonly rows: Int32Array;
  readonly gone: Uint8Array;

  readonly annex: Allocator;

  constructor(
    planner: Planner,
    readonly limits: Limits,
  ) {
    const spare = Math.max(limits.bullets >> 3, 4096);
    this.mostOccupied = limits.bullets + (spare >> 1) + MAX_RUNS;
    this.slots = roundUp(limits.bullets + spare + MAX_RUNS, K.ROW_SLOTS);
    this.annex = planner.annex;

    this.parameters = new Int32Array(planner.buffer, 0, K.PARAMETER_WORDS);
    this.floatParameters = new Float32Array(planner.buffer, 0, K.PARAMETER_WORDS);
    this.styleRadii = new Float32Array(planner.buffer, K.STYLE_RADII, K.MOST_STYLES);
    this.ints = planner.array(Int32Array, Int.length);
    this.reals = planner.array(Float64Array, Real.length);

    this.columns = new Columns(planner, this.slots, this.ints);
    const { floats, words } = this.columns;
    this.x = floats[K.X];
    this.y = floats[K.Y];
    this.dx = floats[K.DX];
    this.dy = floats[K.DY];
    this.angle = floats[K.ANGLE];
    this.windings = floats[K.WINDINGS];
    this.speed = floats[K.SPEED];
    this.scale = floats[K.SCALE];
    this.owner = words[K.OWNER];
    this.mark = words[K.MARK];
    this.id = words[K.ID];
    this.birth = words[K.BIRTH];
    this.meta = words[K.META];
    this.traits = words[K.TRAITS];

    const ids = this.mostOccupied + FIRST_SLOT;
    this.slotOfId = planner.array(Int32Array, ids);
    this.generation = planner.array(Int32Array, ids);
    this.firstTween = planner.array(Int32Array, ids);
    this.firstTask = planner.array(Int32Array, ids);

    this.heapReals = planner.array(Float64Array, limits.heapBytes / 8);
    this.heapWords = new Int32Array(planner.buffer, this.heapReals.byteOffset, 2 * this.heapReals.length);
    this.heapFloats = new Float32Array(planner.buffer, this.heapReals.byteOffset, 2 * this.heapReals.length);
    planner.reserve(this.tweenPages * K.TWEEN_PAGE_BYTES);

    this.list = planner.array(Int32Array, this.slots);
    this.doomed = planner.array(Int32Array, ids);
    this.rows = planner.array(Int32Array, K.ROW_WORDS * (this.slots >> K.ROW_SHIFT));
    this.gone = planner.array(Uint8Array, this.slots >> 3);
  }

  /** The rows that hold any body. */
  get rowCount(): number {
    return (this.ints[Int.end] - FIRST_SLOT + K.ROW_SLOTS - 1) >> K.ROW_SHIFT;
  }

  /** Holes take places too, and so does each kind's last page. */
  private get tweenPages(): number {
    return K.FIRST_TWEEN_PAGE + K.TWEEN_KINDS + Math.ceil((1.125 * this.limits.tweens) / K.PAGE_TWEENS);
  }

  allocateTweens(): void {
    if (this.tweenWords.length > 0) return;
    this.tweenWords = this.annex.array(Int32Array, (this.tweenPages * K.TWEEN_PAGE_BYTES) / 4);
    this.parameters[K.P_TWEENS] = this.tweenWords.byteOffset;
    this.parameters[K.P_TWEEN_PAGES] = this.tweenPages;
    this.parameters[K.P_TWEEN_COUNTERS] = this.ints.byteOffset + 4 * Int.tweens;
  }

  traitsOf(slot: number): number {
    return this.meta[slot] & K.EXTRA ? this.traits[slot] : 0;
  }

  notePlayerRead(): void {
    this.ints[Int.playerReadAt] = this.ints[Int.tick] + 1;
  }
}
