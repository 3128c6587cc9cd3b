import { expect, test } from "vitest";
import { sortRuns } from "../../src/app/history/sorting.ts";
import { bestRuns } from "../../src/ui/run/records.ts";
import { formatTicks } from "../../src/ui/run/summary.ts";
import { storedFixture } from "../support/stored.ts";

const run = (changes) => ({ ...storedFixture("history").data, ...changes });
const runs = new Map([
  ["a", run({ date: 1, score: 900, difficulty: "Normal", progress: 1010, outcome: "won", ticks: 70 })],
  ["b", run({ date: 2, score: 1000, difficulty: "Lunatic", progress: 1002, outcome: "unfinished", ticks: 9 })],
  ["c", run({ date: 3, score: 80, difficulty: "Easy", progress: 2001, outcome: "lost", ticks: 600 })],
]);

test.each([
  ["Date", "cba"],
  ["Score", "bac"],
  ["Difficulty", "bac"],
  ["Reached", "cab"],
  ["Outcome", "acb"],
  ["Time", "cab"],
])("%s sorts by meaning, either way", (column, order) => {
  const ids = (descending) =>
    sortRuns(runs, { column, descending }, ["Easy", "Normal", "Hard", "Lunatic"]).map(([id]) => id);
  expect(ids(true)).toEqual([...order]);
  expect(ids(false)).toEqual([...order].reverse());
});

test("best scores are by title and difficulty, and count only runs played from the start to the end", () => {
  const others = [
    run({ score: 950, difficulty: "Normal" }),
    run({ score: 5, difficulty: "Normal", title: "Deluge" }),
    run({ score: 7, difficulty: "Normal", own: "1x2y" }),
    run({ score: 9999, difficulty: "Easy", origin: "imported" }),
    run({ score: 9999, difficulty: "Easy", origin: "taken over" }),
  ];
  expect([...bestRuns([...runs.values(), ...others]).values()].map(({ score }) => score)).toEqual([950, 80, 5, 7]);
});

test("times read as minutes and seconds", () => {
  expect([0, 59, 3599, 3660, 216_000].map(formatTicks)).toEqual(["0:00", "0:00", "0:59", "1:01", "60:00"]);
});
