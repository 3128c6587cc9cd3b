// Small levels for Abyss's tests.
import { Button, NO_INPUT } from "../../src/engine/game.ts";
import { createSimulation } from "../../src/engine/simulation.ts";
import { abyss } from "../../src/games/abyss/rules/abyss.ts";
import { withChoices } from "../../src/games/abyss/rules/protocol.ts";

export const pattern = (body) =>
  `import { aim, fire, laser, param, player, rank, ring, self, signal, tween } from "hailstorm/pattern";\nexport default function* () { ${body} }`;

export const PATTERNS = {
  "idle.js": pattern("yield 1;"),
  "one.js": pattern("fire({ speed: 0 });"),
  "ring.js": pattern("ring(20, { speed: 0, offset: 80 });"),
  /** Hits a player who stays put, every tick. */
  "sting.js": pattern("for (;;) { fire({ x: player.x, y: player.y - 5, speed: 5, life: 3 }); yield 1; }"),
};

export const appear = (x, y, at = 0) => ({ at, do: "appear", position: [x, y] });
export const wave = (...objects) => ({ objects });
export const object = (enemy, ...actions) => ({ enemy, actions });
/** Keeps a wave going, out of everyone's way. */
export const bystander = object("rock", appear(5, 5));

export function levelText(enemies, waves, more = {}) {
  const types = Object.entries({ rock: { health: 1e9, damage: 0, radius: 1 }, ...enemies });
  const withSprites = types.map(([name, type]) => [name, { sprite: "jelly", ...type }]);
  return JSON.stringify({ title: "Test", enemies: Object.fromEntries(withSprites), waves, ...more }, undefined, 2);
}

export function scenarioOf(enemies, waves, choices = {}, files = {}) {
  const all = { ...PATTERNS, "level.json": levelText(enemies, waves), ...files };
  return withChoices({ entry: "level.json", files: all, capacity: 4096 }, choices);
}

export function begin(scenario, options) {
  const simulation = createSimulation(abyss, scenario, options);
  const { world } = simulation;
  const run = (ticks, input = {}) => {
    for (let i = 0; i < ticks && world.outcome === "unfinished"; i++) simulation.step({ ...NO_INPUT, ...input });
  };
  /** Steps until the condition holds, and returns how many ticks that took. */
  const until = (condition, input = {}) => {
    for (let ticks = 0; ticks < 20_000; ticks++) {
      if (condition()) return ticks;
      run(1, input);
    }
    throw new Error(`${condition} never came true`);
  };
  return { simulation, world, run, until, globals: world.globals, player: world.player, ...world.tables };
}

export const play = (...parts) => begin(scenarioOf(...parts));

export const FIRE = { buttons: Button.fire };
export const BOMB = { buttons: Button.bomb };
