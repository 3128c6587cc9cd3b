import { decodeSource } from "../../script/decode.ts";
import { checkMediaSize, isMediaFile, LEFT_OUT, mediaText } from "../../script/media.ts";
import { checkFileSize, MAX_FILE_BYTES, resolvePath } from "../../script/sources.ts";
import type { DroppedFiles } from "./dropped-files.ts";
import { bytesOf } from "./file-bytes.ts";

async function readMedia(path: string, file: File): Promise<string> {
  try {
    checkMediaSize(path, file.size);
  } catch {
    return LEFT_OUT;
  }
  return mediaText(path, await bytesOf(file));
}

/** Whatever in a text is quoted and looks like a picture's or a sound's path. One too many does no harm. */
function mediaNamedIn(from: string, text: string): string[] {
  const quoted = [...text.matchAll(/(?=(?:"([^"\n]*)"|'([^'\n]*)'|`([^`\n]*)`))/g)].map(([, a, b, c]) => a ?? b ?? c);
  // Some tools write JSON with every letter outside ASCII escaped.
  const unescaped = (name: string): string =>
    name.replace(
      /\\u([\da-f]{4})|\\(.)/gi,
      (_, code, letter) => letter ?? String.fromCharCode(Number.parseInt(code, 16)),
    );
  return quoted.filter(isMediaFile).map((name) => resolvePath(from, unescaped(name)));
}

/** The text of each dropped file whose path matches, and the pictures and sounds that those name: a scenario's `files`. */
export async function readTexts(dropped: DroppedFiles, wanted: RegExp): Promise<Record<string, string>> {
  const chosen = [...dropped].filter(([path]) => wanted.test(path) && !isMediaFile(path));
  const files: Record<string, string> = {};
  for (const [path, file] of chosen) {
    if (chosen.length === 1) checkFileSize(path, file.size);
    // A folder may hold huge files that nothing names. Spaces stand in, so that naming one reports its size.
    files[path] = file.size > MAX_FILE_BYTES ? " ".repeat(MAX_FILE_BYTES + 1) : decodeSource(path, await bytesOf(file));
  }
  // macOS gives names with their accents taken apart, where an editor types them whole.
  const byPath = new Map([...dropped].map(([path, file]) => [path.normalize(), file]));
  const asked = [...dropped.keys()].filter((path) => wanted.test(path) && isMediaFile(path));
  for (const path of new Set([
    ...asked,
    ...Object.entries(files).flatMap(([from, text]) => mediaNamedIn(from, text)),
  ])) {
    // Files that are chosen one by one come without their folders.
    const file = byPath.get(path.normalize()) ?? byPath.get(path.replace(/^.*\//, "").normalize());
    if (file) files[path] = await readMedia(path, file);
  }
  return files;
}
