/** The table in the performance page. It is also the record of which targets are known to be missed. */
import { readFileSync, writeFileSync } from "node:fs";
import { formatRow, isMissed, MISSED, type Row } from "./report.ts";

export const PAGE = "docs/performance.md";
export const TABLE_HEAD = "| work | measured | target | from |\n|---|---|---|---|";
const [START, END] = ["<!-- npm run bench -- --write fills this in -->", "<!-- to here -->"];
/** One ratio moves by about this much from run to run. */
const NOISE = 0.1;

const workOf = (line: string): string => line.split(" | ")[0].slice(2);

function tableIn(page: string): string[] {
  const lines = page.slice(page.indexOf(START), page.indexOf(END)).split("\n");
  return lines.filter((line) => line.startsWith("| ")).slice(1);
}

/** The rows that miss their targets by more than noise, and that the page does not already show as missed. */
export function newlyMissed(rows: readonly Row[], page = readFileSync(PAGE, "utf8")): Row[] {
  const known = new Set(
    tableIn(page)
      .filter((line) => line.includes(MISSED))
      .map(workOf),
  );
  return rows.filter((row) => isMissed(row, NOISE) && !known.has(row.work));
}

/** The rows of a run of only some groups take their places among the old ones. */
export function withRows(page: string, machine: string, rows: readonly Row[], whole: boolean): string {
  const lines = new Map(whole ? [] : tableIn(page).map((line) => [workOf(line), line]));
  for (const row of rows) lines.set(row.work, formatRow(row));
  const table = [START, "", `Measured on: ${machine}.`, "", TABLE_HEAD, ...lines.values(), "", ""].join("\n");
  return page.slice(0, page.indexOf(START)) + table + page.slice(page.indexOf(END));
}

export function writeRows(machine: string, rows: readonly Row[], whole: boolean): void {
  writeFileSync(PAGE, withRows(readFileSync(PAGE, "utf8"), machine, rows, whole));
}
