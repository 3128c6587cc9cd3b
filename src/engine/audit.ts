import type { Place } from "./errors.ts";

/** What a profiled run has shown so far, beyond its counts. A `restore` does not rewind it. */
export interface Audit {
  /** The most script steps in one tick, and that tick, counted from 1. */
  readonly peakSteps: number;
  readonly peakTick: number;
  /** Mistakes that stopped nothing: each kind once for a line, with the tick in which it was first made. */
  readonly mistakes: readonly { readonly place: Place; readonly tick: number; readonly message: string }[];
}
