// Usage: node scripts/run.mjs scripts/grade-tally.ts PATH... [--flights N] [--every K] [--ticks N]
// Checks that the simulated player is a decent one, and that its grades come in the order that they should.
import { Command } from "commander";
import { Airfield } from "../src/analysis/grade/airfield.ts";
import { gradeRun } from "../src/analysis/grade/grade.ts";
import { NO_KEYS } from "../src/analysis/grade/plans.ts";
import { TICKS_A_MINUTE } from "../src/analysis/grade/rate.ts";
import type { Skill } from "../src/analysis/grade/types.ts";
import { findFiles, readSource } from "../src/cli/files.ts";
import { addScenarioFlags, runScenario, type ScenarioFlags, wholeNumber } from "../src/cli/options.ts";
import { collectSources, PATTERN_FILE } from "../src/script/compile.ts";

const command = addScenarioFlags(new Command("grade-tally").argument("<path...>"))
  .option("--flights <n>", "flights for each figure", wholeNumber(1), 8)
  .option("--every <k>", "take only every k-th file", wholeNumber(1), 1)
  .parse();
const options = command.opts<ScenarioFlags & { flights: number; every: number }>();
const { ticks, flights } = options;

function ratesOf(path: string) {
  const at = (rank: number) => runScenario(path, collectSources(path, readSource), rank, options);
  const rate = (skill: Skill, rank: number): number => gradeRun(at(rank), { ticks, flights, skill }).hitsPerMinute;
  const { hits } = new Airfield(at(0.5), { ticks }).fly(0, undefined, { act: () => NO_KEYS });
  return {
    still: (hits.length * TICKS_A_MINUTE) / ticks,
    novice: rate("novice", 0.5),
    regular: rate("regular", 0.5),
    expert: rate("expert", 0.5),
    "rank 0": rate("regular", 0),
    "rank 1": rate("regular", 1),
  };
}

const rows = findFiles(command.args, PATTERN_FILE)
  .filter((_, index) => index % options.every === 0)
  .map(({ path }) => {
    const rates = ratesOf(path);
    console.log([...Object.values(rates).map((rate) => rate.toFixed(1)), path].join("\t"));
    return { path, rates };
  });

type Row = (typeof rows)[number];
function meansOver(wanted: (row: Row) => boolean): Record<string, number> {
  const chosen = rows.filter(wanted);
  const means: Record<string, number> = { files: chosen.length };
  for (const [name, rate] of chosen.flatMap(({ rates }) => Object.entries(rates))) {
    means[name] = (means[name] ?? 0) + rate / chosen.length;
  }
  return Object.fromEntries(Object.entries(means).map(([name, mean]) => [name, Number(mean.toFixed(2))]));
}

console.log("Mean hits a minute. Skills are at rank 0.5, and ranks are for a regular player.");
console.table({
  all: meansOver(() => true),
  "hit a still player": meansOver(({ rates }) => rates.still > 0),
  ...Object.fromEntries(
    ["boss", "middle", "zako"].map((folder) => [`${folder}/`, meansOver(({ path }) => path.includes(`/${folder}/`))]),
  ),
});
