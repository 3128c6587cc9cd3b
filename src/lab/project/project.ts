/** What the lab edits: a pattern, the files that it imports, and the settings of its run. */
import * as v from "valibot";
import type { Scenario } from "../../engine/game.ts";
import { MAX_RUNS } from "../../engine/limits.ts";
import { isMediaFile } from "../../script/media.ts";
import { findImport, JSON_FILE, SCRIPT_FILE } from "../../script/pattern/source/imports.ts";
import { type ReadSource, resolvePath } from "../../script/sources.ts";

export const LARGEST_SEED = 2 ** 32 - 1;
export const LONGEST_NAME = 80;
export const wholeNumber = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const settingsSchema = v.object({
  rank: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  seed: wholeNumber(0, LARGEST_SEED),
  copies: wholeNumber(1, MAX_RUNS),
  /** The values of the sliders that have been moved. */
  params: v.optional(v.record(v.string(), v.pipe(v.number(), v.finite()))),
});

export const projectSchema = v.pipe(
  v.object({
    entry: v.string(),
    files: v.record(v.string(), v.string()),
    ...settingsSchema.entries,
    name: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_NAME))),
  }),
  v.check(({ entry, files }) => Object.hasOwn(files, entry)),
);

export type Project = Readonly<v.InferOutput<typeof projectSchema>>;
export type Files = Project["files"];
export type Sources = Pick<Project, "entry" | "files">;
export type ScenarioSettings = Readonly<v.InferOutput<typeof settingsSchema>>;

const DEFAULT_SETTINGS: ScenarioSettings = { rank: 0.5, seed: 1, copies: 1 };
const IMPORT = /\b(?:from|import)\s*["']([^"'\n]{1,200})["']/g;
const QUOTED_NAME = /["'`]([^"'`\n:]{1,200}\.\w{3,4})["'`]/g;

export const isBulletML = (path: string): boolean => /\.xml$/i.test(path);
/** Any other module is a library. */
export const isRunnable = (path: string, text: string): boolean =>
  isBulletML(path) || (SCRIPT_FILE.test(path) && /\b(export|as)\s+default\b/.test(text));
export const fileName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
const endingOf = (path: string): string => /\.\w+$/.exec(path)?.[0].toLowerCase() ?? "";
const withEnding = (path: string, ending: string): string =>
  SCRIPT_FILE.test(path) || JSON_FILE.test(path) ? path : path + ending;
export const stemOf = (path: string): string => fileName(path).replace(/\.\w+$/, "");
export const titleOf = ({ name, entry }: Project): string => name?.trim() || entry;
export const settingsOf = ({ rank, seed, copies, params }: Project): ScenarioSettings => ({
  rank,
  seed,
  copies,
  params,
});

/** The same scenario as the command line's, so that hashes agree with `hailstorm trace`. */
export function scenarioOf({ entry, files, rank, seed, copies, params }: Project): Scenario {
  return { entry, files, rank, seed, options: { copies }, ...(params && { params }) };
}

/** `entry`, with the imports, pictures and sounds that it names. It goes by the text alone, so that a pattern with an error keeps its files. */
export function gatherFiles(entry: string, find: ReadSource): Sources & { missing: string[] } {
  const files: Record<string, string> = {};
  const missing: string[] = [];
  const wanted = new Set([entry]);
  // A package's manifest is needed too, so whatever the search for an import reads is kept.
  const read: ReadSource = (path) => {
    const text = find(path);
    if (text !== undefined) files[path] = text;
    return text;
  };
  for (const path of wanted) {
    const text = read(path);
    if (text === undefined) missing.push(path);
    if (text === undefined || !SCRIPT_FILE.test(path)) continue;
    for (const [, specifier] of text.matchAll(IMPORT)) {
      const found = findImport(path, specifier, read);
      if ("path" in found) wanted.add(found.path);
      else if (specifier.startsWith(".")) wanted.add(withEnding(resolvePath(path, specifier), endingOf(path)));
    }
    for (const [, name] of text.matchAll(QUOTED_NAME)) if (isMediaFile(name)) wanted.add(resolvePath(path, name));
  }
  return { entry, files, missing };
}

export function newProject({ entry, files }: Sources): Project {
  return { entry, files, ...DEFAULT_SETTINGS };
}

export function renameFile(project: Project, from: string, to: string): Project {
  const files = Object.entries(project.files).map(([path, text]) => [path === from ? to : path, text]);
  return { ...project, entry: project.entry === from ? to : project.entry, files: Object.fromEntries(files) };
}

/** The name that suits the text, which differs from `path` once the other language has been pasted over it. */
export function nameForLanguage(path: string, text: string): string {
  if (isBulletML(path))
    return /^\s*(\/[/*]|(import|export|function|const|let)\b)/.test(text) ? path.replace(/xml$/i, "js") : path;
  return /^\s*</.test(text) ? path.replace(/\w+$/, "xml") : path;
}

/** Why a file of the project cannot have this name, if it cannot. */
export function refuseName(project: Project, name: string, renamed?: string): string | undefined {
  if (name !== renamed && Object.hasOwn(project.files, name)) return `There is already a file called ${name}.`;
  if (resolvePath("", name) !== name) return "Write the path plainly, such as lib/shapes.js.";
  if (renamed !== undefined && (isMediaFile(renamed) || isBulletML(renamed))) {
    return endingOf(name) === endingOf(renamed) ? undefined : `End the name in ${endingOf(renamed)}.`;
  }
  if (renamed === project.entry) return SCRIPT_FILE.test(name) ? undefined : "End the name in .js or .ts.";
  return SCRIPT_FILE.test(name) || JSON_FILE.test(name) ? undefined : "End the name in .js, .ts or .json.";
}
