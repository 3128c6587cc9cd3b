/** The numbers of the pictures that `page/art` supplies: a pad for each family, a turret for each form, props, and the ground. */
import { FAMILIES, FORMS, type Form } from "../data/towers.ts";

/** All but the ground are square. These are the sides, in field px. */
export const PAD_SIZE = 56;
export const TURRET_SIZE = 88;
export const PROP_SIZE = 64;

export const PROPS = [
  ...["flame", "shard", "snowflake", "boulder", "cloud", "jaw", "drop", "heart"],
  ...["coin", "cardBack", "cardFace", "dial", "muzzle"],
] as const;
export type PropName = (typeof PROPS)[number];

export const padOf = ({ family }: Form): number => FAMILIES.indexOf(family);
export const turretOf = ({ index }: Form): number => FAMILIES.length + index;

export const Prop = Object.fromEntries(
  PROPS.map((name, index) => [name, FAMILIES.length + FORMS.length + index]),
) as Readonly<Record<PropName, number>>;

export const GROUND = FAMILIES.length + FORMS.length + PROPS.length;
