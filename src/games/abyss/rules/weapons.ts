/** The ship's shot and bomb patterns, and what their bullets do. */
import { Button, type Handle, rulesVersion } from "../../../api/game.ts";
import { fireBuiltInGuns, steerDarts } from "./built-in-guns.ts";
import { BURSTS } from "./bursts.ts";
import { canBeHurt, hurtEnemy } from "./enemies.ts";
import { NO_PATTERN, NO_REACTIONS } from "./level/content.ts";
import { AbyssEvent } from "./protocol.ts";
import { type Abyss, ownColorOf, shipOf } from "./state.ts";

const SHOT_SOUND_PERIOD = 4;
const BUILT_IN_BOMB_DAMAGE = 400;
/** With no enemy, a ship's patterns aim this far straight up. */
const FAR_PX = 10_000;

/** Under rules 1, the two ships' guns and bombs are built in. */
const shipsArePatterns = (world: Abyss): boolean => rulesVersion(world.scenario) >= 2;

const isFiring = ({ globals }: Abyss): boolean => (globals.buttons & Button.fire) !== 0 && globals.health > 0;
const isFocused = ({ globals }: Abyss): boolean => (globals.buttons & Button.focus) !== 0;

export const bombDamageOf = (world: Abyss): number =>
  shipsArePatterns(world) ? shipOf(world).bombDamage : BUILT_IN_BOMB_DAMAGE;

function startOnShip(world: Abyss, pattern: number): Handle {
  const params = { firing: Number(isFiring(world)), focus: Number(isFocused(world)), power: world.globals.power };
  return world.patterns.start(pattern, world.player.x, world.player.y, undefined, {
    friendly: true,
    params,
    payload: NO_REACTIONS,
  });
}

export function startBombPattern(world: Abyss): void {
  const { globals } = world;
  const { bomb, bombTicks } = shipOf(world);
  if (!shipsArePatterns(world) || bomb === NO_PATTERN) return;
  if (globals.bombPatternTicks > 0) world.bullets.vanish(globals.bombEmitter);
  globals.bombEmitter = startOnShip(world, bomb);
  globals.bombPatternTicks = bombTicks;
}

function nearestEnemy(world: Abyss): number {
  const { x, y, count } = world.tables.enemies;
  let nearest = -1;
  let least = Number.POSITIVE_INFINITY;
  for (let row = 0; row < count; row++) {
    const dx = x[row] - world.player.x;
    const dy = y[row] - world.player.y;
    if (dx * dx + dy * dy >= least || !canBeHurt(world, row)) continue;
    least = dx * dx + dy * dy;
    nearest = row;
  }
  return nearest;
}

function aimAtNearestEnemy(world: Abyss): void {
  const { x, y } = world.tables.enemies;
  const row = nearestEnemy(world);
  world.patterns.aimAt(row < 0 ? world.player.x : x[row], row < 0 ? -FAR_PX : y[row]);
}

function inform(world: Abyss, emitter: Handle): void {
  const { patterns, bullets, player } = world;
  bullets.set(emitter, "x", player.x);
  bullets.set(emitter, "y", player.y);
  patterns.setParam(emitter, "firing", Number(isFiring(world)));
  patterns.setParam(emitter, "focus", Number(isFocused(world)));
  patterns.setParam(emitter, "power", world.globals.power);
}

/** Call before `advance`, once the ship and the enemies have moved. */
export function armShip(world: Abyss): void {
  const { globals } = world;
  if (!shipsArePatterns(world)) return;
  const ship = shipOf(world);
  aimAtNearestEnemy(world);
  if (globals.shotEmitter === 0) globals.shotEmitter = startOnShip(world, ship.shot);
  inform(world, globals.shotEmitter);
  if (globals.bombPatternTicks > 0) {
    inform(world, globals.bombEmitter);
    if (--globals.bombPatternTicks === 0) world.bullets.vanish(globals.bombEmitter);
  }
  if (globals.gunReload > 0) globals.gunReload--;
  if (globals.gunReload > 0 || !isFiring(world) || ship.silent) return;
  globals.gunReload = SHOT_SOUND_PERIOD;
  world.effects.emit(AbyssEvent.playerShot, world.player.x, world.player.y);
}

/** Call after `advance`, with the enemies in the spatial hash. */
export function guideShots(world: Abyss): void {
  if (!shipsArePatterns(world)) steerDarts(world);
}

/** Call once the tick's hits on the player are settled. */
export function fireGuns(world: Abyss): void {
  if (!shipsArePatterns(world)) fireBuiltInGuns(world);
}

/** Needs the enemies in the spatial hash. A shot is spent on the first enemy; a beam hurts all along it, every tick. */
export function landShots(world: Abyss): void {
  const { bullets, space } = world;
  const { x, y } = world.tables.enemies;
  const fromPatterns = shipsArePatterns(world);
  const contacts = space.hitShots();
  let landed = bullets.shotDown > 0;
  for (let i = 0; i < contacts; i++) {
    const shot = space.contactShot[i];
    const row = space.contactRow[i];
    if (!bullets.isAlive(shot) || !canBeHurt(world, row)) continue;
    const damage = fromPatterns ? bullets.get(shot, "damage") : bullets.payload(shot);
    if (!(damage > 0)) continue;
    const isBeam = bullets.get(shot, "length") > 0;
    const atX = isBeam ? x[row] : bullets.get(shot, "x");
    const atY = isBeam ? y[row] : bullets.get(shot, "y");
    world.effects.burst(atX, atY, BURSTS.impact, ownColorOf(world));
    hurtEnemy(world, row, damage);
    if (!isBeam) bullets.vanish(shot);
    landed = true;
  }
  if (landed) world.effects.emit(AbyssEvent.enemyHit, world.player.x, 0);
}
