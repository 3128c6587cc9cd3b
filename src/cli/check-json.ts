/** The JSON files that `check` knows: those of the games in the catalogue. */
import type { FileFormat } from "../games/listing.ts";
import { FILE_FORMATS, gameOfFile } from "../games/rules.ts";
import { type FoundFile, readSource } from "./files.ts";

export const JSON_FILE = /\.jsonc?$/i;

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
