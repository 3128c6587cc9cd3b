/** What a frame tells the page about a run: written in the worker, read on the main thread. */
import type { Pen } from "../../../api/game.ts";
import { SPELLS_PER_FACTION } from "./data/spells.ts";
import { FORMS, type Form } from "./data/towers.ts";
import { globals, MAX_TOWERS, type PerimeterWorld } from "./state.ts";

const TOWERS_AT = 3 + 2 * SPELLS_PER_FACTION;
const NUMBERS_PER_TOWER = 8;
export const HUD_LENGTH = TOWERS_AT + NUMBERS_PER_TOWER * MAX_TOWERS;

export function writeHud({ tables: { towers, creeps, cooldowns, overlaps } }: PerimeterWorld, pen: Pen): void {
  let standing = 0;
  for (let row = 0; row < towers.count; row++) standing += towers.alive[row];
  pen.hud(creeps.count);
  pen.hud(standing);
  pen.hud(overlaps.count);
  for (let slot = 0; slot < SPELLS_PER_FACTION; slot++) {
    pen.hud(cooldowns.left[slot]);
    pen.hud(cooldowns.total[slot]);
  }
  for (let row = 0; row < towers.count; row++) {
    if (!towers.alive[row]) continue;
    pen.hud(towers.id[row]);
    pen.hud(towers.form[row]);
    pen.hud(towers.targeting[row]);
    pen.hud(towers.homeX[row]);
    pen.hud(towers.homeY[row]);
    pen.hud(towers.x[row] | 0);
    pen.hud(towers.y[row] | 0);
    pen.hud(towers.pops[row]);
  }
}

export interface TowerView {
  readonly id: number;
  readonly form: Form;
  readonly targeting: number;
  readonly homeX: number;
  readonly homeY: number;
  readonly x: number;
  readonly y: number;
  readonly pops: number;
}

export interface View extends Readonly<typeof globals> {
  readonly creeps: number;
  /** The earlier waves that are still entering. */
  readonly overlaps: number;
  readonly cooldowns: readonly { readonly left: number; readonly total: number }[];
  readonly towers: readonly TowerView[];
}

export function readView({ globals: values, hud }: { globals: Float64Array; hud: Float64Array }): View {
  const named = { ...globals };
  (Object.keys(globals) as (keyof typeof globals)[]).forEach((name, index) => {
    named[name] = values[index];
  });
  return {
    ...named,
    creeps: hud[0],
    overlaps: hud[2],
    cooldowns: Array.from({ length: SPELLS_PER_FACTION }, (_, slot) => ({
      left: hud[3 + 2 * slot],
      total: hud[4 + 2 * slot],
    })),
    towers: Array.from({ length: hud[1] }, (_, index) => {
      const at = TOWERS_AT + index * NUMBERS_PER_TOWER;
      const [id, form, targeting, homeX, homeY, x, y, pops] = hud.subarray(at, at + NUMBERS_PER_TOWER);
      return { id, form: FORMS[form], targeting, homeX, homeY, x, y, pops };
    }),
  };
}
