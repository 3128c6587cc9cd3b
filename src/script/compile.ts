import type { PatternSet } from "../engine/script-host.ts";
import type { Program } from "./ir.ts";
import type { ReadSource } from "./sources.ts";

/** Compiles BulletML (`.xml`) or a pattern (`.js`). A module with no default export gives a program with no entries. */
export declare function compileProgram(path: string, read: ReadSource): Program;

/** The text of `path` and of every file that it imports: a scenario's `files`. Throws if it does not compile. */
export declare function collectSources(path: string, read: ReadSource): Record<string, string>;

/** Compiles these files of a scenario for `Setup.patterns`. `Patterns.start` takes an index into `paths`. */
export declare function compilePatterns(
  paths: readonly string[],
  files: Readonly<Record<string, string>> | undefined,
): PatternSet;
