/** Starts and stops the enemies' patterns, and keeps their `health` and `timeLeft` up to date. */
import { densityOf } from "./choices.ts";
import { type Abyss, levelOf, typeOf } from "./state.ts";

function healthOf(world: Abyss, row: number): number {
  const { enemies } = world.tables;
  if (enemies.id[row] === world.globals.bossId) return world.globals.bossHealth;
  return Math.max(0, enemies.health[row] / typeOf(world, row).health);
}

/** For an enemy that never leaves, it stays 1. */
function timeLeftOf(world: Abyss, row: number): number {
  const { globals } = world;
  const { id, age, stay } = world.tables.enemies;
  if (id[row] === globals.bossId) return globals.phaseTicksLeft / typeOf(world, row).phases[globals.phase].ticks;
  return stay[row] > 0 ? Math.max(0, 1 - age[row] / stay[row]) : 1;
}

export function stopShooting(world: Abyss, row: number): void {
  const { enemies } = world.tables;
  if (enemies.emitter[row] !== 0) world.bullets.vanish(enemies.emitter[row]);
  enemies.emitter[row] = 0;
  enemies.reload[row] = 0;
}

/** `attack` is an index into the level's `attacks`. */
export function startShooting(world: Abyss, row: number, attack: number): void {
  const { enemies } = world.tables;
  const { pattern, firePeriod, params, reactions } = levelOf(world).attacks[attack];
  stopShooting(world, row);
  const standing = { health: healthOf(world, row), timeLeft: timeLeftOf(world, row) };
  const options = { params: { density: densityOf(world.scenario), ...params, ...standing }, payload: reactions };
  enemies.emitter[row] = world.patterns.start(pattern, enemies.x[row], enemies.y[row], undefined, options);
  enemies.attack[row] = attack;
  enemies.reload[row] = firePeriod;
}

export function reloadEnemies(world: Abyss): void {
  const { enemies } = world.tables;
  for (let row = 0; row < enemies.count; row++) {
    if (enemies.reload[row] > 0 && --enemies.reload[row] === 0) startShooting(world, row, enemies.attack[row]);
  }
}

/** Call before `advance`. */
export function informPatterns(world: Abyss): void {
  const { emitter, count } = world.tables.enemies;
  for (let row = 0; row < count; row++) {
    if (emitter[row] === 0) continue;
    world.patterns.setParam(emitter[row], "health", healthOf(world, row));
    world.patterns.setParam(emitter[row], "timeLeft", timeLeftOf(world, row));
  }
}
