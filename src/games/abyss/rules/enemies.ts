/** How an enemy appears, swims, is hurt and goes. */
import { atan2, cos, sin } from "../../../api/game.ts";
import { stopShooting } from "./attacks.ts";
import { EXPLOSIONS, explode } from "./bursts.ts";
import { leaveDrops } from "./drops.ts";
import { MOVE_EASES } from "./level/schema.ts";
import { AbyssEvent } from "./protocol.ts";
import { type Abyss, earn, shake, typeOf } from "./state.ts";

export const FLASH_TICKS = 5;
/** The `object` of an enemy that a signal put there. */
export const SPAWNED = -1;
const LEAVING_PX_PER_TICK = 5;

function eased(ease: number, t: number): number {
  const name = MOVE_EASES[ease];
  if (name === "in") return t * t;
  if (name === "out") return t * (2 - t);
  return name === "inOut" ? t * t * (3 - 2 * t) : t;
}

/** Whether the enemy's centre is within `margin` px of the field. */
function isNearField(world: Abyss, row: number, margin: number): boolean {
  const { x, y } = world.tables.enemies;
  const { width, height } = world.field;
  return x[row] > -margin && x[row] < width + margin && y[row] > -margin && y[row] < height + margin;
}

export function appear(world: Abyss, object: number, type: number, x: number, y: number, stay: number): number {
  const { enemies } = world.tables;
  const row = enemies.add();
  enemies.object[row] = object;
  enemies.type[row] = type;
  enemies.x[row] = x;
  enemies.y[row] = y;
  enemies.stay[row] = stay;
  enemies.heading[row] = 90;
  enemies.radius[row] = typeOf(world, row).radius;
  enemies.health[row] = typeOf(world, row).health;
  return row;
}

/** `points` holds up to two control points, then the end. Whatever their number, the curve is stored as a cubic. */
export function startMove(world: Abyss, row: number, points: readonly number[], ticks: number, ease: number): void {
  const { enemies } = world.tables;
  const last = points.length - 2;
  const x = enemies.x[row];
  const y = enemies.y[row];
  const endX = points[last];
  const endY = points[last + 1];
  const bendX = last === 0 ? (x + endX) / 2 : points[0];
  const bendY = last === 0 ? (y + endY) / 2 : points[1];
  const cubic = last === 4;
  enemies.x0[row] = x;
  enemies.y0[row] = y;
  enemies.x1[row] = cubic ? points[0] : (x + 2 * bendX) / 3;
  enemies.y1[row] = cubic ? points[1] : (y + 2 * bendY) / 3;
  enemies.x2[row] = cubic ? points[2] : (endX + 2 * bendX) / 3;
  enemies.y2[row] = cubic ? points[3] : (endY + 2 * bendY) / 3;
  enemies.x3[row] = endX;
  enemies.y3[row] = endY;
  enemies.moveAge[row] = 0;
  enemies.moveTicks[row] = ticks;
  enemies.ease[row] = ease;
  enemies.leaving[row] = 0;
}

export function leave(world: Abyss, row: number, angle: number): void {
  const { enemies } = world.tables;
  stopShooting(world, row);
  enemies.moveTicks[row] = 0;
  enemies.drifting[row] = 0;
  enemies.leaving[row] = 1;
  enemies.leaveAngle[row] = angle;
}

export function dismiss(world: Abyss, row: number): void {
  stopShooting(world, row);
  world.tables.enemies.remove(row);
}

function swim(world: Abyss, row: number): void {
  const { enemies } = world.tables;
  const { x, y, dx, dy, heading } = enemies;
  if (enemies.leaving[row] === 1) {
    dx[row] += (LEAVING_PX_PER_TICK * cos(enemies.leaveAngle[row]) - dx[row]) * 0.02;
    dy[row] += (LEAVING_PX_PER_TICK * sin(enemies.leaveAngle[row]) - dy[row]) * 0.02;
    x[row] += dx[row];
    y[row] += dy[row];
  } else if (enemies.drifting[row] === 1) {
    x[row] += dx[row];
    y[row] += dy[row];
  } else if (enemies.moveAge[row] < enemies.moveTicks[row]) {
    const t = eased(enemies.ease[row], ++enemies.moveAge[row] / enemies.moveTicks[row]);
    const s = 1 - t;
    const { x0, x1, x2, x3, y0, y1, y2, y3 } = enemies;
    const nextX = s * s * (s * x0[row] + 3 * t * x1[row]) + t * t * (3 * s * x2[row] + t * x3[row]);
    const nextY = s * s * (s * y0[row] + 3 * t * y1[row]) + t * t * (3 * s * y2[row] + t * y3[row]);
    dx[row] = nextX - x[row];
    dy[row] = nextY - y[row];
    x[row] = nextX;
    y[row] = nextY;
  } else {
    dx[row] = 0;
    dy[row] = 0;
    return;
  }
  if (dx[row] === 0 && dy[row] === 0) return;
  const turn = atan2(dy[row], dx[row]) - heading[row];
  heading[row] += (turn - 360 * Math.round(turn / 360)) * (enemies.moveAge[row] === 1 ? 0.6 : 0.25);
}

/** Whether it is beyond an edge by `margin`, and not on its way in. */
function hasDriftedOff(world: Abyss, row: number, margin: number): boolean {
  const { x, y, dx, dy } = world.tables.enemies;
  const { width, height } = world.field;
  const across = (x[row] < -margin && dx[row] <= 0) || (x[row] > width + margin && dx[row] >= 0);
  return across || (y[row] < -margin && dy[row] <= 0) || (y[row] > height + margin && dy[row] >= 0);
}

/** One that is leaving, or has nothing more to do, is gone once it is out of reach: it must not hold up the wave. */
function isGone(world: Abyss, row: number): boolean {
  const { enemies } = world.tables;
  const { sprite, radius } = typeOf(world, row);
  if (enemies.leaving[row] === 1) return !isNearField(world, row, Math.max(sprite.width, sprite.height) / 2);
  if (enemies.id[row] === world.globals.bossId) return false;
  if (enemies.drifting[row] === 1) return hasDriftedOff(world, row, Math.max(sprite.width, sprite.height) / 2);
  const idle = enemies.actionsLeft[row] === 0 && enemies.moveAge[row] >= enemies.moveTicks[row];
  return idle && !isNearField(world, row, Math.min(radius, 1));
}

export function moveEnemies(world: Abyss): void {
  const { enemies } = world.tables;
  for (let row = 0; row < enemies.count; row++) {
    if (enemies.alive[row] === 0) continue;
    if (enemies.flash[row] > 0) enemies.flash[row]--;
    if (++enemies.age[row] === enemies.stay[row] && enemies.object[row] === SPAWNED) {
      leave(world, row, enemies.leaveAngle[row]);
    }
    swim(world, row);
    if (isGone(world, row)) {
      dismiss(world, row);
    } else if (enemies.emitter[row] !== 0 && enemies.id[row] !== world.globals.bossId) {
      world.bullets.set(enemies.emitter[row], "x", enemies.x[row]);
      world.bullets.set(enemies.emitter[row], "y", enemies.y[row]);
    }
  }
}

/** A boss that must be outlasted has no health to lose. */
export function canBeHurt(world: Abyss, row: number): boolean {
  const { alive, intangible, health, radius } = world.tables.enemies;
  return alive[row] === 1 && intangible[row] === 0 && health[row] > 0 && isNearField(world, row, radius[row]);
}

export function hurtEnemy(world: Abyss, row: number, damage: number): void {
  const { enemies } = world.tables;
  const type = typeOf(world, row);
  enemies.health[row] -= damage / type.endurance;
  if (enemies.flash[row] === 0) enemies.flash[row] = FLASH_TICKS;
  // A boss out of health ends its phase instead.
  if (enemies.health[row] > 0 || type.phases.length > 0) return;
  const x = enemies.x[row];
  const y = enemies.y[row];
  const big = type.radius >= 20;
  earn(world, "pointsFromEnemies", type.score);
  leaveDrops(world, type.drops, x, y);
  explode(world, x, y, big ? EXPLOSIONS.medium : EXPLOSIONS.small, type.sprite.color);
  if (big) shake(world, 3);
  world.effects.emit(AbyssEvent.enemyDown, x, y, type.radius);
  dismiss(world, row);
}

/** A boss's spawn goes with the phase, for no score. */
export function dismissSpawned(world: Abyss): void {
  const { enemies } = world.tables;
  for (let row = 0; row < enemies.count; row++) {
    if (enemies.alive[row] === 0 || enemies.object[row] !== SPAWNED) continue;
    explode(world, enemies.x[row], enemies.y[row], EXPLOSIONS.small, typeOf(world, row).sprite.color);
    dismiss(world, row);
  }
}
