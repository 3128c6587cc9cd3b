import type { Frame } from "../frame.ts";
import { Int } from "../state/counters.ts";
import type { Kernels } from "../state/kernels.ts";
import { FIRST_SLOT, type Store } from "../state/store.ts";
import type { Compactor } from "./compactor.ts";

/** Keeps a frame's bullets in step with the slots: written by the fused pass, then patched until the tick ends. */
export class FrameWriter {
  frame: Frame | undefined;
  /** Slots below this are in the frame. */
  private writtenTo = 0;

  constructor(
    private readonly store: Store,
    private readonly kernels: Kernels,
    private readonly compactor: Compactor,
  ) {
    compactor.listeners.push(() => {
      this.writtenTo = 0;
    });
  }

  begin(frame: Frame | undefined): void {
    this.frame = frame;
    this.writtenTo = 0;
  }

  /** Runs the fused pass over every body. */
  sweep(): void {
    const { kernels, frame, compactor } = this;
    compactor.padEnd();
    const { firstRangeEnd, secondRangeStart } = compactor;
    const end = this.store.ints[Int.end];
    if (!frame) {
      kernels.sweep(FIRST_SLOT, firstRangeEnd, 0, 0);
      kernels.sweep(secondRangeStart, end, 0, 0);
      return;
    }
    const { motion, looks } = frame;
    const index = this.indexOf(secondRangeStart);
    kernels.sweep(FIRST_SLOT, firstRangeEnd, motion.byteOffset, looks.byteOffset);
    kernels.sweep(secondRangeStart, end, motion.byteOffset + 16 * index, looks.byteOffset + 4 * index);
    this.writtenTo = end;
  }

  hide(slot: number): void {
    if (this.frame && slot < this.writtenTo) this.frame.looks[this.indexOf(slot)] = 0;
  }

  /** Writes the slot again, with the rest of its group. */
  refresh(slot: number): void {
    if (slot < this.writtenTo) this.write(slot & ~3, (slot & ~3) + 4);
  }

  /** Writes whatever is not in the frame yet, and returns the number of sprites. */
  finish(): number {
    const { firstRangeEnd, secondRangeStart } = this.compactor;
    const end = this.store.ints[Int.end];
    if (this.writtenTo === 0) this.write(FIRST_SLOT, firstRangeEnd);
    this.write(Math.max(this.writtenTo, secondRangeStart), end);
    this.writtenTo = end;
    return this.indexOf(end);
  }

  private write(from: number, to: number): void {
    if (!this.frame) return;
    const index = this.indexOf(from);
    this.kernels.publish(from, to, this.frame.motion.byteOffset + 16 * index, this.frame.looks.byteOffset + 4 * index);
  }

  private indexOf(slot: number): number {
    const { firstRangeEnd, secondRangeStart } = this.compactor;
    return slot - FIRST_SLOT - (slot < secondRangeStart ? 0 : secondRangeStart - firstRangeEnd);
  }
}
