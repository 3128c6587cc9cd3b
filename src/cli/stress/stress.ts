import { availableParallelism, cpus } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import { renderReport } from "../../analysis/report/report.ts";
import { failsRun } from "../../analysis/report/run-record.ts";
import { counted } from "../../analysis/wording.ts";
import { PATTERN_FILE } from "../../script/compile.ts";
import { findFiles } from "../files.ts";
import { loadGames } from "../game-module.ts";
import { addScenarioFlags, fraction, type ScenarioFlags, wholeNumber } from "../options.ts";
import { writeOutput } from "../output-file.ts";
import { progressBar } from "../progress-bar.ts";
import type { Job } from "./job.ts";
import { sweep } from "./sweep.ts";
import { formatFindings, formatSweep } from "./table.ts";

const HELP = `
Runs every file at every rank and seed, with the player standing still.
In a folder, a module with no default export is a library, and is passed over.

Findings:
  error    the file does not compile, or a script failed (exits with 1)
  budget   over --max-bullets or --max-tick-ms (exits with 1)
  dropped  shots were lost because the world was full
  leak     bullets that never leave, or scripts that pile up
  warning  a mistake that did not stop the run

Examples:
  hailstorm stress patterns/ --rank 0,0.5,1 --seeds 4 --report stress.html
  hailstorm stress patterns/ --max-bullets 5000 --shard 2/4 --json`;

interface StressOptions extends ScenarioFlags {
  readonly rank: readonly number[];
  readonly seeds: number;
  readonly shard: readonly [index: number, count: number];
  readonly jobs?: number;
  readonly maxBullets?: number;
  readonly maxTickMs?: number;
  readonly game?: string;
  readonly report?: string;
  readonly json?: boolean;
}

function shardOf(text: string): StressOptions["shard"] {
  const [index, count] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).slice(1).map(Number);
  if (index >= 1 && index <= count) return [index, count];
  throw new InvalidArgumentError("Give I/N with I from 1 to N, such as 2/4.");
}

function duration(text: string): number {
  if (text.trim() !== "" && Number(text) >= 0) return Number(text);
  throw new InvalidArgumentError("Give a number of milliseconds, such as 2.5.");
}

function planJobs(paths: readonly string[], options: StressOptions): Job[] {
  const sources = paths.length > 0 ? findFiles(paths, PATTERN_FILE) : [undefined];
  if (sources.length === 0) throw new Error(`${paths[0]}: there is nothing to run here. Name a folder with patterns.`);
  const seeds = Array.from({ length: options.seeds }, (_, index) => options.seed + index);
  const illustrated = options.report !== undefined;
  const [shard, shards] = options.shard;
  return sources
    .flatMap((source) =>
      options.rank.flatMap((rank) => seeds.map((seed) => ({ ...options, source, rank, seed, illustrated }))),
    )
    .filter((_, index) => index % shards === shard - 1);
}

function conditionsOf({ ticks, copies, rand, shard }: StressOptions): string {
  return [
    `${counted(ticks, "tick")} each`,
    copies > 1 && `${copies} copies`,
    rand !== undefined && `random draws pinned to ${rand}`,
    shard[1] > 1 && `shard ${shard.join(" of ")}`,
    cpus()[0]?.model.trim(),
  ]
    .filter(Boolean)
    .join(" · ");
}

async function stress(paths: string[], options: StressOptions, command: Command): Promise<void> {
  if (options.game !== undefined) await loadGames(options.game);
  else if (paths.length === 0) command.error("error: missing required argument 'path'");
  // Another game may have a capacity of its own, which only the flag overrides.
  const keepsCapacity = options.game !== undefined && command.getOptionValueSource("capacity") === "default";
  const jobs = planJobs(paths, options).map((job) => ({ ...job, keepsCapacity }));
  const showProgress = (done: number): void =>
    progressBar.show(done / jobs.length, `${done} of ${counted(jobs.length, "run")}`);
  showProgress(0);
  const records = await sweep(jobs, options.jobs ?? availableParallelism(), showProgress);
  progressBar.clear();

  const runs = records.map(({ run }) => run);
  const notes = formatFindings(runs, (finding) => !failsRun(finding));
  const failures = formatFindings(runs, failsRun);
  console.log(options.json ? JSON.stringify({ runs }) : [formatSweep(runs), ...notes].join("\n"));
  for (const failure of failures) console.error(failure);
  if (failures.length > 0) process.exitCode = 1;
  if (options.report === undefined) return;
  writeOutput(options.report, renderReport(records, conditionsOf(options)));
  if (!options.json) console.log(`The report is in ${options.report}`);
}

export function addStress(program: Command): void {
  const ranks = new Option("--rank <list>", "difficulties from 0 to 1, such as 0,0.5,1");
  const shard = new Option("--shard <i/n>", "run only the i-th of n equal parts of the sweep");
  const command = program
    .command("stress")
    .description("run patterns without a browser, and report what breaks, leaks or costs too much")
    .argument("[path...]", "files or folders")
    .addOption(ranks.argParser((text) => text.split(",").map(fraction)).default([0.5], "0.5"))
    .option("--seeds <n>", "run this many seeds, counting up from --seed", wholeNumber(1, 100_000), 1)
    .addOption(shard.argParser(shardOf).default([1, 1], "1/1"))
    .option("--max-bullets <n>", "fail a run that has more live bullets", wholeNumber(0))
    .option("--max-tick-ms <t>", "fail a run in which any tick takes longer", duration)
    .option("--report <out.html>", "also write a self-contained page with pictures and charts")
    .option("--json", "print the runs as JSON")
    .option("--jobs <n>", "runs at once (default: one for each core)", wholeNumber(1, 1024))
    .option("--game <module>", "run the game that this module exports, in place of the arena");
  addScenarioFlags(command).addHelpText("after", HELP).action(stress);
}
