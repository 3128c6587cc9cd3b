/** A running game, as its hosts see it: the worker, the command line, the analyses and the tests. */
import type { Audit } from "./audit.ts";
import type { Gaze, Sight } from "./bullets/sight.ts";
import type { Place } from "./errors.ts";
import type { Frame, FrameLimits } from "./frame.ts";
import type { BulletInfo, Command, Game, Input, Json, World } from "./game.ts";
import type { RunArt } from "./own-art.ts";
import type { InterpretedScript } from "./pattern-set.ts";

export interface SimulationOptions {
  /** How many frames to keep in the shared memory. Default 0: headless, with no effects. */
  readonly frames?: number;
  /**
   * The most threads to simulate on, this one included. Default 1. Helpers start only when there is enough work, and
   * only where memory can be shared. It changes no result.
   */
  readonly threads?: number;
  /** Counts shots and script steps by line, for `inspector.profile`. It changes no result. */
  readonly profile?: boolean;
  /**
   * `false` runs every script one task at a time, and "eager" compiles batches to WebAssembly before they are busy
   * enough to repay it. Neither changes a result.
   */
  readonly batching?: boolean | "eager";
  /** Takes each line that a pattern logs, once. Default: prints it with `console.error`. */
  readonly log?: (line: LogLine) => void;
  /** Slots compacted a tick, in place of the adaptive budget. It changes no result. */
  readonly compactionBudget?: number;
  /** The `memory` of a simulation that will not be used again. It is wiped and taken over, if its size suits. */
  readonly recycled?: WebAssembly.Memory;
}

/** A copy of all state. It fits only a simulation of the same game and scenario, so it is never stored. */
export interface Snapshot {
  readonly tick: number;
  readonly bytes: Uint8Array;
}

/** A script that runs one task at a time, several times slower than one that is batched. */
export interface UnbatchedScript {
  readonly place: Place;
  /** Why, and what to do about it. */
  readonly reason: string;
}

export type { InterpretedScript };

/** One `console.log` of a pattern's. */
export interface LogLine {
  readonly tick: number;
  readonly place: Place;
  readonly text: string;
}

export interface LineProfile {
  readonly fired: LineCount[];
  readonly steps: LineCount[];
  /** The part of `steps` that the interpreter took. Its total is exact, and its shares by line are estimates. */
  readonly interpreted?: LineCount[];
  /** @internal */
  readonly audit?: Audit;
}

export interface LineCount {
  readonly place: Place;
  readonly count: number;
}

/**
 * Everything that could hit the player in the latest tick: capsules from (x0, y0) to (x1, y1).
 * A moving circle went from the first point to the second during the tick; a laser fills its capsule all tick long.
 */
export interface Hazards {
  /** `HAZARD_FLOATS` numbers each: x0, y0, x1, y1, radius, then 0 for a moving circle or 1 for a laser. */
  readonly data: Float32Array;
  readonly count: number;
}
export const HAZARD_FLOATS = 6;

/** Read-only questions for tools. None changes the state. */
export interface Inspector {
  /** Whether any script has read the player's position, or aimed at or followed the player, so far. */
  readonly playerWasRead: boolean;
  /** The latest tick, counted from 0, in which one did, or -1. */
  readonly playerReadAt: number;
  /** Where the bullet that last hit the player was fired. */
  readonly lastHitFrom: Place | undefined;
  /** Every live bullet, oldest first. `site` indexes `sites`, or is -1 when the game's rules fired it. */
  forEachBullet(visit: (x: number, y: number, radius: number, friendly: boolean, site: number) => void): void;
  readonly sites: readonly Place[];
  /** Includes the game's `obstacles`, and bullets that left in this tick. Valid until the next call or step. */
  hazards(): Hazards;
  /** @internal Fills `sight` with the hostile things on the screen, harmless warnings and `obstacles` included. */
  look(gaze: Gaze, sight: Sight): void;
  /** The topmost visible bullet whose edge is within `slack` px of the point. */
  bulletAt(x: number, y: number, slack: number): BulletInfo | undefined;
  /** The same for a handle that `bulletAt` gave, at any tick in which that bullet is alive. */
  bullet(handle: number): BulletInfo | undefined;
  /** Scripts that have not ended, by the place that started them. */
  threads(): LineCount[];
  /** Known from the start, so it includes scripts that have not run yet. */
  unbatched(): readonly UnbatchedScript[];
  /** Totals over every step that this simulation has run; `restore` does not rewind them. Needs `profile`. */
  profile(): LineProfile;
  /** The latest lines that patterns logged before the present tick, oldest first. */
  log(): LogLine[];
  /** The side, in px, of the cells that distance queries on bullets use. */
  readonly cellSize: number;
}

export interface Simulation<W = World> {
  readonly game: Game;
  readonly world: W;
  /** The speeds of this run's player: its setup's, or else the game's. */
  readonly steering: Game["steering"];
  /** @deprecated Its layout is private, and changes between releases. Read `frames`, `world` and `inspector`. */
  readonly memory: WebAssembly.Memory;
  readonly frameLimits: FrameLimits;
  readonly frames: readonly Frame[];
  /** The latest step's or command's events, four numbers each: kind, x, y, value. Headless runs have none. */
  readonly events: { readonly count: number; readonly data: Float32Array };
  /** Mistakes in the patterns that do not stop them from running, as `file:line:column: …`. */
  readonly warnings: readonly string[];
  /** The own styles, sounds and pictures of this run, and the parameters that its patterns read. */
  readonly art: RunArt;
  readonly interpreted: readonly InterpretedScript[];
  readonly inspector: Inspector;
  /** @internal */
  readonly wasCommanded: boolean;
  /**
   * Runs one tick, and writes it to `frame`, one of `frames`, on the way. A script's fault is thrown as a
   * `SourceError`; after that, only `restore` makes the simulation usable again.
   */
  step(input?: Input, frame?: Frame): void;
  command(command: Command): void;
  /** Writes the present state without stepping: after `restore`, after a command, or before the first tick. */
  publish(frame: Frame): void;
  /** Its size follows the live count. Pass a snapshot that you no longer need, to reuse its memory. */
  snapshot(recycled?: Snapshot): Snapshot;
  restore(snapshot: Snapshot): void;
  /** 16 hex digits over what a player could see: the tick, the score, every live body, and the tables and globals. */
  hash(): string;
  checkpoint(): Json;
  /** @internal For a run that is being dropped. Otherwise its helper threads end after a few idle seconds. */
  dismissHelpers(): void;
}
