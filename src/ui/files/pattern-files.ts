/** The patterns that the arena can run: those we ship, and those that a visitor brings. */
import type { Scenario } from "../../engine/game.ts";
import { isMediaFile } from "../../script/media.ts";
import type { DroppedFiles } from "./dropped-files.ts";
import { readTexts } from "./dropped-texts.ts";

const FOLDER = "../../../assets/patterns/";
const PATTERN_OR_DATA = /\.(m?[jt]s|xml|json)$/i;

export interface PatternChoice extends Scenario {
  readonly entry: string;
  readonly files: NonNullable<Scenario["files"]>;
  readonly title: string;
}

function titleOf(path: string): string {
  const words = path.replace(/^.*\/|\.\w+$/g, "").replaceAll("-", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A module with no default export is a library. If all are, the first is run, so that its error explains this. */
function findEntries(files: PatternChoice["files"]): string[] {
  const paths = Object.keys(files)
    .filter((path) => !/\.(json|d\.m?ts)$/i.test(path) && !isMediaFile(path))
    .sort();
  const entries = paths.filter((path) => /\.xml$/i.test(path) || /\b(export|as)\s+default\b/.test(files[path]));
  return entries.length > 0 ? entries : paths.slice(0, 1);
}

const sources = import.meta.glob<string>("../../../assets/patterns/**/*.{js,ts,json,xml}", {
  query: "?raw",
  import: "default",
  eager: true,
});
const shippedFiles = Object.fromEntries(
  Object.entries(sources).map(([path, text]) => [path.slice(FOLDER.length), text]),
);

export const SHIPPED_PATTERNS: readonly PatternChoice[] = findEntries(shippedFiles).map((entry) => ({
  title: titleOf(entry),
  entry,
  files: shippedFiles,
}));

/** One choice for each pattern among the files. Each can import any of the others. */
export async function readPatterns(dropped: DroppedFiles): Promise<PatternChoice[]> {
  const files = await readTexts(dropped, PATTERN_OR_DATA);
  const entries = findEntries(files);
  if (entries.length === 0)
    throw new Error("There is no pattern there. Drop BulletML (.xml) or a pattern (.js or .ts).");
  return entries.map((entry) => ({ title: entry, entry, files }));
}

/** The comment that a pattern opens with. */
export function summaryOf({ entry, files }: PatternChoice): string {
  const [, script, xml] = /^\s*\/\/(.*)|<!--([^>]*?)-->/.exec(files[entry].slice(0, 1000)) ?? [];
  return (script ?? xml ?? "").trim().slice(0, 200);
}
