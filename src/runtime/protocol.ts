/** What the page and the worker tell each other, apart from frames, inputs and events. */
import type { Place } from "../engine/errors.ts";
import type { Outcome } from "../engine/frame.ts";
import type { BulletInfo, Scenario } from "../engine/game.ts";
import type { RunArt } from "../engine/own-art.ts";
import type { Hazards, InterpretedScript, LineCount, LineProfile, LogLine } from "../engine/simulation-types.ts";
import type { LinkDescription } from "./link/link.ts";
import type { Replay, ReplayHeader, SavedRun } from "./replay/replay.ts";

export const TICKS_PER_SECOND = 60;
export const SLOWEST_SPEED = 0.1;
export const FASTEST_SPEED = 8;

export type Transport = "shared" | "transfer";

/**
 * Where inputs come from. "play": the controls, which record over whatever followed. "watch": the recording, up to its
 * end. "edit": the recording, until it ends or the player touches the controls.
 */
export type Mode = "play" | "watch" | "edit";

/** What to run: a new game, a replay to watch, or a saved run to go on with. */
export type Source = { readonly scenario: Scenario } | { readonly replay: Replay } | { readonly saved: SavedRun };

export interface RunOptions {
  /** The id of one of the worker's games. Default: the first. A replay or saved run names its own. */
  readonly game?: string;
  /** Default: "watch" for a replay, or else "play". */
  readonly mode?: Mode;
  /** Keeps snapshots, which makes going back quick. Default: in every mode but "play". */
  readonly seekable?: boolean;
  /** Counts shots and script steps by line, for `inspect("profile")`. */
  readonly profile?: boolean;
  /** The most threads to simulate on; 1 means no helpers. Default: up to 4, by the number of cores. */
  readonly threads?: number;
  /** Repeats the recorded inputs in the new scenario, and lands on the present tick. */
  readonly keepInputs?: boolean;
}

/** Why a game stopped or could not start. */
export interface Fault {
  readonly kind: "source" | "replay" | "memory" | "crash" | "browser" | "other";
  /** For a source: `file:line:column: what is wrong. What to do.` */
  readonly message: string;
  /** The message, then for a source the line that it names, with a caret. */
  readonly explanation: string;
  readonly place?: Place;
  /** For a source: the message without its place. */
  readonly problem?: string;
  readonly tick?: number;
  /** For a source: more mistakes that were found at the same time. */
  readonly others?: readonly Fault[];
}

/** The worker's side of a session's state. */
export interface RunState {
  readonly paused: boolean;
  readonly speed: number;
  readonly mode: Mode;
  readonly outcome: Outcome;
  /** The run is won or lost, or a watched replay is at its end. */
  readonly ended: boolean;
  /** The machine cannot keep up, so the game runs slower than `speed`. */
  readonly slowed: boolean;
  readonly rewinding: boolean;
  /** From 0 to 1 during a long seek, or while a saved run is simulated again. */
  readonly progress: number | undefined;
  /** The replay is from another version, or has gone out of sync. */
  readonly unverified: boolean;
  /** The scripts of the run that the interpreter runs. */
  readonly interpreted: readonly InterpretedScript[];
  /** A fault stopped the run at its last good tick. A seek or a successful `load` starts it again. */
  readonly halted: boolean;
  /** Cleared by a successful `load`, and after a script's fault by a `seek`. */
  readonly fault: Fault | undefined;
}

export const FIRST_STATE: RunState = {
  paused: false,
  speed: 1,
  mode: "play",
  outcome: "unfinished",
  ended: false,
  slowed: false,
  rewinding: false,
  progress: undefined,
  unverified: false,
  interpreted: [],
  halted: false,
  fault: undefined,
};

/** A run that has just replaced the one before. */
export interface RunDescription {
  readonly link: LinkDescription;
  readonly header: ReplayHeader;
  readonly globalNames: readonly string[];
  readonly warnings: readonly string[];
  readonly art: RunArt;
}

/** What the worker tells the page unasked. `now` is its `performance.now()`, which has its own origin. */
export type Report =
  | { readonly topic: "run"; readonly run: RunDescription }
  | { readonly topic: "state"; readonly state: RunState; readonly now: number }
  | { readonly topic: "notice"; readonly message: string };

/** One entry for each tick from `from` on. A tick that has not been simulated yet has none. */
export interface TickHistory {
  readonly from: number;
  readonly bullets: Float32Array;
  readonly tickMs: Float32Array;
}

/** What tools can ask about the present tick. See `Inspector`. */
export interface Questions {
  hash(): { readonly tick: number; readonly hash: string };
  history(fromTick: number): TickHistory;
  bulletAt(x: number, y: number, slack: number): BulletInfo | undefined;
  bullet(handle: number): BulletInfo | undefined;
  /** Each tick counts once, however often it was sought through. */
  profile(): LineProfile;
  log(): LogLine[];
  threads(): LineCount[];
  lastHitFrom(): Place | undefined;
  hazards(): Hazards;
  cellSize(): number;
}
