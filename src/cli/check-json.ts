/** The JSON files that `check` knows: those of the games in the catalogue. */
import type { FileFormat } from "../games/listing.ts";
import { FILE_FORMATS, gameOfFile } from "../games/rules.ts";
import { PATTERN_FILE } from "../script/compile.ts";
import { type FoundFile, findFiles, isFolder, portable, readSource, requireFile } from "./files.ts";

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

const NOUNS = FILE_FORMATS.map(({ noun }) => noun).join(" or ");
export const KINDS = `a pattern (.xml, .js or .ts), or a ${NOUNS} (.json)`;

function leadsFolder(path: string): boolean {
  const text = readSource(path) ?? "";
  return formatOf(text).leadsFolder?.(text) ?? false;
}

/** A folder stands for its topmost campaign, or else its first level or map. */
function findGameFile(folder: string): string {
  const paths = findFiles([folder], JSON_FILE)
    .filter(isGameFile)
    .map(({ path }) => path)
    .sort((a, b) => a.split("/").length - b.split("/").length);
  const found = paths.find(leadsFolder) ?? paths.at(0);
  if (found === undefined) throw new Error(`${folder}: there is no ${NOUNS} in this folder. Name ${KINDS}.`);
  return found;
}

/** The file that a path on the command line stands for. Throws unless it is of a kind that can be played. */
export function findPlayable(given: string): string {
  const path = isFolder(given) ? findGameFile(given) : portable(given);
  requireFile(path, KINDS);
  if (PATTERN_FILE.test(path) || JSON_FILE.test(path)) return path;
  throw new Error(`${path}:1:1: this kind of file cannot be played. Name ${KINDS}.`);
}
