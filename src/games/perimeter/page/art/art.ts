import { FAMILIES, FORMS } from "../../rules/data/towers.ts";
import { PAD_SIZE, PROP_SIZE, PROPS, TURRET_SIZE } from "../../rules/draw/sprites.ts";
import type { PerimeterMap } from "../../rules/map.ts";
import { groundOf } from "./ground.ts";
import { PROP_DRAWINGS } from "./props.ts";
import { type Picture, picture } from "./svg.ts";
import { PADS, TURRETS } from "./towers.ts";

/** In the order that `rules/draw/sprites.ts` numbers them. */
export const SPRITES: readonly Picture[] = [
  ...FAMILIES.map(({ id }) => picture(PAD_SIZE, PADS[id])),
  ...FORMS.map(({ family, tier }) => picture(TURRET_SIZE, TURRETS[family.id](tier))),
  ...PROPS.map((name) => picture(PROP_SIZE, PROP_DRAWINGS[name])),
];

export const picturesFor = (map: PerimeterMap): readonly Picture[] => [...SPRITES, groundOf(map)];
