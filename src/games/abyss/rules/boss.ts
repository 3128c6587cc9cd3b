/** A boss swims to each phase's starting place, and from there goes wherever the phase's pattern moves `self`. */

import { startShooting, stopShooting } from "./attacks.ts";
import { EXPLOSIONS, explode } from "./bursts.ts";
import { leaveDrops, turnBulletsIntoPoints } from "./drops.ts";
import { dismiss, dismissSpawned, leave, startMove } from "./enemies.ts";
import type { Phase } from "./level/content.ts";
import { MOVE_EASES } from "./level/schema.ts";
import { AbyssEvent, Alone, Banner, PhaseEnd } from "./protocol.ts";
import { type Abyss, BossStatus, earn, Status, shake, showBanner, typeOf } from "./state.ts";

const TICKS_BETWEEN_PHASES = 100;
export const SINKING_TICKS = 100;
const SMOOTH = MOVE_EASES.indexOf("inOut");

const phaseOf = (world: Abyss, row: number): Phase => typeOf(world, row).phases[world.globals.phase];

function approach(world: Abyss, row: number, phase: number, ticks: number): void {
  const { globals } = world;
  globals.bossStatus = BossStatus.approaching;
  globals.bossTicksLeft = ticks;
  globals.phase = phase;
  const next = phaseOf(world, row);
  globals.bossHealth = 1;
  globals.phaseTicksLeft = next.ticks;
  globals.phaseBonus = next.bonus;
  world.tables.enemies.intangible[row] = 1;
  startMove(world, row, [next.x, next.y], ticks, SMOOTH);
}

export function introduceBoss(world: Abyss, row: number): void {
  const { globals } = world;
  const { phases, entrance } = typeOf(world, row);
  globals.bossId = world.tables.enemies.id[row];
  approach(world, row, Math.min(globals.firstPhase, phases.length - 1), entrance);
  if (globals.banner !== Banner.level) showBanner(world, Banner.warning, entrance);
  world.effects.emit(AbyssEvent.bossWarning, world.field.width / 2, 0);
}

function startPhase(world: Abyss, row: number): void {
  const { globals } = world;
  const { enemies } = world.tables;
  const phase = phaseOf(world, row);
  globals.bossStatus = BossStatus.attacking;
  globals.flawless = 1;
  globals.stainColor = typeOf(world, row).sprite.color;
  globals.phaseIsCalledOff = 0;
  enemies.health[row] = phase.health;
  enemies.intangible[row] = 0;
  startShooting(world, row, phase.attack);
  if (globals.banner !== Banner.level) showBanner(world, Banner.phase, 105);
  world.effects.emit(AbyssEvent.phaseStart, enemies.x[row], enemies.y[row]);
}

function tallyPhase(world: Abyss, phase: Phase, beaten: boolean): void {
  const { globals } = world;
  earn(world, "pointsFromPhases", globals.phaseBonus);
  globals.phasesFought++;
  globals.phasesFlawless += globals.flawless;
  globals.lastPhaseTicks = phase.ticks - globals.phaseTicksLeft;
  if (!beaten) globals.lastPhaseEnd = PhaseEnd.timedOut;
  else globals.lastPhaseEnd = globals.phaseTicksLeft === 0 && phase.health === 0 ? PhaseEnd.outlasted : PhaseEnd.beaten;
}

function endPhase(world: Abyss, row: number, beaten: boolean): void {
  const { globals } = world;
  const { enemies } = world.tables;
  const type = typeOf(world, row);
  const x = enemies.x[row];
  const y = enemies.y[row];
  stopShooting(world, row);
  turnBulletsIntoPoints(world);
  dismissSpawned(world);
  tallyPhase(world, phaseOf(world, row), beaten);
  const banner = globals.flawless === 1 ? Banner.bonus : Banner.bonusFailed;
  showBanner(world, banner, TICKS_BETWEEN_PHASES, globals.phaseBonus);
  world.effects.emit(AbyssEvent.phaseEnd, x, y, globals.phaseBonus);
  if (beaten) {
    leaveDrops(world, phaseOf(world, row).drops, x, y);
    explode(world, x, y, EXPLOSIONS.large, type.sprite.color);
    shake(world, 6);
  }
  if (globals.alone === Alone.phase && globals.status === Status.fighting) {
    globals.bossStatus = BossStatus.absent;
    globals.status = Status.practiceOver;
    globals.statusTick = 0;
    return;
  }
  if (globals.phase + 1 < type.phases.length) {
    approach(world, row, globals.phase + 1, TICKS_BETWEEN_PHASES);
    return;
  }
  enemies.intangible[row] = 1;
  globals.phase = -1;
  globals.phaseTicksLeft = 0;
  globals.phaseBonus = 0;
  globals.bossStatus = beaten ? BossStatus.sinking : BossStatus.absent;
  globals.bossTicksLeft = SINKING_TICKS;
  if (beaten) startMove(world, row, [x, y + 30], SINKING_TICKS, SMOOTH);
  else leave(world, row, -90);
}

function attack(world: Abyss, row: number): void {
  const { globals } = world;
  const phase = phaseOf(world, row);
  const outlasting = phase.health === 0;
  const ticksLeft = --globals.phaseTicksLeft;
  const timeLeft = ticksLeft / phase.ticks;
  globals.bossHealth = outlasting ? timeLeft : Math.max(0, world.tables.enemies.health[row] / phase.health);
  // Haste pays: the bonus shrinks to half by the time limit.
  globals.phaseBonus = globals.flawless * Math.round(outlasting ? phase.bonus : (phase.bonus * (1 + timeLeft)) / 2);
  const beaten = globals.bossHealth === 0 || globals.phaseIsCalledOff === 1;
  if (beaten || ticksLeft === 0) endPhase(world, row, beaten);
  else if (ticksLeft <= 300 && ticksLeft % 60 === 0) world.effects.emit(AbyssEvent.countdown, 0, 0, ticksLeft / 60);
}

function sink(world: Abyss, row: number): void {
  const { globals } = world;
  const type = typeOf(world, row);
  const x = world.tables.enemies.x[row];
  const y = world.tables.enemies.y[row];
  if (--globals.bossTicksLeft > 0) {
    if (globals.bossTicksLeft % 9 !== 0) return;
    const offsetX = (world.random() - 0.5) * type.sprite.width * 0.6;
    const offsetY = (world.random() - 0.5) * type.sprite.height * 0.6;
    explode(world, x + offsetX, y + offsetY, EXPLOSIONS.medium, type.sprite.color);
    world.effects.emit(AbyssEvent.enemyDown, x, y, 20);
    shake(world, 3);
    return;
  }
  earn(world, "pointsFromEnemies", type.score);
  leaveDrops(world, type.drops, x, y);
  explode(world, x, y, EXPLOSIONS.huge, type.sprite.color);
  shake(world, 14);
  world.effects.emit(AbyssEvent.bossDown, x, y);
  globals.bossStatus = BossStatus.absent;
  dismiss(world, row);
}

/** Call after `advance`, which has moved the emitter. */
export function followBossEmitter(world: Abyss): void {
  if (world.globals.bossStatus !== BossStatus.attacking) return;
  const { enemies } = world.tables;
  const row = enemies.rowOf(world.globals.bossId);
  if (!world.bullets.isAlive(enemies.emitter[row])) return;
  const x = world.bullets.get(enemies.emitter[row], "x");
  const y = world.bullets.get(enemies.emitter[row], "y");
  enemies.dx[row] = x - enemies.x[row];
  enemies.dy[row] = y - enemies.y[row];
  enemies.x[row] = x;
  enemies.y[row] = y;
}

export function directBoss(world: Abyss): void {
  const { globals } = world;
  if (globals.bossStatus === BossStatus.absent) return;
  const row = world.tables.enemies.rowOf(globals.bossId);
  if (globals.bossStatus === BossStatus.attacking) attack(world, row);
  else if (globals.bossStatus === BossStatus.sinking) sink(world, row);
  else if (--globals.bossTicksLeft === 0) startPhase(world, row);
}
