/** Records a win on each of Perimeter's maps, and Swarm's first 20 seconds, afresh. It fails if one falls short. */
import { mkdirSync, writeFileSync } from "node:fs";
import type { Command } from "../src/engine/game.ts";
import { createSimulation } from "../src/engine/simulation.ts";
import { perimeter } from "../src/games/perimeter/rules/perimeter.ts";
import { CAMPAIGN, type MapId, mapScenario } from "../src/games/perimeter/rules/shipped.ts";
import type { PerimeterWorld } from "../src/games/perimeter/rules/state.ts";
import { encodeReplay } from "../src/runtime/replay/codec.ts";
import { Recorder } from "../src/runtime/replay/recorder.ts";
import { createStrategist } from "./perimeter/strategist.ts";

const FOLDER = "assets/replays";
const SWARM_TICKS = 20 * 60;

interface Take {
  readonly map: MapId;
  readonly mostTicks: number;
  play(world: PerimeterWorld): Command[];
  isGood(world: PerimeterWorld): boolean;
}

function record(name: string, { map, mostTicks, play, isGood }: Take): void {
  const simulation = createSimulation(perimeter, mapScenario(map));
  const { world } = simulation;
  const recorder = new Recorder(simulation);
  while (world.outcome === "unfinished" && world.tick < mostTicks) {
    recorder.step();
    for (const command of play(world)) recorder.command(command);
  }
  const { wave, health } = world.globals;
  const report = `${world.outcome} at tick ${world.tick}, wave ${wave}, health ${health}, ${world.tables.creeps.count} creeps, ${world.bullets.count} shots`;
  if (!isGood(world)) throw new Error(`${name} falls short: ${report}.`);
  writeFileSync(`${FOLDER}/${name}`, encodeReplay(recorder.finish()));
  console.log(`${FOLDER}/${name}: ${report}`);
}

mkdirSync(FOLDER, { recursive: true });
for (const map of [...CAMPAIGN, "swarm"] as const) {
  record(map === CAMPAIGN[0] ? "defence.replay" : `defence-${map}.replay`, {
    map,
    mostTicks: Number.POSITIVE_INFINITY,
    play: createStrategist(),
    isGood: (world) => world.outcome === "won",
  });
}
record("swarm.replay", {
  map: "swarm",
  mostTicks: SWARM_TICKS,
  play: () => [],
  isGood: (world) => world.tables.creeps.count >= 5000 && world.bullets.count >= 20_000,
});
