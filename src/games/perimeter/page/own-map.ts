/** A map that the player dropped on the page. It lasts until the tab closes; a run on it is saved like any other. */
import * as v from "valibot";
import type { Scenario } from "../../../api/game.ts";
import type { DroppedFiles } from "../../../ui/files/dropped-files.ts";
import { readTexts } from "../../../ui/files/dropped-texts.ts";
import { tabMemory } from "../../../ui/storage/tab-memory.ts";
import { readMap } from "../rules/map.ts";

export const DROPPED_ID = "dropped";

const dropped = tabMemory("dropped-map", v.object({ entry: v.string(), files: v.record(v.string(), v.string()) }));

/** Throws if there is no map among the files, or it is faulty. */
export async function takeDroppedMap(files: DroppedFiles): Promise<void> {
  const [entry, file] = [...files].find(([path]) => /\.json$/i.test(path)) ?? [];
  if (!entry || !file) throw new Error("That is not a map. Drop a .json file.");
  const texts = await readTexts(new Map([[entry, file]]), /\.json$/i);
  readMap(entry, texts[entry]);
  dropped.set({ entry, files: texts });
}

export function droppedMap(): Scenario {
  const map = dropped.get();
  if (!map) throw new Error("The dropped map is gone. Drop it on Perimeter's menu again.");
  return map;
}
