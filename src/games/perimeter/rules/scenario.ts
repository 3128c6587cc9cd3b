import { rulesVersion, type Scenario } from "../../../api/game.ts";
import { FACTIONS } from "./data/spells.ts";
import { readMap } from "./map.ts";
import type { Rules } from "./state.ts";

export const PERIMETER_ID = "defence";

/** `entry` is the map; `options.faction` indexes `FACTIONS`, `options.sandbox` is 0 or 1, and `options.level` 1 or more. */
export function rulesOf(scenario: Scenario): Rules {
  const { files = {}, entry = "", options = {} } = scenario;
  if (!Object.hasOwn(files, entry)) throw new Error(`The scenario has no map "${entry}". Put its text in "files".`);
  const { faction = 0, sandbox = 0, level = 1 } = options;
  if (!FACTIONS[faction]) throw new Error(`There is no faction ${faction}. Use 0 to ${FACTIONS.length - 1}.`);
  if (!Number.isSafeInteger(level) || level < 1)
    throw new Error(`There is no level ${level}. Give a whole number from 1.`);
  const map = readMap(entry, files[entry]);
  const isRevised = rulesVersion(scenario) >= 2;
  return { map, faction, sandbox: sandbox === 1, level, callsWaves: isRevised && !map.swarm, clearsToWin: isRevised };
}
