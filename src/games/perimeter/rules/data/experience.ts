import type { Amounts } from "./fields.ts";

/** The experience that a level needs in all. */
export function experienceFor(level: number): number {
  return 50 * level * (level - 1);
}

export function levelAt(experience: number): number {
  return Math.floor((1 + Math.sqrt(1 + (4 * experience) / 50)) / 2);
}

/** The levels up to this one open the factions. */
const LAST_LEVEL_WITHOUT_GIFT = 6;
const MEANS_A_LEVEL = 10;
const HEALTH_A_GIFT = 10;

export interface Gift {
  readonly amounts: Amounts;
  readonly health: number;
}

/** What every run starts with at this level, beyond the usual: all its gifts so far. */
export function giftsUpTo(level: number): Gift {
  const means = MEANS_A_LEVEL * Math.max(0, level - LAST_LEVEL_WITHOUT_GIFT);
  const polygons = Math.floor(level / 10);
  return { amounts: [means, means, polygons], health: HEALTH_A_GIFT * Math.max(0, Math.floor((level - 5) / 10)) };
}

/** What this one level adds. */
export function giftAt(level: number): Gift {
  const [now, before] = [giftsUpTo(level), giftsUpTo(level - 1)];
  const [points, lines, polygons] = now.amounts.map((amount, i) => amount - before.amounts[i]);
  return { amounts: [points, lines, polygons], health: now.health - before.health };
}
