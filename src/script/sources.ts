/** How compilers reach the text of files, whether they lie on a disk, in a replay or in an editor. */
import { SourceError } from "../engine/errors.ts";

export const MAX_FILE_BYTES = 2 * 1024 * 1024;
export const MAX_NESTING = 200;

/** Returns a file's text, or undefined if there is no such file. Paths use forward slashes. */
export type ReadSource = (path: string) => string | undefined;

export function readerOf(files: Readonly<Record<string, string>> = {}): ReadSource {
  return (path) => (Object.hasOwn(files, path) ? files[path] : undefined);
}

/** The path that `relative` means when it is written in the file `from`. */
export function resolvePath(from: string, relative: string): string {
  const parts = from.split("/").slice(0, -1);
  for (const part of relative.split(/[/\\]/)) {
    const last = parts.at(-1);
    if (part === ".." && last !== undefined && last !== ".." && last !== "." && last !== "") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

export function checkFileSize(file: string, bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  const problem = `this file is over the limit of 2 MiB (${MAX_FILE_BYTES} bytes). Make it smaller.`;
  throw new SourceError({ file, line: 1, column: 1 }, problem);
}

/** The size limit for text that did not come through `decodeSource`. */
export function checkTextSize(file: string, text: string): void {
  checkFileSize(file, text.length);
}
