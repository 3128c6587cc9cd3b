import type { Scenario } from "../../../api/game.ts";
import { SourceError, suggest } from "../../../api/game.ts";
import { readTexts } from "../../../ui/files/dropped-texts.ts";
import { fetchServed } from "../../../ui/files/served.ts";
import { findLevel } from "../rules/level/collect.ts";
import { SHIPPED_LEVELS, shippedScenario } from "../rules/shipped.ts";
import { openedFiles } from "./opened-files.ts";

async function readDropped(): Promise<Scenario> {
  const files = await readTexts(openedFiles.peek(), /\.(jsonc?|m?[jt]s|xml)$/i);
  try {
    const level = findLevel(files);
    if (level) return level;
  } catch (error) {
    throw error instanceof SourceError ? new Error(error.explain(files[error.place.file])) : error;
  }
  throw new Error("No level is open. Drop a level's .json file with its patterns, or their folder, on this page.");
}

/**
 * The files of the level called `name` in an address: one of ours, "dropped", or "file" for the one given to
 * `hailstorm play`. Rejects with a message for the player.
 */
export async function loadLevel(name: string): Promise<Scenario> {
  if (name === "dropped") return readDropped();
  if (name === "file") {
    const { entry, files } = await fetchServed();
    return { entry, files };
  }
  const shipped = shippedScenario(name);
  if (!shipped) throw new Error(`There is no level called "${name.slice(0, 60)}". ${suggest(name, SHIPPED_LEVELS)}`);
  return shipped;
}
