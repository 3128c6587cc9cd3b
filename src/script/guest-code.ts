/** What the JavaScript front end hands to the interpreter and the console, beside the IR. The *guest* is QuickJS. */
import type { Place } from "../engine/errors.ts";
import type { InterpretedScript } from "../engine/simulation-types.ts";

/** The `call` of a `host` statement. */
export const HostCall = {
  /** An index into `Program.logs`, then the values that it shows. */
  log: 0,
  /** Runs the top-level code, given the rank and the player, and returns the emitter's task. */
  start: 1,
  /**
   * Given a task, the run's tick, and the task's generator or 0, returns the ticks to wait; 0 when it has ended; or
   * -1 - a lift to go on as.
   */
  resume: 2,
  /** That lift's argument at this position. */
  argument: 3,
  /** The generator of the task that has just had its first turn, or 0. It makes later turns quicker. */
  generator: 4,
} as const;

export const MOST_LOGGED_ITEMS = 100;
export type LogPart = string | { readonly show: "number" | "boolean" | "string" | "quoted" | "handle" };

export interface LogFormat {
  readonly place: Place;
  readonly parts: readonly LogPart[];
}

/** The shape that compiled code expects a value of the guest's to have. An object's keys are in the order of its cells. */
export type Layout =
  | "number"
  | "boolean"
  | "string"
  | "handle"
  | { readonly length: number; readonly element: Layout }
  | { readonly keys: readonly string[]; readonly fields: readonly Layout[] };

/** A script of an interpreted pattern that also has a compiled form. That runs whenever its values fit the layouts. */
export interface Lift {
  readonly layouts: readonly Layout[];
  /** The indexes of the `GuestCode.shared` constants that it reads. */
  readonly needs: readonly number[];
  /** Whether it takes its bullet's index after those values. */
  readonly indexed: boolean;
}

/** A loop or a function, whose turns or calls the guest counts. */
export interface Counter {
  readonly start: Place;
  readonly end: Place;
  readonly isLoop: boolean;
  readonly site: number;
  /** Roughly what a turn costs beside the others. */
  readonly weight: number;
}

export interface GuestCode {
  /** All the pattern's files as one expression, which `guest/runs.js` takes. */
  readonly text: string;
  placeAt(offset: number): Place;
  readonly counters: readonly Counter[];
  /** `Program.launchable` has the task that resumes a guest's script, then one function for each of these. */
  readonly lifts: readonly Lift[];
  /** Module-level constants that lifts read. They are copied to the run's globals once top-level code has run. */
  readonly shared: readonly { readonly layout: Layout; readonly firstGlobal: number }[];
  readonly interpreted: readonly InterpretedScript[];
}
