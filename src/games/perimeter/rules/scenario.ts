import type { Scenario } from "../../../api/game.ts";
import { FACTIONS } from "./data/spells.ts";
import { readMap } from "./map.ts";
import type { Rules } from "./state.ts";

export const PERIMETER_ID = "defence";

/** `entry` is the map; `options.faction` indexes `FACTIONS`, and `options.sandbox` is 0 or 1. */
export function rulesOf({ files = {}, entry = "", options = {} }: Scenario): Rules {
  if (!Object.hasOwn(files, entry)) throw new Error(`The scenario has no map "${entry}". Put its text in "files".`);
  const { faction = 0, sandbox = 0 } = options;
  if (!FACTIONS[faction]) throw new Error(`There is no faction ${faction}. Use 0 to ${FACTIONS.length - 1}.`);
  return { map: readMap(entry, files[entry]), faction, sandbox: sandbox === 1 };
}
