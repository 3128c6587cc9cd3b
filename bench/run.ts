// Usage: npm run bench [-- GROUP[:NAME,...]...]. Prints a Markdown table, and exits with 1 if a target is missed.
import { readFileSync } from "node:fs";
import { describeMachine } from "../src/cli/machine.ts";
import { delugeAllocation } from "./allocation.ts";
import { browserRows } from "./browser/report.ts";
import { runBrowserBench } from "./browser/run.ts";
import { cliffRows, releaseRows } from "./cliffs.ts";
import { MILLION_XML, realFiles, wholeProcess } from "./libbulletml.ts";
import { formatRow, isMissed, type Row } from "./report.ts";
import { showpieceRows } from "./showpieces.ts";
import { bothLanguages, manyAgainstMany, scriptedBullets, straightBullets } from "./simulation.ts";

const GROUPS: Record<string, (names: readonly string[]) => Row[] | Promise<Row[]> | AsyncIterable<Row>> = {
  // First, while the engine has seen only this game, as in a worker.
  allocation: delugeAllocation,
  straight: straightBullets,
  scripted: scriptedBullets,
  languages: () => bothLanguages(readFileSync(MILLION_XML, "utf8")),
  shots: manyAgainstMany,
  showpieces: showpieceRows,
  cliffs: cliffRows,
  release: releaseRows,
  bulletml: realFiles,
  process: wholeProcess,
  browser: async () => browserRows(await runBrowserBench()),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
const unknown = chosen.find((name) => !Object.hasOwn(GROUPS, name.split(":")[0]));
if (unknown) {
  console.error(`There is no group "${unknown}". Use any of: ${Object.keys(GROUPS).join(", ")}.`);
  process.exit(2);
}

console.log(`${describeMachine()}\n\n| work | measured | target | from |\n|---|---|---|---|`);
for (const choice of chosen) {
  const [group, names] = choice.split(":");
  for await (const row of await GROUPS[group](names?.split(",") ?? [])) {
    console.log(formatRow(row));
    if (isMissed(row)) process.exitCode = 1;
  }
}
