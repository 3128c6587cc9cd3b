import { arena } from "../../src/arena/arena.ts";
import { createSimulation } from "../../src/engine/simulation.ts";

/** The arena's scenario for one source text, BulletML if it starts with "<". */
export function scenarioOf(source, more = {}) {
  const entry = /^\s*(<|$)/.test(source) ? "test.xml" : "test.js";
  return { entry, capacity: 32_768, ...more, files: { [entry]: source, ...more.files } };
}

export const simulate = (source, more = {}, options = {}) => createSimulation(arena, scenarioOf(source, more), options);

export function stepped(simulation, ticks, input = undefined) {
  for (let tick = 0; tick < ticks; tick++) simulation.step(input);
  return simulation;
}

/** [x, y] of every live bullet, oldest first. */
export function positions(simulation) {
  const points = [];
  simulation.inspector.forEachBullet((x, y) => points.push([x, y]));
  return points;
}

/** What `hailstorm trace` prints, at the given ticks. */
export function samplesAt(simulation, ticks) {
  return ticks.map((tick) => {
    stepped(simulation, tick - simulation.world.tick);
    return { tick, fired: simulation.world.bullets.fired, hash: simulation.hash(), bullets: positions(simulation) };
  });
}
