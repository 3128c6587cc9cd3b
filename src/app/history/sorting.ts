import { DIFFICULTIES } from "../../games/abyss/rules/protocol.ts";
import type { RunSummary } from "../../ui/run/summary.ts";

type Compare = (a: RunSummary, b: RunSummary) => number;

/** Other games' words sort by the alphabet. */
const DIFFICULTY_ORDER: string[] = DIFFICULTIES.map(({ name }) => name);
const OUTCOME_ORDER = ["unfinished", "lost", "won"];

/** History's columns, each with its ascending order. */
export const COLUMNS = {
  Date: (a, b) => a.date - b.date,
  Game: (a, b) => a.title.localeCompare(b.title),
  Reached: (a, b) => a.game.localeCompare(b.game) || a.progress - b.progress,
  Difficulty: (a, b) =>
    DIFFICULTY_ORDER.indexOf(a.difficulty) - DIFFICULTY_ORDER.indexOf(b.difficulty) ||
    a.difficulty.localeCompare(b.difficulty),
  Outcome: (a, b) => OUTCOME_ORDER.indexOf(a.outcome) - OUTCOME_ORDER.indexOf(b.outcome),
  Score: (a, b) => a.score - b.score,
  Time: (a, b) => a.ticks - b.ticks,
} as const satisfies Record<string, Compare>;
export type Column = keyof typeof COLUMNS;

export interface Order {
  readonly column: Column;
  readonly descending: boolean;
}

/** Ties go to the newer run. */
export function sortRuns(runs: ReadonlyMap<string, RunSummary>, { column, descending }: Order): [string, RunSummary][] {
  return [...runs].sort(([, a], [, b]) => (descending ? -1 : 1) * COLUMNS[column](a, b) || b.date - a.date);
}
