import { arena } from "../../src/arena/arena.ts";
import { createSimulation } from "../../src/engine/simulation.ts";

export const scenarioOf = (entry, source, more = {}) => ({
  entry,
  files: { [entry]: source },
  capacity: 32_768,
  ...more,
});

/** A JavaScript pattern whose emitter runs `body`, which starts on line 3. */
export const pattern = (body, more) =>
  scenarioOf(
    "test.js",
    `import { aim, fan, fire, fork, laser, player, random, rank, ring, self } from "hailstorm/pattern";\nexport default function* () {\n${body}\n}`,
    more,
  );

export function play(scenario, inputs, game = arena) {
  const simulation = createSimulation(game, scenario);
  for (const input of inputs) simulation.step(input);
  return simulation;
}

export function hitsStandingAt(scenario, [x, y], ticks) {
  const simulation = createSimulation(arena, scenario);
  simulation.world.player.place(x, y);
  for (let tick = 0; tick < ticks; tick++) simulation.step();
  return simulation.world.player.hits;
}
