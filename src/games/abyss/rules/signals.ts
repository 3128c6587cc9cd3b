/** Does what a level's `on` says when a pattern signals. */
import { atan2 } from "../../../api/game.ts";
import { startShooting } from "./attacks.ts";
import { leaveDrops } from "./drops.ts";
import { appear, SPAWNED } from "./enemies.ts";
import { NO_PATTERN, type Spawn } from "./level/content.ts";
import { type Abyss, BossStatus, earn, levelOf, Status, shake } from "./state.ts";

/** Enemies that signals have spawned, alive at once. */
export const MAX_SPAWNED = 256;
const SHAKE_PX = { usual: 6, most: 40 };
const MOST_POINTS = 1e9;

function countSpawned({ tables: { enemies } }: Abyss): number {
  let spawned = 0;
  for (let row = 0; row < enemies.count; row++) if (enemies.object[row] === SPAWNED) spawned++;
  return spawned;
}

function spawn(world: Abyss, { type, velocity, ticks = 0, angle }: Spawn, x: number, y: number): void {
  const { enemies } = world.tables;
  const { attack } = levelOf(world).types[type];
  const row = appear(world, SPAWNED, type, x, y, ticks);
  enemies.drifting[row] = Number(velocity[0] !== 0 || velocity[1] !== 0);
  enemies.dx[row] = velocity[0];
  enemies.dy[row] = velocity[1];
  if (enemies.drifting[row] === 1) enemies.heading[row] = atan2(velocity[1], velocity[0]);
  enemies.leaveAngle[row] = angle;
  if (levelOf(world).attacks[attack].pattern !== NO_PATTERN) startShooting(world, row, attack);
}

/** Call after `advance`. */
export function answerSignals(world: Abyss): void {
  const { globals } = world;
  const { signals } = world.patterns;
  if (signals.length === 0 || globals.status !== Status.fighting) return;
  let room = MAX_SPAWNED - countSpawned(world);
  for (const { name, value, x, y, payload } of signals) {
    // A run's payload is the index of its reactions, so its bullets are still answered after their enemy has died.
    const reaction = levelOf(world).reactions[payload]?.get(name);
    if (reaction === undefined) continue;
    if (reaction.do === "drop") leaveDrops(world, reaction.drops, x, y);
    else if (reaction.do === "shake") shake(world, reaction.px ?? Math.min(SHAKE_PX.most, value || SHAKE_PX.usual));
    else if (reaction.do === "endPhase") globals.phaseIsCalledOff = Number(globals.bossStatus === BossStatus.attacking);
    else if (reaction.do === "score") {
      earn(world, "pointsFromEnemies", reaction.points ?? Math.round(Math.max(0, Math.min(MOST_POINTS, value))));
    } else if (room-- > 0) spawn(world, reaction, x, y);
  }
}
