import { checkFileSize, decodeSource, MAX_FILE_BYTES } from "../../script/sources.ts";
import { bytesOf, type DroppedFiles } from "./dropped-files.ts";

/** The text of each dropped file whose path matches, as a scenario's `files`. */
export async function readTexts(dropped: DroppedFiles, wanted: RegExp): Promise<Record<string, string>> {
  const chosen = [...dropped].filter(([path]) => wanted.test(path));
  const files: Record<string, string> = {};
  for (const [path, file] of chosen) {
    if (chosen.length === 1) checkFileSize(path, file.size);
    // A folder may hold huge files that nothing names. Spaces stand in, so that naming one reports its size.
    files[path] = file.size > MAX_FILE_BYTES ? " ".repeat(MAX_FILE_BYTES + 1) : decodeSource(path, await bytesOf(file));
  }
  return files;
}
