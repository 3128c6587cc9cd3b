/** The JSON files that `check` knows: those of the games in the catalogue. */
import { readdirSync } from "node:fs";
import { posix } from "node:path";
import type { FileFormat } from "../games/listing.ts";
import { FILE_FORMATS, gameOfFile } from "../games/rules.ts";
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
    return gameOfFile(readSource(path) ?? "") !== undefined;
  } catch {
    return false;
  }
}

/** JSON that no game recognises is taken for the first game's, whose check then says what is missing. */
export const formatOf = (text = ""): FileFormat => gameOfFile(text)?.format ?? FILE_FORMATS[0];

/** Throws the file's first fault. Returns the pattern files that it names. */
export function checkJson(path: string): readonly string[] {
  return formatOf(readSource(path)).check(path, { read: readSource, near: filesBeside });
}
