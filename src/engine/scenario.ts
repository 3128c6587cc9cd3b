/** What the engine makes of a scenario as a whole. */
import { closest, suggest } from "./errors.ts";
import type { Game, Scenario } from "./game.ts";
import { hashText } from "./math/random.ts";
import { warnOnce } from "./misuse.ts";
import type { ParamInfo } from "./own-art.ts";
import { rulesVersion } from "./rules.ts";

export const DEFAULT_SEED = 1;
export const DEFAULT_RANK = 0.5;

const KEYS = Object.keys({
  ...{ files: 0, entry: 0, seed: 0, rank: 0, rand: 0, capacity: 0, options: 0, params: 0, checkpoint: 0, rules: 0 },
} satisfies Record<keyof Scenario, 0>);

export function warnOfMisuse(scenario: Scenario): void {
  const { seed = DEFAULT_SEED } = scenario;
  if (!Number.isInteger(seed)) warnOnce(`The seed is ${seed}, which is truncated to ${seed | 0}. Give a whole number.`);
  for (const name of ["rank", "rand"] as const) {
    const value = scenario[name] ?? 0;
    if (!(value >= 0 && value <= 1)) warnOnce(`The ${name} is ${value}, which is used as it is. Give one from 0 to 1.`);
  }
  for (const key of Object.keys(scenario)) {
    if (!KEYS.includes(key)) warnOnce(`A scenario has no field "${key}", so it is ignored. ${suggest(key, KEYS)}`);
  }
}

/** A name unlike any that the patterns spell out is left alone: it may be computed, or meant for another file. */
export function warnOfMisspeltParams({ params = {} }: Scenario, read: readonly ParamInfo[]): void {
  const known = read.map(({ name }) => name);
  const unset = known.filter((name) => !Object.hasOwn(params, name));
  for (const name of Object.keys(params)) {
    const guess = known.includes(name) ? undefined : closest(name, unset);
    if (guess !== undefined) warnOnce(`No pattern names the parameter "${name}". Did you mean "${guess}"?`);
  }
}

function hashValue(value: unknown, hash: number): number {
  if (typeof value !== "object" || value === null) return hashText(";", hashText(String(value), hash));
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  entries.sort(([a], [b]) => (a < b ? -1 : 1));
  return entries.reduce((sum, [key, each]) => hashValue(each, hashText(key, sum)), hash);
}

/** The same for two worlds only if a snapshot of one fits the other, however their scenarios spell the defaults. */
export function identityOf({ id, version, tables, globals }: Game, scenario: Scenario, capacity: number): number {
  const { seed = DEFAULT_SEED, rank = DEFAULT_RANK, files, entry, rand, options, params, checkpoint } = scenario;
  const run = [seed | 0, rank, capacity, rulesVersion(scenario), files ?? {}, entry, rand, options ?? {}, params ?? {}];
  return hashValue([id, version, tables, globals, run, checkpoint], 0);
}
