import { defineGame } from "../../src/engine/game.ts";
import { createSimulation } from "../../src/engine/simulation.ts";

/** A world with the arena's player and no rules, for tests that fire bullets themselves. */
export function sandbox(game = {}, scenario = {}, options = {}) {
  const rules = {
    id: "sandbox",
    version: 1,
    steering: { speed: 5, focusedSpeed: 2.5 },
    step: (world, input) => world.player.steer(input),
  };
  const simulation = createSimulation(defineGame({ ...rules, ...game }), { capacity: 4096, ...scenario }, options);
  Object.assign(simulation.world.player, { hitRadius: 2.5, grazeRadius: 24 }).place(240, 560);
  return simulation;
}

const STYLES = ["dot", "rice", "ball", "orb", "none"];
const EDGES = ["cull", "keep", "bounce", "walls", "wrap"];

/** Uses every kind of motion and many ways to die, at random, and often overruns its capacity. */
export const chaos = defineGame({
  id: "chaos",
  version: 1,
  tables: { tracked: { capacity: 64, columns: { handle: "f64" } } },
  globals: { cancelled: 0 },
  init(world) {
    Object.assign(world.player, { hitRadius: 2.5, grazeRadius: 24 }).place(240, 400);
  },
  step(world) {
    const { bullets, tables } = world;
    const { tracked } = tables;
    const between = (min, max) => min + (max - min) * world.random();
    const pick = (list) => list[Math.floor(between(0, list.length))];
    const anyHandle = () => tracked.handle[Math.floor(between(0, tracked.count))] ?? 0;
    const kinds = [
      () => ({}),
      () => ({}),
      () => ({ accel: between(-0.1, 0.2), turn: between(-30, 30), life: 50 }),
      () => ({ driftX: between(-1, 1), ay: 0.1, friendly: world.random() < 0.5 }),
      () => ({ edge: pick(EDGES), bounces: 1, life: 40, delay: between(0, 5), warn: between(0, 5) }),
    ];
    const volley = (count) => {
      const kind = pick(kinds);
      for (let i = 0; i < count; i++)
        bullets.fire({ x: 240, y: 300, angle: between(0, 360), speed: between(2, 30), style: pick(STYLES), ...kind() });
    };
    volley(world.tick % 37 === 36 ? 1500 : between(0, 60));
    const rig = pick([
      { parent: tracked.count > 0 ? anyHandle() : 0, orbit: 3 },
      { trail: 9, turn: 2 },
      { length: 200, turn: 1, warn: 3 },
    ]);
    const row = tracked.add();
    if (row >= 0) tracked.handle[row] = bullets.fireTracked({ x: between(0, 480), y: 200, speed: 3, life: 45, ...rig });
    bullets.tween(anyHandle(), pick(["x", "angle", "speed", "scale", "turn"]), between(0, 3), between(0, 20), "inOut");
    world.advance();
    volley(between(0, 10));
    if (world.random() < 0.1) bullets.vanish(anyHandle());
    if (world.random() < 0.05) world.globals.cancelled += bullets.cancel(240, 300, 150);
    for (let row = 0; row < tracked.count; row++) if (!bullets.isAlive(tracked.handle[row])) tracked.remove(row);
  },
});
