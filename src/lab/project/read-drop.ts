import { checkMediaSize, isMediaFile } from "../../script/media.ts";
import type { DroppedFiles } from "../../ui/files/dropped-files.ts";
import { readTexts } from "../../ui/files/dropped-texts.ts";
import type { Files } from "./project.ts";

const TEXT_FILE = /(?<!\.d)\.m?ts$|\.(m?js|json|xml)$/i;
const ANY_FILE = /./;

/** A folder that has a pattern in it gives only the pictures and sounds that its text names. */
export async function readDrop(dropped: DroppedFiles): Promise<Files> {
  const hasText = [...dropped.keys()].some((path) => TEXT_FILE.test(path));
  const loose = new Map([...dropped].filter(([path]) => isMediaFile(path) && (!hasText || !path.includes("/"))));
  for (const [path, file] of loose) checkMediaSize(path, file.size);
  const files = { ...(await readTexts(dropped, TEXT_FILE)), ...(await readTexts(loose, ANY_FILE)) };
  if (Object.keys(files).length > 0) return files;
  throw new Error("There is no pattern there. Drop a pattern (.js or .ts), BulletML (.xml), a picture or a sound.");
}
