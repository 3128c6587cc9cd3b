import type { Place } from "./errors.ts";
import type { NamedFile, OwnStyle, ParamInfo } from "./own-art.ts";

/** A script that the interpreter runs, ten or more times slower than compiled code. */
export interface InterpretedScript {
  readonly place: Place;
  readonly why: string;
  /** Where the code is that `why` speaks of. */
  readonly cause: Place;
}

/** Compiled patterns. One set can serve any number of worlds. */
export interface PatternSet {
  readonly warnings: readonly string[];
  /** Empty if no pattern needs the interpreter. */
  readonly interpreted: readonly InterpretedScript[];
  /** What the patterns define, in the order of their numbers. */
  readonly styles: readonly OwnStyle[];
  readonly sounds: readonly NamedFile[];
  /** The parameters that they read, each name once. */
  readonly params: readonly ParamInfo[];
}
