/** The JSON files that `check` knows: Abyss's levels and campaigns, and Perimeter's maps. */
import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { looksLikeLevel } from "../games/abyss/rules/level/collect.ts";
import { readContent } from "../games/abyss/rules/level/read.ts";
import { looksLikeMap, readMap } from "../games/perimeter/rules/map.ts";
import { type FoundFile, readSource } from "./files.ts";

export const JSON_FILE = /\.jsonc?$/i;

function filesBeside(path: string): string[] {
  const folder = path.slice(0, path.length - posix.basename(path).length);
  try {
    return readdirSync(folder || ".").map((name) => folder + name);
  } catch {
    return [];
  }
}

/** In a folder, other JSON, such as a package.json or a data file too large to be a level, is none of our business. */
export function isGameFile({ path, inFolder }: FoundFile): boolean {
  if (!inFolder) return true;
  try {
    const text = readSource(path) ?? "";
    return looksLikeLevel(text) || looksLikeMap(text);
  } catch {
    return false;
  }
}

/** Throws the file's first fault. Returns the pattern files that it names. */
export function checkJson(path: string): readonly string[] {
  const text = readSource(path);
  if (text === undefined || looksLikeLevel(text) || !looksLikeMap(text)) {
    return readContent(path, { read: readSource, near: filesBeside }).patterns;
  }
  readMap(path, text);
  return [];
}
