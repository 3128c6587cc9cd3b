import { zipSync } from "fflate";
import { isMediaFile, mediaBytes } from "../../script/media.ts";
import { type Files, isBulletML } from "./project.ts";

/** Downloads are UTF-8, whatever the file came as, so its declaration has to say so. */
export function bytesOf(path: string, text: string): Uint8Array<ArrayBuffer> {
  if (isMediaFile(path)) return mediaBytes(text);
  const declared = /^(\s*<\?xml[^>]*encoding\s*=\s*["'])[\w-]+/i;
  return new TextEncoder().encode(isBulletML(path) ? text.replace(declared, "$1UTF-8") : text);
}

/** Imports from above the pattern's folder push the pattern down into folders, so that all unpacks in one place. */
export function zipFiles(files: Files): Uint8Array<ArrayBuffer> {
  const climbs = (path: string): number => path.split("/").filter((part) => part === "..").length;
  const depth = Math.max(...Object.keys(files).map(climbs));
  const entries = Object.entries(files).map(([path, text]) => {
    const parts = path.split("/").filter((part) => part !== ".." && part !== "");
    return ["pattern/".repeat(depth - climbs(path)) + parts.join("/"), bytesOf(path, text)];
  });
  return zipSync(Object.fromEntries(entries)).slice();
}
