import type { Amounts } from "./data/fields.ts";
import { BURSTS } from "./draw/bursts.ts";
import { PerimeterEvent } from "./messages.ts";
import type { PerimeterWorld } from "./state.ts";

export const HURT_TICKS = 18;

export interface Purse {
  readonly points: number;
  readonly lines: number;
  readonly polygons: number;
}

export function canAfford(purse: Purse, cost: Amounts): boolean {
  return purse.points >= cost[0] && purse.lines >= cost[1] && purse.polygons >= cost[2];
}

/** A loss takes only what there is. */
export function gain({ globals }: PerimeterWorld, amounts: Amounts, times = 1): void {
  globals.points = Math.max(0, globals.points + times * amounts[0]);
  globals.lines = Math.max(0, globals.lines + times * amounts[1]);
  globals.polygons = Math.max(0, globals.polygons + times * amounts[2]);
}

/** Returns whether it was paid. Sandbox pays for everything. */
export function pay(world: PerimeterWorld, cost: Amounts): boolean {
  if (world.data.sandbox) return true;
  if (!canAfford(world.globals, cost)) return false;
  gain(world, cost, -1);
  return true;
}

export function changeHealth({ globals, effects, data }: PerimeterWorld, change: number): void {
  if (change === 0) return;
  const { x, y } = data.map.base;
  globals.health += change;
  if (change > 0) {
    effects.burst(x, y, BURSTS.healed);
  } else if (globals.hurtTicks < HURT_TICKS - 3) {
    globals.hurtTicks = HURT_TICKS;
    effects.burst(x, y, BURSTS.baseHurt);
    effects.emit(PerimeterEvent.baseHurt, x, y);
  }
}
