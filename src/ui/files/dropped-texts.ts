import { decodeSource } from "../../script/decode.ts";
import { checkMediaSize, isMediaFile, LEFT_OUT, mediaText } from "../../script/media.ts";
import { checkFileSize, MAX_FILE_BYTES } from "../../script/sources.ts";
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

/** The text of each dropped file whose path matches, and the pictures and sounds that those name: a scenario's `files`. */
export async function readTexts(dropped: DroppedFiles, wanted: RegExp): Promise<Record<string, string>> {
  const chosen = [...dropped].filter(([path]) => wanted.test(path) && !isMediaFile(path));
  const files: Record<string, string> = {};
  for (const [path, file] of chosen) {
    if (chosen.length === 1) checkFileSize(path, file.size);
    // A folder may hold huge files that nothing names. Spaces stand in, so that naming one reports its size.
    files[path] = file.size > MAX_FILE_BYTES ? " ".repeat(MAX_FILE_BYTES + 1) : decodeSource(path, await bytesOf(file));
  }
  const texts = Object.values(files);
  for (const [path, file] of dropped) {
    // macOS gives names with their accents taken apart, where an editor types them whole.
    const name = path.replace(/^.*\//, "").normalize();
    if (!isMediaFile(path) || !(wanted.test(path) || texts.some((text) => text.includes(name)))) continue;
    files[path.normalize()] = await readMedia(path, file);
  }
  return files;
}
