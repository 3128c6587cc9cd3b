/** What the lab edits: a pattern, the files that it imports, and the settings of its run. */
import * as v from "valibot";
import type { Scenario } from "../../engine/game.ts";
import { MAX_RUNS } from "../../engine/limits.ts";
import { resolvePath } from "../../script/sources.ts";

export const LARGEST_SEED = 2 ** 32 - 1;
export const wholeNumber = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const projectSchema = v.pipe(
  v.object({
    entry: v.string(),
    files: v.record(v.string(), v.string()),
    rank: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    seed: wholeNumber(0, LARGEST_SEED),
    copies: wholeNumber(1, MAX_RUNS),
  }),
  v.check(({ entry, files }) => Object.hasOwn(files, entry)),
);

export type Project = Readonly<v.InferOutput<typeof projectSchema>>;
export type Files = Project["files"];
export type Sources = Pick<Project, "entry" | "files">;
export type ScenarioSettings = Omit<Project, keyof Sources>;

const DEFAULT_SETTINGS: ScenarioSettings = { rank: 0.5, seed: 1, copies: 1 };
const RELATIVE_IMPORT = /\b(?:from|import)\s*["'](\.\.?\/[^"'\n]{1,200}\.m?js)["']/gi;

export const isBulletML = (path: string): boolean => /\.xml$/i.test(path);
export const fileName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const stemOf = (path: string): string => fileName(path).replace(/\.\w+$/, "");

/** The same scenario as the command line's, so that hashes agree with `hailstorm trace`. */
export function scenarioOf({ entry, files, rank, seed, copies }: Project): Scenario {
  return { entry, files, rank, seed, options: { copies } };
}

/** `entry` and what it imports. It goes by the text alone, so that a pattern with an error keeps its files. */
export function gatherFiles(
  entry: string,
  find: (path: string) => string | undefined,
): Sources & { missing: string[] } {
  const files: Record<string, string> = {};
  const missing: string[] = [];
  const wanted = new Set([entry]);
  for (const path of wanted) {
    const text = find(path);
    if (text === undefined) missing.push(path);
    else files[path] = text;
    for (const [, relative] of text?.matchAll(RELATIVE_IMPORT) ?? []) wanted.add(resolvePath(path, relative));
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
  const ending = renamed !== undefined && isBulletML(renamed) ? ".xml" : ".js";
  const fits = ending === ".xml" ? isBulletML(name) : /\.m?js$/i.test(name);
  return fits ? undefined : `End the name in ${ending}.`;
}
