import { summarise, type Timing, timeEach } from "../src/analysis/timing.ts";
import { milliseconds } from "../src/analysis/wording.ts";

export type Target = { readonly atLeast: number } | { readonly atMost: number };

/** One line of the results: a figure with its target, or the reason why there is none. */
export type Row =
  | {
      readonly work: string;
      readonly value: number;
      readonly unit?: string;
      readonly target?: Target;
      readonly detail: string;
    }
  | { readonly work: string; readonly skipped: string };

export const MISSED = "**missed**";

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** `slack` is the share by which it may fall short. */
export function isMissed(row: Row, slack = 0): boolean {
  if ("skipped" in row || !row.target) return false;
  const { value, target } = row;
  return "atLeast" in target ? !(value >= target.atLeast * (1 - slack)) : !(value <= target.atMost * (1 + slack));
}

export function formatRow(row: Row): string {
  if ("skipped" in row) return `| ${row.work} | skipped | | ${row.skipped} |`;
  const { work, value, unit = "×", target, detail } = row;
  const wanted = target && ("atLeast" in target ? `≥ ${target.atLeast}` : `≤ ${Number(target.atMost.toFixed(2))}`);
  const verdict = wanted ? `${wanted}${isMissed(row) ? `, ${MISSED}` : ""}` : "";
  return `| ${work} | ${value.toFixed(unit === "×" || value < 10 ? 2 : 0)}${unit} | ${verdict} | ${detail} |`;
}

/** The ratio of two times, with both in its detail. */
export function ratioRow(work: string, ms: number, otherMs: number, target?: Target): Row {
  return { work, value: ms / otherMs, target, detail: `${milliseconds(ms)} ms ÷ ${milliseconds(otherMs)} ms` };
}

/** Times the contenders in turns, so that a busy moment of the machine falls on them all. */
export function race<Name extends string>(
  contenders: Record<Name, () => void>,
  rounds = 6,
  ticks = 40,
): Record<Name, Timing> {
  const entries = Object.entries<() => void>(contenders).map(([name, tick]) => ({ name, tick, times: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    // The first ticks of a turn only bring the contender's data back into the caches.
    for (const { tick, times } of entries) times.push(...timeEach(ticks + 3, tick).slice(3));
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, summarise(times)])) as Record<Name, Timing>;
}

/** A baseline that does other work proves nothing. */
export function assertSameWork(
  name: string,
  ours: Record<string, number>,
  theirs: Record<string, number>,
  tolerance = 0.01,
): void {
  for (const [what, value] of Object.entries(ours)) {
    if (value > 0 && Math.abs(theirs[what] - value) <= tolerance * value) continue;
    throw new Error(`${name} did other work than the engine: ${what} is ${theirs[what]}, not ${value}.`);
  }
}
