/** Gathers a level's files into a scenario, from a disk or from what was dropped on the page. */
import { collectSources, type ReadSource, readerOf, type Scenario } from "../../../../api/game.ts";
import { topLevelNames } from "../../../json/document.ts";
import type { FileSource } from "../../../listing.ts";
import { readContent, SIZES_FILE } from "./read.ts";

/** Tells a level or a campaign, even a faulty one, from other JSON. */
export function looksLikeLevel(text: string): boolean {
  const names = topLevelNames(text);
  const has = (name: string): boolean => names.includes(name);
  if (has("enemies") || (has("levels") && has("title"))) return true;
  return has("waves") && /"objects"\s*:/.test(text);
}

/** The scenario of a level or a campaign, with every file that it needs. Throws a `SourceError` at the first fault. */
export function collectLevel(entry: string, source: FileSource): Scenario {
  const files: Record<string, string> = {};
  const read: ReadSource = (path) => {
    const text = source.read(path);
    if (text !== undefined) files[path] = text;
    return text;
  };
  const { patterns, sizes } = readContent(entry, { ...source, read });
  for (const pattern of patterns) Object.assign(files, collectSources(pattern, source.read));
  if (Object.keys(sizes).length > 0) files[SIZES_FILE] = JSON.stringify(sizes);
  return { entry, files };
}

/** The scenario of the campaign among these files, or else of the first level, if there is one. */
export function findLevel(files: Readonly<Record<string, string>>): Scenario | undefined {
  const paths = Object.keys(files).sort();
  const levels = paths.filter((path) => /\.jsonc?$/i.test(path) && looksLikeLevel(files[path]));
  const entry = levels.find((path) => topLevelNames(files[path]).includes("levels")) ?? levels.at(0);
  // A Mac stores an accent apart from its letter, where an editor types them as one.
  const readExactly = readerOf(Object.fromEntries(paths.map((path) => [path.normalize(), files[path]])));
  const read: ReadSource = (path) =>
    // Files that were dropped one by one have lost their folders.
    readExactly(path.normalize()) ?? readExactly(path.slice(path.lastIndexOf("/") + 1).normalize());
  return entry === undefined ? undefined : collectLevel(entry, { read, near: () => paths });
}
