/** Makes a game of one pattern: a level whose only boss cannot be hurt, and runs that pattern for a minute. */
import { basename, extname } from "node:path";
import { arena } from "../../arena/arena.ts";
import { createSimulation } from "../../engine/simulation.ts";
import type { FileSource } from "../../games/listing.ts";
import { readerOf } from "../../script/sources.ts";
import { readServedFiles } from "../served-files.ts";

const ROUND_TICKS = 3600;
/** A pattern whose emitter is done by then is started again, after a rest. */
const LONGEST_REPEAT_TICKS = 1200;
const REST_TICKS = 60;
const [LEVEL, EMBLEM] = ["(level).json", "(emblem).svg"];

const EMBLEM_SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100" fill="none" stroke="#ffc857">
<circle r="46" stroke-dasharray="2 6.5" stroke-width="3"/><circle r="6" fill="#fff3d6" stroke="none"/>
<path d="M0-38Q7-7 38 0 7 7 0 38-7 7-38 0-7-7 0-38Z" fill="#ffc857" fill-opacity=".12" stroke-width="2" stroke-linejoin="round"/>
</svg>`;

/** The tick by which all the pattern's scripts have ended, if they do. */
function ticksToFinish(entry: string, files: Readonly<Record<string, string>>): number | undefined {
  const simulation = createSimulation(arena, { entry, files });
  const { world } = simulation;
  while (world.tick < LONGEST_REPEAT_TICKS) {
    simulation.step();
    if (world.patterns.threads === 0) return world.tick + REST_TICKS;
  }
  return undefined;
}

export function levelOfPattern(path: string): { entry: string; source: FileSource } {
  const { entry: pattern, files } = readServedFiles(path);
  const name = basename(pattern, extname(pattern)).replace(/[-_]+/g, " ").trim() || "Pattern";
  const title = name[0].toUpperCase() + name.slice(1);
  const phases = [{ title, pattern, ticks: ROUND_TICKS, firePeriod: ticksToFinish(pattern, files) }];
  const level = {
    title,
    subtitle: "Stay alive for a minute",
    music: "none",
    backdrop: { colors: ["#1b1a26", "#08080c"] },
    enemies: { emitter: { title, sprite: { image: EMBLEM, size: 56 }, damage: 0, entrance: 60, phases } },
    waves: [{ objects: [{ enemy: "emitter", actions: [{ do: "appear", position: [240, -40] }] }] }],
  };
  return {
    entry: LEVEL,
    source: { read: readerOf({ ...files, [LEVEL]: JSON.stringify(level), [EMBLEM]: EMBLEM_SVG }) },
  };
}
