import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { SourceError } from "../engine/errors.ts";
import { decodeSource } from "../script/decode.ts";
import { checkMediaSize, isMediaFile, mediaText } from "../script/media.ts";
import { checkFileSize } from "../script/sources.ts";

/** Compilers and scenarios write paths with forward slashes. */
export const portable = (path: string): string => path.split(sep).join("/");

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** A `ReadSource` over the disk. */
export function readSource(path: string): string | undefined {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return undefined;
    const [checkSize, asText] = isMediaFile(path) ? [checkMediaSize, mediaText] : [checkFileSize, decodeSource];
    checkSize(path, stats.size);
    return asText(path, readFileSync(path));
  } catch (error) {
    if (error instanceof SourceError) throw error;
    if ((error as NodeJS.ErrnoException).code !== "EACCES") return undefined;
    throw new SourceError({ file: path, line: 1, column: 1 }, "this file cannot be read. Check its permissions.");
  }
}

/** Throws unless `path` names a file. `wanted` is what the command takes: "a .replay file". */
export function requireFile(path: string, wanted: string): void {
  const refuse = (problem: string): never => {
    throw new SourceError({ file: portable(path), line: 1, column: 1 }, problem);
  };
  if (!existsSync(path)) refuse("there is no such file. Check the path.");
  const stats = statSync(path);
  if (!stats.isFile()) refuse(`this is ${stats.isDirectory() ? "a folder" : "a pipe or a device"}. Name ${wanted}.`);
}

/** Lists the files of a site that `build` wrote. They are nobody's sources, and `build` may replace them. */
export const SITE_MARKER = ".hailstorm-site";
export const isBuiltSite = (folder: string): boolean => existsSync(join(folder, SITE_MARKER));

export interface FoundFile {
  readonly path: string;
  /** False for a file named on the command line. */
  readonly inFolder: boolean;
}

function walk(folder: string, wanted: RegExp): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return isBuiltSite(path) ? [] : walk(path, wanted);
      return wanted.test(entry.name) ? [path] : [];
    });
}

/** Replaces each folder by the files below it whose names match, in the same order on every machine. */
export function findFiles(paths: readonly string[], wanted: RegExp): FoundFile[] {
  return paths.flatMap((path): FoundFile[] => {
    if (!isFolder(path)) return [{ path: portable(path), inFolder: false }];
    return walk(path, wanted).map((file) => ({ path: portable(file), inFolder: true }));
  });
}
