import { atan2 } from "../../../api/game.ts";
import { hitCreepFrom } from "./creeps.ts";
import { FORMS, type Form, TARGETINGS, TOWER_SIZE } from "./data/towers.ts";
import { BURSTS } from "./draw/bursts.ts";
import { PerimeterEvent } from "./messages.ts";
import { fireAt, fireVolley } from "./shots.ts";
import { CREEP_LAYER, type PerimeterWorld } from "./state.ts";

const TURN_DEGREES_PER_TICK = 18;
/** A tower that is still reloading only watches its target, so it need not look for the best one on every tick. */
const TICKS_BETWEEN_LOOKS = 8;
const LONG_AGO = 1000;

/** Returns the new row, or -1 if there are too many towers. */
export function addTower({ tables: { towers } }: PerimeterWorld, form: number, x: number, y: number): number {
  const row = towers.add();
  if (row < 0) return row;
  towers.x[row] = towers.homeX[row] = x;
  towers.y[row] = towers.homeY[row] = y;
  towers.radius[row] = TOWER_SIZE / 2;
  towers.form[row] = form;
  towers.facing[row] = -90;
  towers.sinceAttack[row] = LONG_AGO;
  return row;
}

/** The row of the creep that the tower's targeting picks, or -1. */
function bestTarget({ tables: { towers, creeps }, space, field }: PerimeterWorld, row: number, form: Form): number {
  const range = Math.min(form.range, 2 * (field.width + field.height));
  const targeting = TARGETINGS[towers.targeting[row]];
  if (targeting === "closest") return space.nearest(towers.x[row], towers.y[row], range, CREEP_LAYER);
  const sign = targeting === "first" ? 1 : -1;
  const inRange = space.within(towers.x[row], towers.y[row], range, CREEP_LAYER);
  let best = -1;
  for (let i = 0; i < inRange; i++) {
    const creep = space.found[i];
    if (best < 0 || sign * creeps.distanceToBase[creep] < sign * creeps.distanceToBase[best]) best = creep;
  }
  return best;
}

function currentTarget(world: PerimeterWorld, row: number, form: Form): number {
  const { towers, creeps } = world.tables;
  const isReady = (form.shot && towers.reload[row] === 0) || (form.ram && towers.ramReload[row] === 0);
  if (!isReady && (world.tick + towers.id[row]) % TICKS_BETWEEN_LOOKS !== 0) {
    return towers.target[row] === 0 ? -1 : creeps.rowOf(towers.target[row]);
  }
  const target = bestTarget(world, row, form);
  towers.target[row] = target < 0 ? 0 : creeps.id[target];
  return target;
}

function aimAndFire(world: PerimeterWorld, row: number, form: Form, target: number): void {
  const { towers, creeps } = world.tables;
  const angle = atan2(creeps.y[target] - towers.y[row], creeps.x[target] - towers.x[row]);
  if (!form.shot || towers.reload[row] > 0) {
    const turn = ((angle - towers.facing[row] + 900) % 360) - 180;
    const limited = Math.min(TURN_DEGREES_PER_TICK, Math.max(-TURN_DEGREES_PER_TICK, turn));
    towers.facing[row] = (towers.facing[row] + limited) % 360;
    return;
  }
  towers.facing[row] = angle;
  fireAt(world, row, form.shot, target);
  towers.reload[row] = form.reload;
  towers.sinceAttack[row] = 0;
  if (form.burst && ++towers.shotsInBurst[row] === form.burst.shots) {
    towers.shotsInBurst[row] = 0;
    towers.reload[row] = form.burst.rest;
  }
  world.effects.emit(PerimeterEvent.fired, towers.homeX[row], towers.homeY[row], form.index);
}

function drive(world: PerimeterWorld, row: number, { ram, reload }: Form, target: number): void {
  if (!ram) return;
  const { effects } = world;
  const { towers, creeps } = world.tables;
  const isChasing = target >= 0 && towers.ramReload[row] === 0;
  const toX = (isChasing ? creeps.x[target] : towers.homeX[row]) - towers.x[row];
  const toY = (isChasing ? creeps.y[target] : towers.homeY[row]) - towers.y[row];
  const share = Math.min(1, (isChasing ? ram.chase : ram.home) / Math.sqrt(toX * toX + toY * toY));
  towers.dx[row] = toX * share;
  towers.dy[row] = toY * share;
  towers.x[row] += towers.dx[row];
  towers.y[row] += towers.dy[row];
  if (!isChasing || Math.max(Math.abs(toX), Math.abs(toY)) * (1 - share) > TOWER_SIZE / 2) return;
  hitCreepFrom(world, target, towers.id[row]);
  towers.ramReload[row] = reload;
  effects.burst(creeps.x[target], creeps.y[target], BURSTS.impact);
  effects.emit(PerimeterEvent.rammed, creeps.x[target], creeps.y[target]);
}

function burn(world: PerimeterWorld, row: number, form: Form, pulses: readonly number[]): void {
  const { space, effects } = world;
  const { towers } = world.tables;
  const x = towers.homeX[row];
  const y = towers.homeY[row];
  if (towers.reload[row] === 0 && space.nearest(x, y, form.range, CREEP_LAYER) >= 0) {
    towers.reload[row] = form.reload;
    towers.sinceAttack[row] = 0;
    effects.emit(PerimeterEvent.fired, x, y, form.index);
  }
  if (!pulses.includes(towers.sinceAttack[row])) return;
  const inRange = space.within(x, y, form.range, CREEP_LAYER);
  for (let i = 0; i < inRange; i++) hitCreepFrom(world, space.found[i], towers.id[row]);
  effects.burst(x, y, BURSTS.flameRing);
  effects.burst(x, y, BURSTS.flames);
}

/** The creeps must be in the spatial hash. */
export function runTowers(world: PerimeterWorld): void {
  const { towers } = world.tables;
  for (let row = 0; row < towers.count; row++) {
    if (!towers.alive[row]) continue;
    const form = FORMS[towers.form[row]];
    if (towers.reload[row] > 0) towers.reload[row]--;
    if (towers.ramReload[row] > 0) towers.ramReload[row]--;
    if (towers.sinceAttack[row] < LONG_AGO) towers.sinceAttack[row]++;
    if (form.aims) {
      const target = currentTarget(world, row, form);
      if (target >= 0) aimAndFire(world, row, form, target);
      drive(world, row, form, target);
    } else if (form.pulses) {
      burn(world, row, form, form.pulses);
    } else if (form.volley && (world.tick + towers.id[row]) % form.reload === 0) {
      // Taking turns by id spreads the births evenly over the ticks.
      fireVolley(world, row, form.volley);
      towers.sinceAttack[row] = 0;
    }
  }
}
