import { cpus } from "node:os";
import type { Command } from "commander";
import { renderReport } from "../../analysis/report/report.ts";
import { failsRun, type RunRecord, type StressRun } from "../../analysis/report/run-record.ts";
import { failedRun, MOST_STRESS_TICKS } from "../../analysis/stress/stress.ts";
import { counted } from "../../analysis/wording.ts";
import { wholeNumber } from "../options.ts";
import { outputFile, writeOutput } from "../output-file.ts";
import type { Failure, Job } from "../sweep/job.ts";
import { type Notice, tellNotices } from "../sweep/notices.ts";
import { addSweepFlags, amountOf, type SweepOptions } from "../sweep/options.ts";
import { inShard, planTargets } from "../sweep/plan.ts";
import { sweep } from "../sweep/sweep.ts";
import { formatSweep } from "./table.ts";

const HELP = `
Runs every file at every rank and seed, with the player standing still. A level is run wave by wave and phase by phase.
In a folder, a module with no default export is a library, and is passed over.

Findings:
  error        the file does not compile, or a script failed (exits with 1)
  budget       over --max-bullets, --max-steps or --max-tick-ms (exits with 1)
  dropped      shots were lost because the world was full
  leak         bullets that never leave, or scripts that pile up
  warning      a mistake that did not stop the run
  unbatched    a script that cannot run for many bullets at once, and why
  interpreted  a script that could not be compiled, why, and what it cost

Examples:
  hailstorm stress patterns/ --rank 0,0.5,1 --seeds 4 --report stress.html
  hailstorm stress game.json --max-bullets 5000 --max-steps 20000 --bomb-every 300`;

interface StressOptions extends SweepOptions {
  readonly seeds: number;
  readonly maxBullets?: number;
  readonly maxSteps?: number;
  readonly maxTickMs?: number;
  readonly bombEvery?: number;
  readonly report?: string;
}

function conditionsOf({ ticks, copies, rand, shard, bombEvery }: StressOptions, runs: readonly StressRun[]): string {
  return [
    runs.every(({ kind }) => !kind) && `${counted(ticks, "tick")} each`,
    copies > 1 && `${copies} copies`,
    bombEvery && `a bomb every ${counted(bombEvery, "tick")}`,
    rand !== undefined && `random draws pinned to ${rand}`,
    shard[1] > 1 && `shard ${shard.join(" of ")}`,
    cpus()[0]?.model.trim(),
  ]
    .filter(Boolean)
    .join(" · ");
}

function failedRecord({ name, fault }: Failure): RunRecord {
  const { timeline, ...figures } = failedRun(fault);
  return { run: { ...name, ...figures } };
}

function noticesOf(run: StressRun, isSweep: boolean): Notice[] {
  return run.findings.map((finding) => {
    const dependsOnRun =
      finding.kind === "error"
        ? finding.tick !== undefined
        : isSweep && finding.kind !== "unbatched" && finding.kind !== "interpreted";
    return { file: run.file, ...finding, fails: failsRun(finding), run: dependsOnRun ? run : undefined };
  });
}

async function stress(paths: string[], options: StressOptions, command: Command): Promise<void> {
  const { maxBullets, maxSteps, maxTickMs, bombEvery, report, json } = options;
  const orders = { maxBullets, maxSteps, maxTickMs, bombEvery, illustrated: report !== undefined };
  const jobs = (await planTargets(paths, options, command, true)).flatMap((target) =>
    Array.from(
      { length: options.seeds },
      (_, index): Job<"stress"> => ({ analysis: "stress", target: { ...target, seed: options.seed + index }, orders }),
    ),
  );
  const answers = await sweep(inShard(jobs, options.shard), options.jobs);
  const records = answers.map((answer) => ("fault" in answer ? failedRecord(answer) : answer.result));
  const runs = records.map(({ run }) => run);
  console.log(json ? JSON.stringify({ runs }) : formatSweep(runs));
  tellNotices(
    runs.flatMap((run) => noticesOf(run, jobs.length > 1)),
    json,
  );
  if (report === undefined) return;
  writeOutput(report, renderReport(records, conditionsOf(options, runs)));
  if (!json) console.log(`The report is in ${report}`);
}

export function addStress(program: Command): void {
  const command = program
    .command("stress")
    .description("run patterns and levels without a browser, and report what breaks, leaks or costs too much")
    .option("--seeds <n>", "run this many seeds, counting up from --seed", wholeNumber(1, 100_000), 1)
    .option("--max-bullets <n>", "fail a run that has more live bullets", wholeNumber(0))
    .option("--max-steps <n>", "fail a run whose scripts take more steps in any tick", wholeNumber(0))
    .option(
      "--max-tick-ms <t>",
      "fail a run in which any tick takes longer",
      amountOf("a number of milliseconds, such as 2.5"),
    )
    .option("--bomb-every <n>", "clear the bullets every n ticks, as a player's bomb does", wholeNumber(1))
    .option("--report <out.html>", "also write a self-contained page with pictures and charts", outputFile("report"));
  addSweepFlags(command, MOST_STRESS_TICKS).addHelpText("after", HELP).action(stress);
}
