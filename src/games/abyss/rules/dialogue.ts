/** The lines said before a wave. The wave waits until the page has ordered the last one away. */
import type { Command } from "../../../api/game.ts";
import { turnBulletsIntoPoints } from "./drops.ts";
import { Order } from "./protocol.ts";
import { type Abyss, waveOf } from "./state.ts";

/** Any key goes on, so the player first gets time to stop dodging. */
const CALM_TICKS = 45;
/** The bomb key skips a dialogue, and that press must not also bomb. */
const BOMB_LOCK_TICKS = 20;

export const isTalking = ({ globals }: Abyss): boolean => globals.line >= 0 || globals.dialogueDelay > 0;

/** Call as a wave starts. */
export function openDialogue(world: Abyss): void {
  const { globals } = world;
  if (world.scenario.options?.dialogue !== 1 || waveOf(world).dialogue.length === 0) return;
  if (world.tick === 0) {
    globals.line = 0;
    return;
  }
  turnBulletsIntoPoints(world);
  globals.dialogueDelay = CALM_TICKS;
}

export function awaitDialogue({ globals }: Abyss): void {
  if (globals.dialogueDelay > 0 && --globals.dialogueDelay === 0) globals.line = 0;
}

export function obey(world: Abyss, [order]: Command): void {
  const { globals } = world;
  if (globals.line < 0 || (order !== Order.nextLine && order !== Order.skipDialogue)) return;
  if (order === Order.nextLine && ++globals.line < waveOf(world).dialogue.length) return;
  globals.line = -1;
  globals.bombLockTicks = BOMB_LOCK_TICKS;
}
