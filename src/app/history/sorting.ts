import type { RunSummary } from "../../ui/run/summary.ts";

type Compare = (a: RunSummary, b: RunSummary, difficulties: readonly string[]) => number;

const OUTCOME_ORDER = ["unfinished", "lost", "won"];

/** History's columns, each with its ascending order. */
export const COLUMNS = {
  Date: (a, b) => a.date - b.date,
  Game: (a, b) => a.title.localeCompare(b.title),
  Reached: (a, b) => a.game.localeCompare(b.game) || a.progress - b.progress,
  Difficulty: (a, b, difficulties) =>
    difficulties.indexOf(a.difficulty) - difficulties.indexOf(b.difficulty) || a.difficulty.localeCompare(b.difficulty),
  Outcome: (a, b) => OUTCOME_ORDER.indexOf(a.outcome) - OUTCOME_ORDER.indexOf(b.outcome),
  Score: (a, b) => a.score - b.score,
  Time: (a, b) => a.ticks - b.ticks,
} as const satisfies Record<string, Compare>;
export type Column = keyof typeof COLUMNS;

export interface Order {
  readonly column: Column;
  readonly descending: boolean;
}

/** `difficulties` are in order; any others sort by the alphabet. Ties go to the newer run. */
export function sortRuns(
  runs: ReadonlyMap<string, RunSummary>,
  { column, descending }: Order,
  difficulties: readonly string[],
): [string, RunSummary][] {
  const compare: Compare = COLUMNS[column];
  return [...runs].sort(([, a], [, b]) => (descending ? -1 : 1) * compare(a, b, difficulties) || b.date - a.date);
}
