/** The maps that come with the game. */
import crossing from "../../../../assets/maps/crossing.json?raw";
import loop from "../../../../assets/maps/loop.json?raw";
import snake from "../../../../assets/maps/snake.json?raw";
import spiral from "../../../../assets/maps/spiral.json?raw";
import swarm from "../../../../assets/maps/swarm.json?raw";
import switchback from "../../../../assets/maps/switchback.json?raw";
import zigzag from "../../../../assets/maps/zigzag.json?raw";
import type { Scenario } from "../../../api/game.ts";

const TEXTS = { switchback, loop, spiral, snake, crossing, zigzag, swarm };
export type MapId = keyof typeof TEXTS;

/** From the easiest. Winning one opens the next; Swarm is always open. */
export const CAMPAIGN: readonly MapId[] = ["switchback", "loop", "spiral", "snake", "crossing", "zigzag"];

export function isMapId(id: string): id is MapId {
  return Object.hasOwn(TEXTS, id);
}

export function mapScenario(id: MapId): Scenario {
  const entry = `${id}.json`;
  // Git may check text out with either line ending, and a replay holds the text.
  return { entry, files: { [entry]: TEXTS[id].replaceAll("\r\n", "\n") } };
}

/** Which of these maps a scenario plays, if any. A player's own file may have the same name as one. */
export function mapIdOf({ entry = "", files = {} }: Scenario): MapId | undefined {
  const id = entry.replace(/\.json$/, "");
  return isMapId(id) && files[entry] === mapScenario(id).files?.[entry] ? id : undefined;
}
