import * as v from "valibot";
import { type Scenario, SourceError, suggest } from "../../../api/game.ts";
import { readTexts } from "../../../ui/files/dropped-texts.ts";
import { fetchServed } from "../../../ui/files/served.ts";
import { tabMemory } from "../../../ui/storage/tab-memory.ts";
import { findLevel } from "../rules/level/collect.ts";
import { openedFiles } from "./opened-files.ts";

const LEVEL_FILE = /\.(jsonc?|m?[jt]s|xml)$/i;

/** A browser forgets dropped files at a reload, so the level last read from them is kept. */
const lastDropped = tabMemory(
  "dropped-level",
  v.object({ entry: v.string(), files: v.record(v.string(), v.string()) }),
);

let builtGame: Scenario | undefined;

async function readServed(): Promise<Scenario> {
  const { entry, files } = await fetchServed();
  return { entry, files };
}

async function readDropped(): Promise<Scenario> {
  const remembered = openedFiles.peek().size === 0 && lastDropped.get();
  if (remembered) return remembered;
  const files = await readTexts(openedFiles.peek(), LEVEL_FILE);
  try {
    const level = findLevel(files);
    lastDropped.set(level && { entry: level.entry ?? "", files: { ...level.files } });
    if (level) return level;
  } catch (error) {
    lastDropped.set(undefined);
    throw error instanceof SourceError ? new Error(error.explain(files[error.place.file])) : error;
  }
  throw new Error("No level is open. Drop a level's .json file with its patterns, or their folder, on this page.");
}

/**
 * The files of the level called `name` in an address: one of ours, "dropped", or "file" for the one given to
 * `hailstorm play`. Rejects with a message for the player.
 */
export async function loadLevel(name: string): Promise<Scenario> {
  // The site that `hailstorm build` writes has one game. The flag is a constant, so its bundle leaves out the rest.
  if (import.meta.env.ONE_GAME) {
    builtGame ??= await readServed();
    return builtGame;
  }
  if (name === "dropped") return readDropped();
  if (name === "file") return readServed();
  const { SHIPPED_LEVELS, shippedScenario } = await import("../rules/shipped.ts");
  const shipped = shippedScenario(name);
  if (!shipped) throw new Error(`There is no level called "${name.slice(0, 60)}". ${suggest(name, SHIPPED_LEVELS)}`);
  return shipped;
}

/** The names of the levels for Practice. The player's own comes first, if there is one. */
export async function practisableLevels(): Promise<string[]> {
  if (import.meta.env.ONE_GAME) return ["campaign"];
  const { SHIPPED_LEVELS, CAMPAIGN_LEVELS } = await import("../rules/shipped.ts");
  const own = openedFiles.peek().size > 0 || lastDropped.get() ? ["dropped"] : [];
  return [...own, ...SHIPPED_LEVELS.filter((name) => !CAMPAIGN_LEVELS.includes(name))];
}
