import type { Game } from "../engine/game.ts";

/** Makes this worker run these games for `mount`. */
export function serve(_games: readonly Game[]): void {
  throw new Error("The runtime is not available.");
}
