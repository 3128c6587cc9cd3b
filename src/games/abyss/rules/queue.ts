/** Runs the wave's queue of timed actions. */

import { startShooting } from "./attacks.ts";
import { introduceBoss } from "./boss.ts";
import { appear, leave, startMove } from "./enemies.ts";
import type { Action } from "./level/content.ts";
import { type Abyss, typeOf, waveOf } from "./state.ts";

/** The row of the object that acts, or -1 if it is dead or gone. */
function actorOf(world: Abyss, action: Action): number {
  const { enemies } = world.tables;
  for (let row = 0; row < enemies.count; row++) {
    if (enemies.object[row] === action.object && enemies.alive[row] === 1) return row;
  }
  return -1;
}

function perform(world: Abyss, action: Action, row: number): void {
  world.tables.enemies.actionsLeft[row] = action.following;
  if (action.kind === "move") startMove(world, row, action.points, action.ticks, action.ease);
  else if (action.kind === "shoot") startShooting(world, row, action.attack);
  else if (action.kind === "leave") leave(world, row, action.angle);
  else if (typeOf(world, row).phases.length > 0) introduceBoss(world, row);
}

/** A dead object's actions are dropped as they reach the head of the queue, due or not. */
export function runQueue(world: Abyss): void {
  const { globals } = world;
  const { queue } = waveOf(world);
  for (; globals.nextAction < queue.length; globals.nextAction++) {
    const action = queue[globals.nextAction];
    const appearing = action.kind === "appear";
    const row = appearing ? -1 : actorOf(world, action);
    if (!appearing && row < 0) continue;
    if (action.at > globals.waveTick) break;
    const { object, type, points, ticks } = action;
    perform(world, action, appearing ? appear(world, object, type, points[0], points[1], ticks) : row);
  }
  globals.waveTick++;
}

export function isWaveOver(world: Abyss): boolean {
  return world.tables.enemies.count === 0 && world.globals.nextAction === waveOf(world).queue.length;
}
