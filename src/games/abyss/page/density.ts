/** The share of its bullets that a huge level fires. The lanes are the same at every density. */
import type { BulletCost } from "../../../ui/run/machine-speed.ts";
import { settings } from "../../../ui/settings/settings.ts";

export const DENSITIES = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1];

/** A level at its height: how many bullets, and how many plain curving ones each costs to simulate. */
export interface Load {
  readonly bullets: number;
  readonly effort: number;
}

export const LOADS: Readonly<Record<string, Load>> = {
  deluge: { bullets: 120_000, effort: 1 },
  shoal: { bullets: 400_000, effort: 5 },
  whiteout: { bullets: 1_100_000, effort: 1.5 },
};

/** Of the 16.7 ms in a frame. The worker simulates while the page draws, so each has this much. */
const BUDGET_MS = 10;

export const densityName = (density: number): string =>
  density >= 1 ? "Full" : `1/${Number((1 / density).toFixed(1))}`;

export function densityWithin({ bullets, effort }: Load, { simulationMs, drawingMs }: BulletCost): number {
  const fullMs = bullets * Math.max(effort * simulationMs, drawingMs);
  return DENSITIES.findLast((density) => density * fullMs <= BUDGET_MS) ?? DENSITIES[0];
}

let measurement: Promise<BulletCost> | undefined;

/** The machine is measured once. One that cannot be gets the least. */
export function suggestDensity(load: Load): Promise<number> {
  // A built game has none of these levels, and is spared a second copy of the engine.
  if (import.meta.env.ONE_GAME) return Promise.resolve(1);
  measurement ??= import("../../../ui/run/machine-speed.ts").then(({ measureBulletCost }) => measureBulletCost());
  return measurement.then(
    (cost) => densityWithin(load, cost),
    () => DENSITIES[0],
  );
}

/** What a new run of the level plays at: the address's `asked`, the player's choice, or else the suggestion. */
export async function densityFor(level: string, asked: string | null): Promise<number | undefined> {
  const load = LOADS[level];
  const named = DENSITIES.find(
    (each) => asked?.toLowerCase() === densityName(each).toLowerCase() || Number(asked) === each,
  );
  const chosen = named ?? settings.peek().densities?.[level];
  // A link to Deluge has always meant the whole of it.
  const isSuggested = load && (measurement !== undefined || level !== "deluge");
  return chosen ?? (isSuggested ? suggestDensity(load) : undefined);
}
