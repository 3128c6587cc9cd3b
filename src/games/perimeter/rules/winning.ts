/** When a map is won, and how well. */
import { LAST_WAVE, WINNING_WAVE } from "./data/waves.ts";
import { PerimeterEvent } from "./messages.ts";
import type { PerimeterWorld, Rules } from "./state.ts";
import { hasAllEntered } from "./waves.ts";

/** The most health that creeps may have taken, for two stars. Three stars allow none. */
export const LEAKS_FOR_TWO_STARS = 50;
export const MOST_STARS = 3;

/** A map that was won stays won, however the waves after it end. */
export function hasWon({ clearsToWin }: Rules, { wave, stars }: { wave: number; stars: number }): boolean {
  return clearsToWin ? stars > 0 : wave >= WINNING_WAVE;
}

export function judge(world: PerimeterWorld): void {
  const { globals, data } = world;
  if (globals.health <= 0) {
    globals.health = 0;
    world.outcome = hasWon(data, globals) ? "won" : "lost";
    return;
  }
  if (world.tables.creeps.count > 0 || !hasAllEntered(world)) return;
  if (globals.wave === LAST_WAVE) world.outcome = "won";
  if (globals.wave === WINNING_WAVE && data.clearsToWin && globals.stars === 0) {
    globals.stars = globals.leaked === 0 ? MOST_STARS : globals.leaked <= LEAKS_FOR_TWO_STARS ? 2 : 1;
    world.effects.emit(PerimeterEvent.mapWon, data.map.base.x, data.map.base.y, globals.stars);
  }
}
