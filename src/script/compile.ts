import { SourceError } from "../engine/errors.ts";
import type { PatternSet } from "../engine/pattern-set.ts";
import type { RunnablePatterns } from "../engine/scripting.ts";
import { compileBulletML } from "./bulletml/compile-bulletml.ts";
import { link } from "./codegen/link.ts";
import { decodeSource } from "./decode.ts";
import { ArtNumbers } from "./definitions.ts";
import type { Program } from "./ir.ts";
import { mediaText } from "./media.ts";
import { compilePattern } from "./pattern/compile-pattern.ts";
import { Scripts } from "./scripts.ts";
import { checkTextSize, type ReadSource, readerOf } from "./sources.ts";

export const PATTERN_FILE = /(?<!\.d)\.m?ts$|\.(xml|m?js)$/i;

function refuseFile(file: string, problem: string): never {
  throw new SourceError({ file, line: 1, column: 1 }, problem);
}

/** Compiles BulletML (`.xml`) or a pattern (`.js`, `.ts`). A module with no default export gives a program with no entries. */
export function compileProgram(path: string, read: ReadSource, numbers = new ArtNumbers()): Program {
  const source = read(path);
  if (source === undefined) refuseFile(path, "there is no such file. Check the path.");
  checkTextSize(path, source);
  if (/\.xml$/i.test(path) || (!PATTERN_FILE.test(path) && /^\s*</.test(source))) return compileBulletML(path, source);
  if (!PATTERN_FILE.test(path))
    refuseFile(path, "this is neither BulletML nor a pattern. Give a .xml, a .js or a .ts file.");
  return compilePattern(path, (wanted) => (wanted === path ? source : read(wanted)), numbers);
}

export function requireEntry(path: string, program: Program): Program {
  if (program.entries.length > 0) return program;
  return refuseFile(
    path,
    "this file has no default export, so nothing would run. Add `export default function* () { … }`.",
  );
}

/**
 * A scenario's `files`: the text of `path` and of every file that it imports, and its pictures and sounds, for which
 * `read` may give bytes. Throws if it does not compile. A run needs no picture or sound, so any that fail are left out.
 */
export function collectSources(
  path: string,
  read: (path: string) => string | Uint8Array | undefined,
): Record<string, string> {
  const files = new Map<string, string>();
  const collect = (wanted: string, asText: (path: string, bytes: Uint8Array) => string): string | undefined => {
    const found = files.get(wanted) ?? read(wanted);
    const text = found === undefined || typeof found === "string" ? found : asText(wanted, found);
    if (text !== undefined) files.set(wanted, text);
    return text;
  };
  const { definitions } = compileProgram(path, (wanted) => collect(wanted, decodeSource));
  for (const { file } of definitions?.files ?? []) {
    try {
      collect(file, mediaText);
    } catch {
      // `checkPatternMedia` says why.
    }
  }
  return Object.fromEntries(files);
}

function patternSetOf(programs: readonly Program[], numbers: ArtNumbers): RunnablePatterns {
  const params = programs.flatMap((program) => program.definitions?.params ?? []);
  return {
    warnings: programs.flatMap((program) => program.warnings),
    interpreted: programs.flatMap((program) => program.guest?.interpreted ?? []),
    styles: numbers.styles.items,
    sounds: numbers.sounds.items,
    params: [...new Map(params.map((param) => [param.name, param])).values()],
    attach: (core, options) => new Scripts(core, link(programs, options), options),
  };
}

/** Compiles these files of a scenario for `Setup.patterns`. `Patterns.start` takes an index into `paths`. */
export function compilePatterns(
  paths: readonly string[],
  files: Readonly<Record<string, string>> | undefined,
): PatternSet {
  const read = readerOf(files);
  const numbers = new ArtNumbers();
  return patternSetOf(
    paths.map((path) => requireEntry(path, compileProgram(path, read, numbers))),
    numbers,
  );
}
