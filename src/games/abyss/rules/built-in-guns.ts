/** The two ships' guns under rules 1, where they are code and not patterns. Each shot's payload is its damage. */
import { atan2, Button, type Shot } from "../../../api/game.ts";
import { powerTier } from "./drops.ts";
import { canBeHurt } from "./enemies.ts";
import { AbyssEvent } from "./protocol.ts";
import type { Abyss } from "./state.ts";

const UP = -90;
const MANTA = 0;
const GUN_PERIOD = 4;
const DART_PERIOD = 12;
const DART_TURN_PER_TICK = 9;
const DART_RANGE = 900;

// Reused for every shot, which sets each field that differs.
const BOLT = {
  x: 0,
  y: 0,
  angle: UP,
  speed: 15,
  style: "bolt",
  color: "cyan",
  friendly: true,
  payload: 2,
} satisfies Shot;
const DART = { ...BOLT, speed: 10, style: "dart", color: "yellow", life: 150, payload: 3 } satisfies Shot;

function fireBolts(world: Abyss, count: number, gapPx: number, gapDegrees: number): void {
  for (let i = 0; i < count; i++) {
    const side = i - (count - 1) / 2;
    BOLT.x = world.player.x + side * gapPx;
    BOLT.y = world.player.y - 14 + Math.abs(side) * 4;
    BOLT.angle = UP + side * gapDegrees;
    world.bullets.fire(BOLT);
  }
}

function fireDarts(world: Abyss, count: number): void {
  const { darts } = world.tables;
  for (let i = 0; i < count; i++) {
    const row = darts.add();
    if (row < 0) return;
    const side = i - (count - 1) / 2;
    DART.x = world.player.x + side * 9;
    DART.y = world.player.y;
    DART.angle = UP + side * (10 - 7 * world.globals.focus);
    darts.shot[row] = world.bullets.fireTracked(DART);
  }
}

export function fireBuiltInGuns(world: Abyss): void {
  const { globals } = world;
  if (globals.gunReload > 0) globals.gunReload--;
  if (globals.dartReload > 0) globals.dartReload--;
  if (!(globals.buttons & Button.fire) || globals.health === 0) return;
  const tier = powerTier(world);
  if (globals.gunReload === 0) {
    globals.gunReload = GUN_PERIOD;
    if (globals.ship === MANTA) fireBolts(world, 3 + tier, 6, 7 - 5.5 * globals.focus);
    else fireBolts(world, tier < 2 ? 2 : 3, 9, 0);
    world.effects.emit(AbyssEvent.playerShot, world.player.x, world.player.y);
  }
  if (globals.ship !== MANTA && globals.dartReload === 0) {
    globals.dartReload = DART_PERIOD;
    fireDarts(world, 2 + tier);
  }
}

/** Needs the enemies in the spatial hash. */
export function steerDarts(world: Abyss): void {
  const { bullets } = world;
  const { darts, enemies } = world.tables;
  for (let row = 0; row < darts.count; row++) {
    const shot = darts.shot[row];
    if (!bullets.isAlive(shot)) {
      darts.remove(row);
      continue;
    }
    const x = bullets.get(shot, "x");
    const y = bullets.get(shot, "y");
    const target = world.space.nearest(x, y, DART_RANGE);
    if (target < 0 || !canBeHurt(world, target)) continue;
    const angle = bullets.get(shot, "angle");
    const error = atan2(enemies.y[target] - y, enemies.x[target] - x) - angle;
    const turn = error - 360 * Math.round(error / 360);
    bullets.set(shot, "angle", angle + Math.max(-DART_TURN_PER_TICK, Math.min(DART_TURN_PER_TICK, turn)));
  }
}
