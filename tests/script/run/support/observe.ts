import { positions } from "../../../support/arena.ts";

/** All that a run shows in each of its ticks, and then its fault, if any. */
export function observe(simulation, ticks) {
  const { world, inspector } = simulation;
  const seen = [];
  try {
    while (world.tick < ticks && world.bullets.count < 3000) {
      simulation.step();
      const places = positions(simulation);
      const newest = places.length > 0 ? inspector.bulletAt(...places.at(-1), 0) : undefined;
      const { steps, fired } = inspector.profile();
      seen.push(JSON.stringify([simulation.hash(), newest, inspector.threads(), steps, fired, inspector.playerReadAt]));
    }
  } catch (error) {
    if (error.name !== "SourceError") throw error;
    return { seen, fault: `${error.message} (tick ${error.tick})` };
  }
  return { seen, fault: undefined };
}
