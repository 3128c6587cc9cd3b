import { CREEPS, type Creep } from "./data/creeps.ts";
import { BURSTS } from "./draw/bursts.ts";
import { changeHealth, gain } from "./economy.ts";
import type { Waypoints } from "./map.ts";
import { PerimeterEvent } from "./messages.ts";
import { AT_BASE, type PerimeterWorld } from "./state.ts";

type Creeps = PerimeterWorld["tables"]["creeps"];

const TURN_WITHIN_PX = 5;

function becomeKind({ tables: { creeps }, data }: PerimeterWorld, row: number, kind: number): void {
  creeps.kind[row] = kind;
  creeps.hitsLeft[row] = CREEPS[kind].hits;
  creeps.radius[row] = data.map.swarm?.creepRadius ?? CREEPS[kind].hitRadius;
  creeps.slowPercent[row] = creeps.slowTicks[row] = 0;
  creeps.hastePercent[row] = creeps.hasteTicks[row] = 0;
}

/** Puts a creep at the start of one of the map's paths. Returns its row, or -1 if the field is full. */
export function spawnCreep(world: PerimeterWorld, kind: number, path = 0, aside = 0): number {
  const { creeps } = world.tables;
  const { waypoints } = world.data.map;
  const row = creeps.add();
  if (row < 0) return row;
  const start = waypoints.starts[path];
  becomeKind(world, row, kind);
  creeps.aside[row] = aside;
  creeps.x[row] = waypoints.x[start] + aside * waypoints.asideX[start];
  creeps.y[row] = waypoints.y[start] + aside * waypoints.asideY[start];
  creeps.waypoint[row] = start + 1;
  creeps.distanceToBase[row] = waypoints.distanceToBase[start];
  return row;
}

/** Every hit is worth 1. What it pops stays on the field until `settleCreeps`, so one layer goes in a tick at most. */
export function hitCreep(creeps: Creeps, row: number): void {
  if (creeps.hitsLeft[row] > 0) creeps.hitsLeft[row]--;
}

/** A hit by the tower with this id, which gets the credit if it pops the creep. */
export function hitCreepFrom({ tables: { creeps, towers } }: PerimeterWorld, row: number, towerId: number): void {
  if (creeps.hitsLeft[row] === 1 && creeps.waypoint[row] !== AT_BASE) {
    const tower = towers.rowOf(towerId);
    if (tower >= 0) towers.pops[tower]++;
  }
  hitCreep(creeps, row);
}

export interface SpeedChange {
  readonly percent: number;
  readonly ticks: number;
}

export function slowCreep(creeps: Creeps, row: number, { percent, ticks }: SpeedChange): void {
  if (percent < creeps.slowPercent[row]) return;
  creeps.slowPercent[row] = percent;
  creeps.slowTicks[row] = ticks;
}

export function hastenCreep(creeps: Creeps, row: number, { percent, ticks }: SpeedChange): void {
  if (percent < creeps.hastePercent[row]) return;
  creeps.hastePercent[row] = percent;
  creeps.hasteTicks[row] = ticks;
}

/** One tick's walk. It works out the speed itself, since passing a fraction to a function may allocate. */
function walk(creeps: Creeps, row: number, waypoints: Waypoints): void {
  const next = creeps.waypoint[row];
  const pace = (100 - creeps.slowPercent[row]) * (100 + creeps.hastePercent[row]);
  const speed = (CREEPS[creeps.kind[row]].speed * pace) / 10_000;
  const toX = waypoints.x[next] + creeps.aside[row] * waypoints.asideX[next] - creeps.x[row];
  const toY = waypoints.y[next] + creeps.aside[row] * waypoints.asideY[next] - creeps.y[row];
  const distance = Math.sqrt(toX * toX + toY * toY);
  const share = distance > speed ? speed / distance : 1;
  creeps.dx[row] = toX * share;
  creeps.dy[row] = toY * share;
  creeps.x[row] += creeps.dx[row];
  creeps.y[row] += creeps.dy[row];
  const left = distance * (1 - share);
  creeps.distanceToBase[row] = left + waypoints.distanceToBase[next];
  if (left <= TURN_WITHIN_PX) creeps.waypoint[row] = waypoints.distanceToBase[next] === 0 ? AT_BASE : next + 1;
}

export function moveCreeps({ tables: { creeps }, data }: PerimeterWorld): void {
  const { count, waypoint, slowTicks, hasteTicks } = creeps;
  for (let row = 0; row < count; row++) {
    if (waypoint[row] === AT_BASE) {
      creeps.dx[row] = creeps.dy[row] = 0;
      hitCreep(creeps, row);
    } else {
      walk(creeps, row, data.map.waypoints);
    }
    if (slowTicks[row] > 0 && --slowTicks[row] === 0) creeps.slowPercent[row] = 0;
    if (hasteTicks[row] > 0 && --hasteTicks[row] === 0) creeps.hastePercent[row] = 0;
  }
}

function releaseBrood(world: PerimeterWorld, parent: number, { brood, broodSpacing }: Creep): void {
  const { creeps } = world.tables;
  for (let place = 0, behind = parent; place < brood.length; place++) {
    const row = spawnCreep(world, brood[place]);
    if (row < 0) return;
    creeps.x[row] = creeps.x[behind];
    creeps.y[row] = creeps.y[behind];
    creeps.aside[row] = creeps.aside[behind];
    creeps.waypoint[row] = creeps.waypoint[behind];
    creeps.distanceToBase[row] = creeps.distanceToBase[behind];
    const goal = creeps.distanceToBase[parent] - (place + 1) * broodSpacing;
    while (creeps.waypoint[row] !== AT_BASE && creeps.distanceToBase[row] > goal) {
      walk(creeps, row, world.data.map.waypoints);
    }
    behind = row;
  }
}

function reward(world: PerimeterWorld, creep: Creep): void {
  const { globals } = world;
  globals.pops++;
  world.score += creep.experience;
  if (globals.pops % (world.data.map.swarm?.payEvery ?? 1) !== 0) return;
  gain(world, creep.pays);
  globals.experience += creep.experience;
}

function leak(world: PerimeterWorld): void {
  world.globals.leaked++;
  changeHealth(world, -1);
}

function showPop({ tables: { creeps }, effects, data }: PerimeterWorld, row: number, withSound: boolean): void {
  const creep = CREEPS[creeps.kind[row]];
  // Whole numbers pass to a function without allocating.
  const x = creeps.x[row] | 0;
  const y = creeps.y[row] | 0;
  if (creep.shape === "spiral") {
    effects.burst(x, y, BURSTS.bossShards, creep.color);
    effects.burst(x, y, BURSTS.bossRing, creep.color);
    effects.emit(PerimeterEvent.bossPopped, x, y);
    return;
  }
  effects.burst(x, y, data.map.swarm ? BURSTS.swarmPop : BURSTS[creep.shape], creep.color);
  if (withSound) effects.emit(PerimeterEvent.popped, x, y, creeps.kind[row]);
}

/** Pays for what popped in this tick, or charges the base for it, and puts what was inside in its place. */
export function settleCreeps(world: PerimeterWorld): void {
  const { creeps } = world.tables;
  const { count, hitsLeft } = creeps;
  let isFirst = true;
  for (let row = 0; row < count; row++) {
    if (hitsLeft[row] > 0) continue;
    const creep = CREEPS[creeps.kind[row]];
    if (creeps.waypoint[row] === AT_BASE) leak(world);
    else reward(world, creep);
    showPop(world, row, isFirst);
    isFirst = false;
    if (creep.becomes >= 0) {
      becomeKind(world, row, creep.becomes);
    } else {
      releaseBrood(world, row, creep);
      creeps.remove(row);
    }
  }
}
