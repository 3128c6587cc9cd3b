import { Control, DRESS_BYTES, type Frame, type FrameLimits, QUAD_BYTES } from "../frame.ts";
import * as K from "../kernels/layout.ts";
import { Int } from "../state/counters.ts";
import { FIRST_SLOT, type Store } from "../state/store.ts";

/** The most that float32's rounding may part a drawn bullet from the simulated one, in px. */
const MOST_DRIFT = 0.02;
const LONGEST_REST_TICKS = 128;

const rowOf = (slot: number): number => (slot - FIRST_SLOT) >> K.ROW_SHIFT;

/** Knows which rows of bullets have changed, and tells the kernels which frame to write them to. */
export class FrameWriter {
  frame: Frame | undefined;
  /** A reader has asked for every bullet's present numbers, so from now on every row is written in every frame. */
  private keepsWhole = false;
  /** The slots from here on were born since a frame last heard of them. */
  private knownTo = FIRST_SLOT;
  private readonly parameters: Int32Array;
  private readonly bytes: Uint8Array;

  constructor(
    private readonly store: Store,
    private readonly frames: readonly Frame[],
    private readonly limits: FrameLimits,
    /** The farthest from the origin that a bullet can be seen. */
    farthestPx: number,
  ) {
    this.parameters = store.parameters;
    this.bytes = new Uint8Array(store.gone.buffer);
    this.parameters[K.P_SERIAL] = 1;
    let ticks = LONGEST_REST_TICKS;
    while (ticks > 1 && ticks * farthestPx * 2 ** -24 > MOST_DRIFT) ticks >>= 1;
    this.parameters[K.P_REFRESH_MASK] = ticks - 1;
  }

  begin(frame: Frame | undefined): void {
    const { parameters, frames } = this;
    this.frame = frame;
    parameters[K.P_MOTION] = frame?.rows.motion.byteOffset ?? 0;
    if (!frame) return;
    const { looks, serials, stamps, dressed } = frame.rows;
    parameters[K.P_LOOKS] = looks.byteOffset;
    parameters[K.P_FRAME_SERIALS] = serials.byteOffset;
    parameters[K.P_FRAME_STAMPS] = stamps.byteOffset;
    parameters[K.P_FRAME_DRESSED] = dressed.byteOffset;
    for (let i = 0; i < frames.length; i++) if (frames[i].rows.control[Control.wantedWhole]) this.keepsWhole = true;
    if (this.keepsWhole) this.touchRange(FIRST_SLOT, this.store.ints[Int.end]);
  }

  /** The body no longer flies as its row says. */
  touch(slot: number): void {
    this.store.rows[K.ROW_WORDS * rowOf(slot) + K.ROW_SERIAL] = this.parameters[K.P_SERIAL];
  }

  hide(slot: number): void {
    const sprite = slot - FIRST_SLOT;
    this.store.gone[sprite >> 3] |= 1 << (sprite & 7);
    if (this.keepsWhole) this.touch(slot);
  }

  /** These slots hold other bodies now, or none. */
  refilled(from: number, to: number): void {
    if (to <= from) return;
    this.touchRange(from, to);
    this.store.gone.fill(0, rowOf(from) << (K.ROW_SHIFT - 3), (rowOf(to - 1) + 1) << (K.ROW_SHIFT - 3));
    this.knownTo = Math.min(this.knownTo, this.store.ints[Int.end]);
  }

  /** Call before a kernel writes rows, with the tick that they will show. */
  beginRows(stamp: number): void {
    const { parameters, frame, store } = this;
    const end = store.ints[Int.end];
    this.touchRange(this.knownTo, end);
    this.knownTo = parameters[K.P_END] = end;
    parameters[K.P_STAMP] = stamp;
    if (!frame || !(store.ints[Int.traitsEverSet] & K.DRESSED)) return;
    const { control } = frame.rows;
    control[Control.dressAt] ||= store.annex.bytes(DRESS_BYTES * this.limits.sprites);
    parameters[K.P_DRESS] = control[Control.dressAt];
  }

  /** Call after it, so that later changes differ from what it wrote. */
  endRows(): void {
    this.parameters[K.P_SERIAL]++;
  }

  /** Completes the frame's bullets, once its rows are written, and makes room for this many laser shapes. */
  finish(laserQuads: number): void {
    const { frame, store, limits } = this;
    if (!frame) return;
    const { control, gone } = frame.rows;
    const { byteOffset } = store.gone;
    this.bytes.copyWithin(gone.byteOffset, byteOffset, byteOffset + (store.rowCount << (K.ROW_SHIFT - 3)));
    control[Control.isWhole] = Number(this.keepsWhole);
    if (laserQuads > (limits.usualLaserQuads ?? Infinity)) {
      control[Control.roomyQuadsAt] ||= store.annex.bytes(QUAD_BYTES * limits.quads);
    }
  }

  private touchRange(from: number, to: number): void {
    if (to <= from) return;
    for (let slot = from; slot < to; slot += K.ROW_SLOTS) this.touch(slot);
    this.touch(to - 1);
  }
}
