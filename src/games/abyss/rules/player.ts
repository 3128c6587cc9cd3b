/** The player's movement, health, lives and bombs. */
import { Button, hypot, type Input } from "../../../api/game.ts";
import { BURSTS, EXPLOSIONS, explode } from "./bursts.ts";
import { isTalking } from "./dialogue.ts";
import { Drop, scatter } from "./drops.ts";
import { canBeHurt, hurtEnemy } from "./enemies.ts";
import { AbyssEvent, DIFFICULTIES, FULL_HEALTH, POWER_PER_TIER } from "./protocol.ts";
import { type Abyss, earn, ownColorOf, Status, shake, shipOf, typeOf } from "./state.ts";
import { bombDamageOf, startBombPattern } from "./weapons.ts";

/** Those of the stock ships. */
export const STEERING = { speed: 300 / 60, focusedSpeed: 150 / 60 };
export const HIT_RADIUS = 2.5;
const GRAZE_MARGIN = 21.5;
export const GRACE_TICKS = 12;
export const BOMB_TICKS = 80;
const BULLET_DAMAGE = 100;
const RAMMING_DAMAGE = 20;
const POINTS_FOR_A_GRAZE = 50;
const SAFE_TICKS = { newLife: 240, wounded: 60 };
const BOMB_SPREAD_TICKS = 45;

export const grazeRadiusOf = (world: Abyss): number => shipOf(world).hitRadius + GRAZE_MARGIN;

/** A shielded player is no target at all, so the run's `hits` counts only those that hurt. */
function updateShield(world: Abyss): void {
  const { player, globals } = world;
  const shielded = globals.safeTicks > 0 || globals.health === 0 || globals.status !== Status.fighting;
  player.hitRadius = shielded ? 0 : shipOf(world).hitRadius;
  player.grazeRadius = shielded ? 0 : grazeRadiusOf(world);
}

export function placePlayer(world: Abyss): void {
  world.player.place(world.field.width / 2, world.field.height * 0.875);
  updateShield(world);
}

/** How far the bomb's wave has spread. It ends up covering any field. */
export function bombRadius({ field, globals }: Abyss): number {
  const spread = Math.min(1, (BOMB_TICKS - globals.bombTicksLeft) / BOMB_SPREAD_TICKS);
  return 40 + spread * (hypot(field.width, field.height) + 100);
}

function dropBomb(world: Abyss): void {
  const { globals, player } = world;
  if (globals.graceTicks > 0) globals.health = globals.healthBeforeHit;
  globals.graceTicks = 0;
  globals.bombs--;
  globals.bombTicksLeft = BOMB_TICKS;
  globals.bombX = player.x;
  globals.bombY = player.y;
  globals.safeTicks = Math.max(globals.safeTicks, shipOf(world).bombTicks);
  globals.bombsUsed++;
  startBombPattern(world);
  globals.flawless = 0;
  shake(world, 10);
  world.effects.burst(player.x, player.y, BURSTS.bombSpray, ownColorOf(world));
  world.effects.emit(AbyssEvent.bomb, player.x, player.y);
}

export function controlPlayer(world: Abyss, input: Input): void {
  const { globals } = world;
  const pressed = input.buttons & ~globals.buttons;
  globals.buttons = input.buttons;
  const canBomb = globals.bombs > 0 && globals.bombTicksLeft === 0 && globals.status === Status.fighting;
  if (globals.bombLockTicks > 0) globals.bombLockTicks--;
  else if (pressed & Button.bomb && canBomb && !isTalking(world)) dropBomb(world);
  if (globals.health > 0) world.player.steer(input);
  globals.focus = Math.max(0, Math.min(1, globals.focus + (input.buttons & Button.focus ? 0.25 : -0.125)));
  updateShield(world);
}

/** Needs the enemies in the spatial hash. */
export function spreadBomb(world: Abyss): void {
  const { globals, space } = world;
  if (globals.bombTicksLeft === 0) return;
  globals.bombTicksLeft--;
  const radius = bombRadius(world);
  world.bullets.cancel(globals.bombX, globals.bombY, radius);
  const caught = space.overlapping(globals.bombX, globals.bombY, radius);
  const damage = bombDamageOf(world) / BOMB_TICKS;
  for (let i = 0; i < caught && damage > 0; i++) {
    if (canBeHurt(world, space.found[i])) hurtEnemy(world, space.found[i], damage);
  }
  world.effects.burst(globals.bombX, globals.bombY, BURSTS.bombBubbles, ownColorOf(world));
}

function hurtPlayer(world: Abyss, damage: number): void {
  const { globals, player } = world;
  globals.hitsTaken++;
  globals.healthBeforeHit = globals.health;
  globals.health = Math.max(0, globals.health - damage / DIFFICULTIES[globals.difficulty].endurance);
  globals.flawless = 0;
  if (globals.health === 0) globals.graceTicks = GRACE_TICKS;
  else globals.safeTicks = SAFE_TICKS.wounded;
  shake(world, 5);
  world.effects.burst(player.x, player.y, BURSTS.hurt);
  world.effects.emit(AbyssEvent.playerHit, player.x, player.y, globals.health);
}

function loseLife(world: Abyss): void {
  const { globals, player } = world;
  explode(world, player.x, player.y, EXPLOSIONS.large, ownColorOf(world) ?? 0x7fe4ff);
  shake(world, 12);
  world.effects.emit(AbyssEvent.playerDown, player.x, player.y);
  globals.livesLost++;
  if (--globals.lives === 0) {
    globals.status = Status.gameOver;
    globals.statusTick = 0;
    return;
  }
  const lost = Math.min(globals.power, POWER_PER_TIER);
  globals.power -= lost;
  scatter(world, Drop.power, lost >> 1, player.x, player.y - 160);
  globals.health = FULL_HEALTH;
  globals.bombs = Math.max(globals.bombs, globals.bombsPerLife);
  globals.safeTicks = SAFE_TICKS.newLife;
  placePlayer(world);
}

/** Swept, since either may move further in a tick than the enemy is wide. */
function touches(world: Abyss, row: number): boolean {
  const { player } = world;
  const { enemies } = world.tables;
  const x = enemies.x[row] - player.x;
  const y = enemies.y[row] - player.y;
  const dx = enemies.dx[row] - player.dx;
  const dy = enemies.dy[row] - player.dy;
  const back = Math.max(0, Math.min(1, (x * dx + y * dy) / (dx * dx + dy * dy + 1e-9)));
  const nearestX = x - back * dx;
  const nearestY = y - back * dy;
  const reach = enemies.radius[row] + shipOf(world).hitRadius;
  return nearestX * nearestX + nearestY * nearestY < reach * reach;
}

export function isHarmful(world: Abyss, row: number): boolean {
  const { enemies } = world.tables;
  return enemies.alive[row] === 1 && enemies.intangible[row] === 0 && typeOf(world, row).damage > 0;
}

function collide(world: Abyss): void {
  const { player } = world;
  if (player.touching > 0) {
    if (world.bullets.get(player.touchedBy, "length") === 0) world.bullets.vanish(player.touchedBy);
    hurtPlayer(world, BULLET_DAMAGE);
    return;
  }
  for (let row = 0; row < world.tables.enemies.count; row++) {
    if (!touches(world, row) || !isHarmful(world, row)) continue;
    hurtPlayer(world, typeOf(world, row).damage);
    hurtEnemy(world, row, RAMMING_DAMAGE);
    return;
  }
}

/** Call after `advance`, with the bullets that it grazed. */
export function settlePlayer(world: Abyss, grazes: number): void {
  const { globals, player } = world;
  if (grazes > 0) {
    earn(world, "pointsFromGrazes", grazes * POINTS_FOR_A_GRAZE);
    world.effects.burst(player.x, player.y, BURSTS.graze);
    world.effects.emit(AbyssEvent.graze, player.x, player.y, grazes);
  }
  if (globals.safeTicks > 0) globals.safeTicks--;
  if (globals.graceTicks > 0 && --globals.graceTicks === 0) loseLife(world);
  else if (player.hitRadius > 0) collide(world);
  updateShield(world);
}
