import { Int } from "../state/counters.ts";
import type { Kernels } from "../state/kernels.ts";
import { FIRST_SLOT, type Store } from "../state/store.ts";
import type { FrameWriter } from "./frame-writer.ts";

/** A compaction starts when one slot in this many is a hole, and takes about `TICKS_PER_PASS` ticks. */
const SLOTS_PER_HOLE = 16;
const TICKS_PER_PASS = 24;

/** Squeezes out holes, a stretch a tick, keeping bodies in the order they were born. */
export class Compactor {
  private readonly ints: Int32Array;
  /** Told just before `squeezeAll` moves bodies in the middle of a tick. */
  readonly listeners: (() => void)[] = [];

  constructor(
    private readonly store: Store,
    private readonly kernels: Kernels,
    private readonly writer: FrameWriter,
    private readonly fixedBudget: number | undefined,
  ) {
    this.ints = store.ints;
  }

  /** Kernels work on groups of four, so they need holes up to the next multiple. */
  padEnd(): void {
    const { ints } = this;
    while (ints[Int.end] & 3) this.store.meta[ints[Int.end]++] = 0;
  }

  step(): void {
    const { ints } = this;
    // A host may have fired since the last tick ended.
    this.padEnd();
    const end = ints[Int.end];
    const births = end - ints[Int.endLastTick];
    const free = this.store.slots - end;
    const holes = end - ints[Int.occupied];
    const due = holes > end / SLOTS_PER_HOLE + 32 || (holes > births && free < births * TICKS_PER_PASS);
    if (ints[Int.gapEnd] > 0 || due || this.fixedBudget !== undefined) {
      // Go fast enough to reach the end before the newborn use up the free slots.
      const urgent = (1.25 * (end - ints[Int.gapEnd]) * births) / (free + 1);
      this.advance(Math.min(end, this.fixedBudget ?? births + Math.max(end / TICKS_PER_PASS, urgent) + 256) | 0);
    }
    ints[Int.endLastTick] = ints[Int.end];
  }

  /** For when births outrun the steps. */
  squeezeAll(): void {
    for (const listener of this.listeners) listener();
    this.padEnd();
    this.ints[Int.gapEnd] = 0;
    this.advance(this.store.slots);
    this.ints[Int.endLastTick] = this.ints[Int.end];
  }

  private advance(budget: number): void {
    const { ints } = this;
    const starting = ints[Int.gapEnd] === 0;
    const from = starting ? FIRST_SLOT : ints[Int.gapEnd];
    const to = Math.min(ints[Int.end], (from + budget + 3) & ~3);
    const start = starting ? FIRST_SLOT : ints[Int.gapStart];
    const written = this.kernels.compact(from, to, start);
    const finished = to === ints[Int.end];
    ints[Int.gapStart] = finished ? 0 : written;
    ints[Int.gapEnd] = finished ? 0 : to;
    if (finished) ints[Int.end] = written;
    // A stretch with no holes, and none before it, stays where it is.
    if (written === to) return;
    this.writer.refilled(start, written);
    this.writer.refilled(from, to);
  }
}
