import { arena } from "../arena/arena.ts";
import type { Scenario } from "../engine/game.ts";
import { createSimulation } from "../engine/simulation.ts";
import { HAZARD_FLOATS, type Simulation } from "../engine/simulation-types.ts";
import { BitGrid } from "./dodge/bit-grid.ts";
import { QUIET } from "./quiet.ts";
import type { HeatMap, RunSettings } from "./types.ts";

const MOST_CELLS_ACROSS = 160;
/** With more bullets than this, it looks only at every second tick, then every third, and so on. */
const BULLETS_PER_LOOK = 20_000;

/** Steps a fresh simulation to `ticks`, and maps where it was dangerous. `afterTick` may read the simulation. */
export function mapDanger(simulation: Simulation, ticks: number, afterTick?: () => void): HeatMap {
  const { world, inspector } = simulation;
  const { width, height } = world.field;
  const cellPx = Math.ceil(Math.max(width, height) / MOST_CELLS_ACROSS);
  const [columns, rows] = [Math.ceil(width / cellPx), Math.ceil(height / cellPx)];
  const safe = new BitGrid({ left: cellPx / 2, top: cellPx / 2, pitch: cellPx, columns, rows });
  const danger = new Float32Array(columns * rows);
  let lookedAt = 0;
  while (world.tick < ticks && world.outcome === "unfinished") {
    simulation.step();
    afterTick?.();
    const unseenTicks = world.tick - lookedAt;
    if (unseenTicks * BULLETS_PER_LOOK < world.bullets.count && world.tick < ticks) continue;
    lookedAt = world.tick;
    const { data, count } = inspector.hazards();
    const { hitRadius } = world.player;
    safe.fill();
    for (let at = 0; at < count * HAZARD_FLOATS; at += HAZARD_FLOATS) {
      safe.removeCapsule(data[at], data[at + 1], data[at + 2], data[at + 3], data[at + 4] + hitRadius);
    }
    safe.tallyMissing(danger, unseenTicks);
  }
  return { columns, rows, cellPx, danger: danger.map((touched) => touched / Math.max(1, lookedAt)) };
}

/** Aimed shots go for a player who stands at the start. Throws if a script fails. */
export function dangerMap(scenario: Scenario, { game = arena, ticks }: RunSettings): HeatMap {
  return mapDanger(createSimulation(game, scenario, QUIET), ticks);
}
