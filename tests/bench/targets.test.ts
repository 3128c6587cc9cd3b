import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { newlyMissed, PAGE, withRows } from "../../bench/page.ts";

const page = readFileSync(PAGE, "utf8");
const faster = (work, value) => ({ work, value, target: { atLeast: 5 }, detail: "" });
const slower = (work, value) => ({ work, value, target: { atMost: 1 }, detail: "" });

test("a run fails only for a target that the page does not show as missed, and only beyond noise", () => {
  const recorded = withRows(page, "a machine", [faster("met", 6), faster("known", 4), slower("pause", 0.5)], true);
  const rows = [faster("met", 4), faster("known", 3), slower("pause", 1.05), faster("new", 1), slower("broken", NaN)];
  expect(newlyMissed([...rows, { work: "peer", skipped: "missing" }], recorded).map(({ work }) => work)).toEqual([
    "met",
    "new",
    "broken",
  ]);
});

test("writing some rows keeps the others, and the rest of the page", () => {
  const both = withRows(page, "a machine", [faster("first", 6), faster("second", 4)], true);
  expect(withRows(both, "a machine", [faster("first", 7)], false)).toBe(both.replace("6.00×", "7.00×"));
  expect(both.slice(-500)).toBe(page.slice(-500));
});
