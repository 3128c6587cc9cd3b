/** The share of its bullets that a huge level fires. The lanes are the same at every density. */
import type { BulletCost } from "../../../ui/run/machine-speed.ts";
import { settings } from "../../../ui/settings/settings.ts";
import type { Outline } from "../rules/protocol.ts";

export const DENSITIES = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1];

/** A level at its height: how many bullets, and how many plain curving ones each costs to simulate. */
export interface Load {
  readonly bullets: number;
  readonly effort: number;
}

export const LOADS: Readonly<Record<string, Load>> = {
  deluge: { bullets: 120_000, effort: 1 },
  shoal: { bullets: 320_000, effort: 5 },
  whiteout: { bullets: 1_080_000, effort: 1.3 },
};

/** Of the 16.7 ms in a frame. The worker simulates while the page draws, so each has this much. */
const BUDGET_MS = 10;

export const densityName = (density: number): string =>
  density >= 1 ? "Full" : `1/${Number((1 / density).toFixed(1))}`;

export function densityWithin({ bullets, effort }: Load, { simulationMs, drawingMs }: BulletCost): number {
  const fullMs = bullets * Math.max(effort * simulationMs, drawingMs);
  return DENSITIES.findLast((density) => density * fullMs <= BUDGET_MS) ?? DENSITIES[0];
}

/** A link to any other level means the whole of it, as one to Deluge always has. */
const SUGGESTED_UNASKED = ["shoal", "whiteout"];

let measurement: Promise<BulletCost> | undefined;
const suggestions = new Map<string, Promise<number>>();

/** The machine is measured once, and one that cannot be gets the least. From then on, runs follow the suggestion. */
export function suggestDensity(level: string, load: Load): Promise<number> {
  // Measuring takes a second copy of the engine, which a built game has no room for.
  if (import.meta.env.ONE_GAME) return Promise.resolve(1);
  measurement ??= import("../../../ui/run/machine-speed.ts").then(({ measureBulletCost }) => measureBulletCost());
  const suggestion = measurement.then(
    (cost) => densityWithin(load, cost),
    () => DENSITIES[0],
  );
  suggestions.set(level, suggestion);
  return suggestion;
}

/** What a new run of the level plays at: the address's `asked`, the player's choice, or else the suggestion. */
export async function densityFor(level: string, asked: string | null): Promise<number | undefined> {
  const named = DENSITIES.find(
    (each) => asked?.toLowerCase() === densityName(each).toLowerCase() || Number(asked) === each,
  );
  const chosen = named ?? settings.peek().densities?.[level] ?? suggestions.get(level);
  return chosen ?? (SUGGESTED_UNASKED.includes(level) ? suggestDensity(level, LOADS[level]) : undefined);
}

/** For a game of someone's own, if any of its levels gives a capacity. Nothing says how its bullets move. */
export function loadOf({ levels }: Outline): Load | undefined {
  const bullets = Math.max(...levels.map(({ capacity = 0 }) => capacity));
  return bullets > 0 ? { bullets, effort: 2 } : undefined;
}
