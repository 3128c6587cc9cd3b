import { FIRST_GAME_EVENT } from "../engine/game.ts";

/** Apart from the rules, so that the page can know them without downloading the compilers. */
export const ArenaEvent = {
  hit: FIRST_GAME_EVENT,
  graze: FIRST_GAME_EVENT + 1,
  restart: FIRST_GAME_EVENT + 2,
} as const;
