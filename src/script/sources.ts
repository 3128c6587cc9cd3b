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

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function utf16Kind([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return undefined;
}

/** Decodes a file as people save them: UTF-8 or UTF-16, with a mark or not, or Shift_JIS or EUC-JP, declared or not. */
export function decodeSource(file: string, bytes: Uint8Array): string {
  checkFileSize(file, bytes.length);
  const utf16 = utf16Kind(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const head = String.fromCharCode(...bytes.subarray(0, 256));
  const declared = /^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf-?16)([\w-]+)/i.exec(head)?.[1];
  // Editors re-save as UTF-8 and leave the declaration. EUC-JP is often valid Shift_JIS, but seldom the reverse.
  for (const encoding of ["utf-8", declared, "euc-jp", "shift_jis"]) {
    const text = encoding && decodeStrictly(bytes, encoding);
    if (text !== undefined) return text;
  }
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}
