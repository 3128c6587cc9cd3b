import { posix } from "node:path";
import type { Command } from "commander";
import { SourceError } from "../engine/errors.ts";
import type { InterpretedScript } from "../engine/simulation-types.ts";
import type { FileSource } from "../games/listing.ts";
import { compileProgram, PATTERN_FILE, requireEntry } from "../script/compile.ts";
import { checkPatternMedia } from "../script/definitions.ts";
import { type ReadSource, resolvePath } from "../script/sources.ts";
import { formatOf, isGameFile, JSON_FILE } from "./check-json.ts";
import { reportFault } from "./faults.ts";
import { type FoundFile, findFiles, readSource } from "./files.ts";
import { projectOf } from "./project.ts";

const HELP = `
A level is checked with the files that it names. In a folder, a module with no default export is a library, and
JSON that is neither a level nor a map is skipped.
Exits with 1 if any file is faulty. Faults that show only while running need "hailstorm stress".

Example:
  hailstorm check patterns/ boss.xml my-level.json`;

/** What `find` returns, or else each of the faults that it throws. */
function gather(find: () => readonly unknown[]): readonly unknown[] {
  try {
    return find();
  } catch (error) {
    if (!(error instanceof SourceError)) return [error];
    return [error, ...error.others].map(({ place, problem }) => new SourceError(place, problem));
  }
}

interface CheckOptions {
  readonly exactCase?: boolean;
  readonly explain?: boolean;
}

function explanationOf({ place, why, cause }: InterpretedScript): string {
  const where = cause.file === place.file ? `line ${cause.line}` : `${cause.file}:${cause.line}`;
  return `${place.file}:${place.line}:${place.column}: interpreted: ${why.replace(/\.(?= |$)/, ` (${where}).`)}`;
}

function patternFaults({ path, inFolder }: FoundFile, read: ReadSource, options?: CheckOptions): readonly unknown[] {
  return gather(() => {
    const program = compileProgram(path, read);
    if (!inFolder) requireEntry(path, program);
    for (const warning of program.warnings) console.error(warning);
    for (const script of (options?.explain && program.guest?.interpreted) || []) console.log(explanationOf(script));
    return checkPatternMedia(program, read);
  });
}

/** A compiler takes a file that the project refuses it for a missing one. This gives its faults the real reason. */
function projectPatternFaults(path: string, project: Required<FileSource>, options?: CheckOptions): unknown[] {
  const refused: string[] = [];
  const faults = patternFaults(
    { path, inFolder: false },
    (wanted) => {
      const text = project.read(wanted);
      if (text === undefined && project.refusal(wanted)) refused.push(wanted);
      return text;
    },
    options,
  );
  return faults.map((fault) => {
    if (!(fault instanceof SourceError)) return fault;
    const name = /"(.*?)"/.exec(fault.problem)?.[1];
    const meant =
      name && refused.find((wanted) => wanted === name || wanted.startsWith(resolvePath(fault.place.file, name)));
    if (!meant) return fault;
    const typed = posix.relative(posix.dirname(fault.place.file), meant);
    return new SourceError(fault.place, `"${meant === name ? typed : name}" ${project.refusal(meant)}`);
  });
}

/** Every fault in a pattern, or in a game's file and all that it names. With `exactCase`, a pattern too keeps to its project. */
export function faultsOf(file: FoundFile, options?: CheckOptions): readonly unknown[] {
  if (!JSON_FILE.test(file.path)) {
    return options?.exactCase
      ? projectPatternFaults(file.path, projectOf(file.path, options))
      : patternFaults(file, readSource, options);
  }
  return gather(() => {
    const project = projectOf(file.path, options);
    const { faults, patterns } = formatOf(readSource(file.path)).check(file.path, project);
    return [...faults, ...patterns.flatMap((path) => projectPatternFaults(path, project, options))];
  });
}

function check(paths: string[], options: CheckOptions): void {
  const wanted = new RegExp(`${PATTERN_FILE.source}|${JSON_FILE.source}`, "i");
  const files = findFiles(paths, wanted).filter((file) => !JSON_FILE.test(file.path) || isGameFile(file));
  if (files.length === 0) {
    throw new Error(`${paths[0]}: there is nothing to check here. Name a folder with patterns, levels or maps.`);
  }
  // A pattern's fault is met again in each level that names it.
  const reported = new Set<string>();
  let faulty = 0;
  for (const file of files) {
    const faults = faultsOf(file, options);
    for (const fault of faults) {
      if (!reported.has(String(fault))) reportFault(fault);
      reported.add(String(fault));
    }
    if (faults.length > 0) faulty++;
  }
  console.log(`${files.length} checked, ${faulty} faulty`);
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("compile patterns, and validate levels and maps, without running them")
    .argument("<path...>", "files or folders")
    .option("--explain", "list each script that is interpreted rather than compiled, and why")
    .addHelpText("after", HELP)
    .action(check);
}
