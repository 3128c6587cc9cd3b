import { BURSTS } from "./bursts.ts";
import type { DropCounts } from "./level/schema.ts";
import { AbyssEvent, FULL_HEALTH, MAX_BOMBS, MAX_LIVES, MAX_POWER, POWER_PER_TIER } from "./protocol.ts";
import { type Abyss, earn, Status } from "./state.ts";

/** A mote is what a boss's bullet turns into. */
export const Drop = { points: 0, power: 1, health: 2, bomb: 3, mote: 4 } as const;

const POINTS_IN_A_DROP = 500;
const POINTS_FOR_A_BULLET = 10;
const HEALTH_IN_A_DROP = 25;
const MOST_MOTES = 1000;
const FALL_PX_PER_TICK = 1.7;
const FLY_PX_PER_TICK = 13;
const PULL_PX_PER_TICK = 5;
const PULL_RADIUS = 64;
const PICKUP_RADIUS = 18;
/** A new drop is seen to scatter before it flies to the player. */
const SCATTER_TICKS = 18;

export const powerTier = (world: Abyss): number => Math.floor(world.globals.power / POWER_PER_TIER);

function announce(world: Abyss, kind: number): void {
  world.effects.emit(kind, world.player.x, world.player.y);
  world.effects.burst(world.player.x, world.player.y, BURSTS.powerUp);
}

function heal(world: Abyss): void {
  const { globals } = world;
  const healed = Math.min(HEALTH_IN_A_DROP, FULL_HEALTH - globals.health);
  globals.health += healed;
  globals.spareHealth += HEALTH_IN_A_DROP - healed;
  if (globals.spareHealth < FULL_HEALTH) return;
  globals.spareHealth -= FULL_HEALTH;
  globals.lives = Math.min(MAX_LIVES, globals.lives + 1);
  announce(world, AbyssEvent.extend);
}

function collect(world: Abyss, kind: number, points: number): void {
  const { globals } = world;
  if (kind === Drop.health) {
    heal(world);
  } else if (kind === Drop.power && globals.power < MAX_POWER) {
    globals.power++;
    if (globals.power % POWER_PER_TIER === 0) announce(world, AbyssEvent.powerUp);
  } else if (kind === Drop.bomb && globals.bombs < MAX_BOMBS) {
    globals.bombs++;
    announce(world, AbyssEvent.extend);
  } else {
    earn(world, "pointsFromDrops", points);
  }
}

/** Returns its row, or -1 if the table is full. */
function addDrop(world: Abyss, kind: number, x: number, y: number, points: number): number {
  const { drops } = world.tables;
  const row = drops.add();
  if (row < 0) return row;
  drops.kind[row] = kind;
  drops.x[row] = x;
  drops.y[row] = y;
  drops.points[row] = points;
  return row;
}

export function scatter(world: Abyss, kind: number, count: number, x: number, y: number): void {
  const { drops } = world.tables;
  const spread = Math.min(count, 12) * 0.5;
  for (let i = 0; i < count; i++) {
    const row = addDrop(world, kind, x, y, POINTS_IN_A_DROP);
    if (row < 0) return;
    drops.dx[row] = (world.random() - 0.5) * 2 * spread;
    drops.dy[row] = -1.5 - world.random() * (0.5 + spread / 3);
  }
}

export function leaveDrops(world: Abyss, counts: DropCounts, x: number, y: number): void {
  scatter(world, Drop.points, counts.points, x, y);
  scatter(world, Drop.power, counts.power, x, y);
  scatter(world, Drop.health, counts.health, x, y);
  scatter(world, Drop.bomb, counts.bombs, x, y);
}

/** Every hostile bullet, sturdy or not, becomes points. In a crowd, one mote carries the points of several. */
export function turnBulletsIntoPoints(world: Abyss): void {
  const bulletsPerMote = Math.max(1, Math.ceil(world.bullets.count / MOST_MOTES));
  let unpaid = 0;
  const pay = (x: number, y: number): void => {
    if (++unpaid < bulletsPerMote) return;
    const row = addDrop(world, Drop.mote, x, y, unpaid * POINTS_FOR_A_BULLET);
    if (row < 0) return;
    world.tables.drops.homing[row] = 1;
    unpaid = 0;
  };
  world.bullets.cancel(0, 0, Number.POSITIVE_INFINITY, pay, true);
  earn(world, "pointsFromDrops", unpaid * POINTS_FOR_A_BULLET);
}

export function moveDrops(world: Abyss): void {
  const { player, field, globals } = world;
  const { drops } = world.tables;
  const { x, y, dx, dy } = drops;
  const present = globals.health > 0;
  const callsAll = player.y < field.height / 4 || globals.bombTicksLeft > 0 || globals.status === Status.levelClear;
  let collected = false;
  for (let row = 0; row < drops.count; row++) {
    if (present && callsAll) drops.homing[row] = 1;
    const towardsX = player.x - x[row];
    const towardsY = player.y - y[row];
    const distance = Math.sqrt(towardsX * towardsX + towardsY * towardsY);
    if (present && distance < PICKUP_RADIUS) {
      collect(world, drops.kind[row], drops.points[row]);
      drops.remove(row);
      collected = true;
      continue;
    }
    const flies = ++drops.age[row] > SCATTER_TICKS && drops.homing[row] === 1;
    if (present && (flies || distance < PULL_RADIUS)) {
      const share = (flies ? FLY_PX_PER_TICK : PULL_PX_PER_TICK) / distance;
      dx[row] = towardsX * share;
      dy[row] = towardsY * share;
    } else {
      // One that scatters past a side drifts back within reach.
      dx[row] = x[row] < 8 ? 1 : x[row] > field.width - 8 ? -1 : dx[row] * 0.94;
      dy[row] = Math.min(dy[row] + 0.06, FALL_PX_PER_TICK);
    }
    x[row] += dx[row];
    y[row] += dy[row];
    if (y[row] > field.height + 24 && drops.homing[row] === 0) drops.remove(row);
  }
  if (collected) world.effects.emit(AbyssEvent.pickup, player.x, player.y);
}
