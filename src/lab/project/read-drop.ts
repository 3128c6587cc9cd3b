import { checkMediaSize, isMediaFile, mediaText } from "../../script/media.ts";
import { bytesOf, type DroppedFiles } from "../../ui/files/dropped-files.ts";
import { readTexts } from "../../ui/files/dropped-texts.ts";
import { type Files, fileName } from "./project.ts";

const TEXT_FILE = /(?<!\.d)\.m?ts$|\.(m?js|json|xml)$/i;

/** Of a folder's pictures and sounds, only those whose names come up in its text are read. */
export async function readDrop(dropped: DroppedFiles): Promise<Files> {
  const files = await readTexts(dropped, TEXT_FILE);
  const texts = Object.values(files);
  for (const [path, file] of dropped) {
    const isWanted = !path.includes("/") || texts.length === 0 || texts.some((text) => text.includes(fileName(path)));
    if (!isMediaFile(path) || !isWanted) continue;
    checkMediaSize(path, file.size);
    files[path] = mediaText(path, await bytesOf(file));
  }
  if (Object.keys(files).length > 0) return files;
  throw new Error("There is no pattern there. Drop a pattern (.js or .ts), BulletML (.xml), a picture or a sound.");
}
