/** How the script layer plugs into a world, so that the engine need not import it. */
import type { Core } from "./core.ts";
import type { Place } from "./errors.ts";
import type { Patterns } from "./game.ts";
import type { PatternSet } from "./pattern-set.ts";
import type { LineCount, LineProfile, LogLine, SimulationOptions, UnbatchedScript } from "./simulation-types.ts";

/** What `compilePatterns` really returns. @internal */
export interface RunnablePatterns extends PatternSet {
  attach(core: Core, options: SimulationOptions): ScriptRunner;
}

/** @internal */
export interface ScriptRunner extends Patterns {
  /** What the site numbers in bullets stand for. */
  readonly sites: readonly Place[];
  readonly unbatched: readonly UnbatchedScript[];
  beginTick(): void;
  /** State that lies outside the world's memory, for snapshots. Each range may depend on those before it. */
  regions(): Iterable<Uint8Array>;
  restored(): void;
  log(): LogLine[];
  runDueScripts(): void;
  /** Ends the scripts of a body that is being removed. */
  endScripts(id: number): void;
  countTasks(): LineCount[];
  profile(): LineProfile;
}
