/** What passes between the page and the rules: orders one way, events the other. */
import { type Command, FIRST_GAME_EVENT } from "../../../api/game.ts";

export const Order = {
  build: 1,
  upgrade: 2,
  sell: 3,
  retarget: 4,
  cast: 5,
  finish: 6,
  callWave: 7,
  unsell: 8,
} as const;

/** Towers are named by their ids, forms and targetings by their indexes, and spells by their slots from 0 to 3. */
export const orders = {
  build: (form: number, x: number, y: number): Command => [Order.build, form, Math.round(x), Math.round(y)],
  upgrade: (tower: number): Command => [Order.upgrade, tower, 0, 0],
  sell: (tower: number): Command => [Order.sell, tower, 0, 0],
  /** Buys a sold tower back for its refund, if its place is still free. */
  unsell: (tower: number): Command => [Order.unsell, tower, 0, 0],
  retarget: (tower: number, targeting: number): Command => [Order.retarget, tower, targeting, 0],
  cast: (slot: number, x: number, y: number): Command => [Order.cast, slot, Math.round(x), Math.round(y)],
  /** It names the wave, so that an order given twice starts only one. */
  callWave: (wave: number): Command => [Order.callWave, wave, 0, 0],
  /** Ends a run whose map is already won. */
  finish: (): Command => [Order.finish, 0, 0, 0],
};

export const PerimeterEvent = {
  /** The value is the tower's form. */
  fired: FIRST_GAME_EVENT,
  /** The value is the creep's kind. At most one a tick, apart from bosses. */
  popped: FIRST_GAME_EVENT + 1,
  bossPopped: FIRST_GAME_EVENT + 2,
  blast: FIRST_GAME_EVENT + 3,
  slowed: FIRST_GAME_EVENT + 4,
  baseHurt: FIRST_GAME_EVENT + 5,
  built: FIRST_GAME_EVENT + 6,
  upgraded: FIRST_GAME_EVENT + 7,
  sold: FIRST_GAME_EVENT + 8,
  /** The value is `slot + SPELLS_PER_FACTION × outcome`. */
  cast: FIRST_GAME_EVENT + 9,
  /** The value is the wave. */
  waveBegan: FIRST_GAME_EVENT + 10,
  rammed: FIRST_GAME_EVENT + 11,
  /** The winning wave has been cleared. The value is the rating. */
  mapWon: FIRST_GAME_EVENT + 12,
} as const;
