/** Reads a run's options and its checkpoint. They come from outside, so they may hold anything. */
import type { Json, Scenario } from "../../../api/game.ts";
import type { Content } from "./level/content.ts";
import { LEAST_DENSITY } from "./protocol.ts";

export function wholeIn(
  source: Json | undefined,
  name: string,
  least: number,
  most: number,
  otherwise: number,
): number {
  const value = (source as Record<string, unknown> | null | undefined)?.[name];
  const number = typeof value === "number" && Number.isFinite(value) ? Math.ceil(value) : otherwise;
  return Math.max(least, Math.min(most, number));
}

export const chosenShip = ({ options }: Scenario, { ships }: Content): number =>
  wholeIn(options, "ship", 0, ships.length - 1, 0);

export const densityOf = ({ options }: Scenario): number => Math.max(LEAST_DENSITY, Math.min(1, options?.density || 1));
