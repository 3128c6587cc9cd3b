// Usage: node scripts/run.mjs scripts/dodge-tally.ts PATH... [--rank R] [--ticks N]
// Runs the dodge analysis on every pattern below the paths, prints a line for each, and tallies the verdicts.
import { Command } from "commander";
import { analyseDodge } from "../src/analysis/dodge/dodge.ts";
import type { DodgeResult } from "../src/analysis/types.ts";
import { findFiles, readSource } from "../src/cli/files.ts";
import { addRankOption, addScenarioFlags, runScenario, type ScenarioFlags } from "../src/cli/options.ts";
import { collectSources, PATTERN_FILE } from "../src/script/compile.ts";

const command = addRankOption(addScenarioFlags(new Command("dodge-tally").argument("<path...>"))).parse();
const options = command.opts<ScenarioFlags & { rank: number }>();

const results: DodgeResult[] = [];
let faulty = 0;
for (const { path } of findFiles(command.args, PATTERN_FILE)) {
  const before = process.cpuUsage().user;
  try {
    const result = analyseDodge(runScenario(path, collectSources(path, readSource), options.rank, options), options);
    const seconds = ((process.cpuUsage().user - before) / 1e6).toFixed(1);
    const { verdict, aimed, clearancePx, safeSpots } = result;
    console.log(
      [verdict, aimed ? "aimed" : "fixed", `${clearancePx} px`, `${safeSpots.length} spots`, `${seconds} s`, path].join(
        "\t",
      ),
    );
    results.push(result);
  } catch (error) {
    console.log(`faulty\t${(error as Error).message}`);
    faulty++;
  }
}

const count = (wanted: (result: DodgeResult) => boolean): number => results.filter(wanted).length;
const roomFrom = (least: number, below: number): number =>
  count(({ verdict, clearancePx }) => verdict === "survivable" && clearancePx >= least && clearancePx < below);
console.table({
  survivable: count(({ verdict }) => verdict === "survivable"),
  "  with under 8 px of clearance": roomFrom(0, 8),
  "  with 8 to 32 px": roomFrom(8, 32),
  "  with 32 px or more": roomFrom(32, Number.POSITIVE_INFINITY),
  impossible: count(({ verdict }) => verdict === "impossible"),
  unknown: count(({ verdict }) => verdict === "unknown"),
  faulty,
  "reading the player's position": count(({ aimed }) => aimed),
  "with a safe spot": count(({ safeSpots }) => safeSpots.length > 0),
});
