/** What each field of an own style may be. Patterns and `mount` check against the same rules. */
import type { StyleLook } from "./own-art.ts";

interface Rule {
  accepts(value: unknown): boolean;
  /** Completes "Give …". */
  readonly wanted: string;
}

const isBetween = (value: unknown, least: number, most: number): boolean =>
  typeof value === "number" && value >= least && value <= most;

const between = (least: number, most: number): Rule => ({
  accepts: (value) => isBetween(value, least, most),
  wanted: `a number from ${least} to ${most}`,
});

const wholeBetween = (least: number, most: number): Rule => ({
  accepts: (value) => Number.isInteger(value) && isBetween(value, least, most),
  wanted: `a whole number from ${least} to ${most}`,
});

const oneOf = (...choices: readonly unknown[]): Rule => ({
  accepts: (value) => choices.includes(value),
  wanted: `one of ${choices.map((choice) => JSON.stringify(choice)).join(", ")}`,
});

export type LookKey = keyof StyleLook | "radius";

export const LOOK_RULES: Readonly<Record<LookKey, Rule>> = {
  radius: between(0, 1024),
  size: between(0.5, 4096),
  rect: {
    accepts: (value) =>
      Array.isArray(value) && value.length === 4 && value.every((side, at) => isBetween(side, at < 2 ? 0 : 1e-3, 1e6)),
    wanted: "[x, y, width, height] in the picture's pixels",
  },
  frames: wholeBetween(1, 256),
  framePeriod: between(0.25, 3600),
  points: oneOf("right", "up", "down", "left", "none"),
  tint: oneOf(true, false),
  blend: oneOf("normal", "add"),
  pixelated: oneOf(true, false),
};
