import { SourceError } from "../engine/errors.ts";
import type { PatternSet } from "../engine/scripting.ts";
import { compileBulletML } from "./bulletml/compile-bulletml.ts";
import { link } from "./codegen/link.ts";
import type { Program } from "./ir.ts";
import { compilePattern } from "./pattern/compile-pattern.ts";
import { Scripts } from "./run/scripts.ts";
import { checkTextSize, type ReadSource, readerOf } from "./sources.ts";

export const PATTERN_FILE = /\.(xml|m?js)$/i;

function refuseFile(file: string, problem: string): never {
  throw new SourceError({ file, line: 1, column: 1 }, problem);
}

/** Compiles BulletML (`.xml`) or a pattern (`.js`). A module with no default export gives a program with no entries. */
export function compileProgram(path: string, read: ReadSource): Program {
  const source = read(path);
  if (source === undefined) refuseFile(path, "there is no such file. Check the path.");
  checkTextSize(path, source);
  if (/\.xml$/i.test(path) || (!PATTERN_FILE.test(path) && /^\s*</.test(source))) return compileBulletML(path, source);
  if (!PATTERN_FILE.test(path)) refuseFile(path, "this is neither BulletML nor a pattern. Give a .xml or a .js file.");
  return compilePattern(path, (wanted) => (wanted === path ? source : read(wanted)));
}

export function requireEntry(path: string, program: Program): Program {
  if (program.entries.length > 0) return program;
  return refuseFile(
    path,
    "this file has no default export, so nothing would run. Add `export default function* () { … }`.",
  );
}

/** The text of `path` and of every file that it imports: a scenario's `files`. Throws if it does not compile. */
export function collectSources(path: string, read: ReadSource): Record<string, string> {
  const files = new Map<string, string>();
  compileProgram(path, (wanted) => {
    const text = files.get(wanted) ?? read(wanted);
    if (text !== undefined) files.set(wanted, text);
    return text;
  });
  return Object.fromEntries(files);
}

function patternSetOf(programs: readonly Program[]): PatternSet {
  return {
    warnings: programs.flatMap((program) => program.warnings),
    attach: (core, profiling) => new Scripts(core, link(programs, profiling)),
  };
}

/** Compiles these files of a scenario for `Setup.patterns`. `Patterns.start` takes an index into `paths`. */
export function compilePatterns(
  paths: readonly string[],
  files: Readonly<Record<string, string>> | undefined,
): PatternSet {
  const read = readerOf(files);
  return patternSetOf(paths.map((path) => requireEntry(path, compileProgram(path, read))));
}
