import { type Command, InvalidArgumentError, Option } from "commander";
import { MOST_FLIGHTS } from "../../analysis/grade/grade.ts";
import { SCALE } from "../../analysis/grade/rate.ts";
import { SKILLS } from "../../analysis/grade/skills.ts";
import type { Skill } from "../../analysis/grade/types.ts";
import { CAVEAT, type GradeRun } from "../../analysis/report/grade-record.ts";
import { renderGradeReport } from "../../analysis/report/grade-report.ts";
import { MOST_FLOWN_TICKS } from "../../analysis/types.ts";
import { rate } from "../../analysis/wording.ts";
import { suggest } from "../../engine/errors.ts";
import { columns } from "../columns.ts";
import { wholeNumber } from "../options.ts";
import { outputFile, writeOutput } from "../output-file.ts";
import type { Job } from "../sweep/job.ts";
import { faultNotice, labelOf, tellNotices } from "../sweep/notices.ts";
import { addSweepFlags, amountOf, type SweepOptions } from "../sweep/options.ts";
import { inShard, planTargets } from "../sweep/plan.ts";
import { sweep } from "../sweep/sweep.ts";
import { hitNotices, orderNotices, unfairNotices } from "./gates.ts";

const HELP = `
Flies many simulated players, who see late, guess roughly and use a keyboard, and counts their hits.
A level is graded wave by wave and phase by phase.
${CAVEAT}

Grades, in hits a minute:
${SCALE.map(([grade, below], index) => `  ${grade.padEnd(9)} ${Number.isFinite(below) ? `under ${below}` : `${SCALE[index - 1][1]} or more`}`).join("\n")}

A hit is unfair if what hit had been on the screen for less than the player's reaction time.

Examples:
  hailstorm grade boss.js --rank 0,0.5,1 --skill novice,expert --report grade.html
  hailstorm grade game.json --monotonic --max-hits 12`;

/** What `--monotonic` compares when no ranks are given. */
const SPREAD_OF_RANKS = [0, 0.5, 1];
const LINES_SHOWN = 8;

interface GradeOptions extends SweepOptions {
  readonly skill: readonly Skill[];
  readonly flights?: number;
  readonly maxHits?: number;
  readonly monotonic?: boolean;
  readonly fair?: boolean;
  readonly report?: string;
}

function skillOf(text: string): Skill {
  const skill = SKILLS.find((known) => known === text.trim().toLowerCase());
  if (skill) return skill;
  throw new InvalidArgumentError(`There is no skill "${text}". ${suggest(text, SKILLS)}`);
}

function runTable(runs: readonly GradeRun[]): string[] {
  const rows = runs.map((run) => [
    String(run.rank),
    run.skill,
    String(run.flights),
    rate(run.hitsPerMinute),
    run.interval.map(rate).join(" to "),
    run.grade,
    run.unfair.length > 0 ? "unfair" : "",
    labelOf(run),
  ]);
  return columns([["rank", "skill", "flights", "hits/min", "95% interval", "grade", "", "file"], ...rows]);
}

/** The lines that hit most in the whole sweep, each at its worst. */
function lineTable(runs: readonly GradeRun[]): string[] {
  const shares = runs.flatMap(({ lines, hitsPerMinute }) => {
    const all = lines.reduce((sum, { hits }) => sum + hits, 0);
    return lines.map(({ file, line, hits }) => ({ place: `${file}:${line}`, share: (hitsPerMinute * hits) / all }));
  });
  const rows = new Map<string, string[]>();
  for (const { place, share } of shares.sort((a, b) => b.share - a.share)) {
    if (rows.size < LINES_SHOWN && !rows.has(place)) rows.set(place, [rate(share), place]);
  }
  return rows.size > 0 ? ["", ...columns([["hits/min", "lines that hit most"], ...rows.values()])] : [];
}

function ranksOf({ rank, monotonic }: GradeOptions, command: Command): readonly number[] {
  if (!monotonic || rank.length > 1) return rank;
  if (command.getOptionValueSource("rank") === "default") return SPREAD_OF_RANKS;
  return command.error("error: --monotonic compares ranks. Give two or more, such as --rank 0,0.5,1.");
}

async function grade(paths: string[], options: GradeOptions, command: Command): Promise<void> {
  const { flights, maxHits, monotonic, report, json } = options;
  const rank = ranksOf(options, command);
  const targets = await planTargets(paths, { ...options, rank }, command);
  const jobs = targets.flatMap((target) =>
    options.skill.map(
      (skill): Job<"grade"> => ({
        analysis: "grade",
        target,
        orders: { skill, flights, illustrated: report !== undefined },
      }),
    ),
  );
  // Ranks can be compared only within one shard, so then a shard takes whole patterns.
  const size = monotonic ? rank.length * options.skill.length : 1;
  const bundles = Array.from({ length: jobs.length / size }, (_, index) =>
    jobs.slice(index * size, (index + 1) * size),
  );
  const answers = await sweep(inShard(bundles, options.shard).flat(), options.jobs);
  const records = answers.flatMap((answer) => ("result" in answer ? [answer.result] : []));
  const runs = records.map(({ run }) => run);
  if (json) console.log(JSON.stringify({ note: CAVEAT, runs }));
  else if (runs.length > 0) console.log([...runTable(runs), ...lineTable(runs), "", CAVEAT].join("\n"));
  const notices = [
    ...answers.flatMap((answer) => ("fault" in answer ? [faultNotice(answer)] : [])),
    ...runs.flatMap((run) => unfairNotices(run, options.fair === true)),
    ...(maxHits === undefined ? [] : runs.flatMap((run) => hitNotices(run, maxHits))),
    ...(monotonic ? orderNotices(runs) : []),
  ];
  tellNotices(notices, json);
  if (report === undefined) return;
  writeOutput(report, renderGradeReport(records));
  if (!json) console.log(`The report is in ${report}`);
}

export function addGrade(program: Command): void {
  const skills = new Option("--skill <list>", `who flies: any of ${SKILLS.join(", ")}`);
  const command = program
    .command("grade")
    .description("estimate how hard patterns and levels are for a person")
    .addOption(skills.argParser((text) => [...new Set(text.split(",").map(skillOf))]).default(["regular"], "regular"))
    .option("--flights <n>", "flights for each run (default: 4 to 200, by its cost)", wholeNumber(1, MOST_FLIGHTS))
    .option("--max-hits <h>", "fail a run with more hits a minute", amountOf("a number of hits a minute, such as 6"))
    .option("--monotonic", "fail if a higher rank is clearly easier than a lower one")
    .option("--fair", "fail a run with an unfair hit")
    .option("--report <out.html>", "also write a self-contained page with charts", outputFile("report"));
  addSweepFlags(command, MOST_FLOWN_TICKS).addHelpText("after", HELP).action(grade);
}
