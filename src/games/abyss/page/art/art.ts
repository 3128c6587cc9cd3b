/** Abyss's pictures. Only the page imports this; the rules know them by number, through sprites.ts. */
import { SPRITES, type SpriteName } from "../../rules/sprites.ts";
import { BOSSES } from "./bosses.ts";
import { CREATURES } from "./creatures.ts";
import { MID_BOSSES } from "./mid-bosses.ts";
import { SCENERY } from "./scenery.ts";
import { SHIPS_AND_DROPS } from "./ships.ts";
import { type Drawing, picture } from "./svg.ts";

const DRAWINGS: Readonly<Record<SpriteName, Drawing>> = {
  ...CREATURES,
  ...MID_BOSSES,
  ...BOSSES,
  ...SHIPS_AND_DROPS,
  ...SCENERY,
};

function poseSvg(name: SpriteName, pose: number): string {
  const { width, height, poses } = SPRITES[name];
  return picture(width, height, DRAWINGS[name]((360 * pose) / poses));
}

export const abyssArt = {
  images: (Object.keys(SPRITES) as SpriteName[]).flatMap((name) => {
    const { width, height, frames } = SPRITES[name];
    return frames.map((_, pose) => ({
      width,
      height,
      // Drawn on demand, so that a menu pays only for the ships.
      get svg(): string {
        return poseSvg(name, pose);
      },
    }));
  }),
};
