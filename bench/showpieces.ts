/** Shoal and Whiteout at their most bullets, against a million plain curving ones. */
import { ringScene, warmUp } from "../src/bench/scenes.ts";
import { benchScenes } from "../src/games/abyss/rules/bench-scenes.ts";
import { type Row, race, ratioRow } from "./report.ts";

export function showpieceRows(names: readonly string[]): Row[] {
  const curved = warmUp(ringScene("curved", 1_000_000));
  return benchScenes
    .filter(({ name }) => names.length === 0 || names.includes(name))
    .map((scene) => {
      const { tick, simulation } = warmUp(scene);
      const ms = race({ level: tick, curved: curved.tick }, 10, 20);
      const live = simulation.world.bullets.count.toLocaleString("en");
      return ratioRow(`${scene.name} at ${live} bullets ÷ 1,000,000 curved`, ms.level.mean, ms.curved.mean, {
        atMost: 2,
      });
    });
}
