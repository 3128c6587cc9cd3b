import { looksLikeLevel } from "../../games/abyss/rules/level/collect.ts";
import { looksLikeMap } from "../../games/perimeter/rules/map.ts";
import { decodeSource, MAX_FILE_BYTES } from "../../script/sources.ts";
import type { DroppedFiles } from "../../ui/files/dropped-files.ts";

type Kind = "level" | "map" | "replay" | "pattern" | "other";

async function kindOf(path: string, file: File): Promise<Kind> {
  if (/\.replay$/i.test(path)) return "replay";
  if (/\.(m?js|xml)$/i.test(path)) return "pattern";
  if (!/\.jsonc?$/i.test(path)) return "other";
  // The start is enough to tell, and whoever opens the file reports its size.
  const text = decodeSource(path, new Uint8Array(await file.slice(0, MAX_FILE_BYTES).arrayBuffer()));
  if (looksLikeLevel(text)) return "level";
  return looksLikeMap(text) ? "map" : "other";
}

export async function byKind(files: DroppedFiles): Promise<Record<Kind, DroppedFiles>> {
  const sorted = { level: new Map(), map: new Map(), replay: new Map(), pattern: new Map(), other: new Map() };
  for (const [path, file] of files) sorted[await kindOf(path, file)].set(path, file);
  return sorted;
}
