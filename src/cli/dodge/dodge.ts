import type { Command } from "commander";
import { MOST_CLEARANCE_PX } from "../../analysis/dodge/witness.ts";
import { QUIET } from "../../analysis/quiet.ts";
import { type DodgeResult, MOST_FLOWN_TICKS, type Point, type RunName } from "../../analysis/types.ts";
import { counted } from "../../analysis/wording.ts";
import { arena } from "../../arena/arena.ts";
import type { Input } from "../../engine/game.ts";
import { createSimulation } from "../../engine/simulation.ts";
import { encodeReplay } from "../../runtime/replay/codec.ts";
import { Recorder } from "../../runtime/replay/recorder.ts";
import { JSON_FILE } from "../check-json.ts";
import { columns } from "../columns.ts";
import { runScenario } from "../options.ts";
import { outputFile, writeOutput } from "../output-file.ts";
import { readServedFiles } from "../served-files.ts";
import type { Job } from "../sweep/job.ts";
import { faultNotice, labelOf, type Notice, tellNotices } from "../sweep/notices.ts";
import { addSweepFlags, amountOf, type SweepOptions } from "../sweep/options.ts";
import { inShard, planTargets } from "../sweep/plan.ts";
import { sweep } from "../sweep/sweep.ts";

const HELP = `
Verdicts:
  survivable  a way through was found, and played unhit in the real simulation
  impossible  proved: nothing read the player's position, and every reachable place is hit
  unknown     neither, as when aimed shots beat the search

The clearance is how much the hit radius could grow along the best way found, up to ${MOST_CLEARANCE_PX} px.
A safe spot is a place where a player who stands still from the start is never hit.
A level is flown wave by wave and phase by phase, without shooting.
Exits with 0 whatever the verdict, unless --min-clearance is given.

Examples:
  hailstorm dodge boss.xml --rank 1 --replay boss.replay
  hailstorm dodge game.json --rank 0,1 --min-clearance 4`;

const SPOTS_SHOWN = 8;

interface DodgeOptions extends SweepOptions {
  readonly minClearance?: number;
  readonly replay?: string;
}

type DodgeRun = RunName & Omit<DodgeResult, "path"> & { readonly ticks: number };

const showPoint = ([x, y]: Point): string => `(${Math.round(x)}, ${Math.round(y)})`;

function describe(result: DodgeRun): string[] {
  const { verdict, aimed, clearancePx, tightest, safeSpots, inputs, ticks } = result;
  if (verdict === "impossible") {
    return [`impossible: whatever the player does, it is hit by tick ${result.impossibleAtTick}`];
  }
  const more = safeSpots.length > SPOTS_SHOWN ? ` and ${safeSpots.length - SPOTS_SHOWN} more (see --json)` : "";
  const spots = `  safe spots  ${safeSpots.slice(0, SPOTS_SHOWN).map(showPoint).join(" ") || "none found"}${more}`;
  if (verdict === "unknown") {
    const why = aimed ? "it reads the player's position, so there can be no proof" : "it is too close to call";
    return [`unknown: no way through was found, and ${why}`, `  best try    lasts until tick ${inputs.length}`, spots];
  }
  return [
    `survivable for ${ticks} ticks`,
    `  clearance   ${clearancePx} px${aimed || !tightest ? " or more" : ""}`,
    ...(tightest ? [`  tightest    tick ${tightest.tick}, at ${showPoint([tightest.x, tightest.y])}`] : []),
    spots,
  ];
}

function table(runs: readonly DodgeRun[]): string[] {
  const rows = runs.map((run) => [
    String(run.rank),
    run.verdict,
    run.verdict === "survivable" ? `${run.clearancePx.toFixed(1)} px` : "",
    String(run.tightest?.tick ?? run.impossibleAtTick ?? ""),
    String(run.safeSpots.length),
    labelOf(run),
  ]);
  const survivable = runs.filter(({ verdict }) => verdict === "survivable").length;
  const head = ["rank", "verdict", "clearance", "at tick", "safe spots", "file"];
  return [...columns([head, ...rows]), "", `${counted(runs.length, "run")}: ${survivable} survivable`];
}

function clearanceNotices(run: DodgeRun, least: number | undefined): Notice[] {
  const { file, verdict, clearancePx, tightest } = run;
  if (least === undefined || (verdict === "survivable" && clearancePx >= least)) return [];
  const where = tightest ? ` at tick ${tightest.tick}, near ${showPoint([tightest.x, tightest.y])},` : "";
  const message =
    verdict === "survivable"
      ? `the clearance of ${clearancePx} px${where} is under the least of ${least} px. Widen that gap.`
      : `${describe(run)[0]}. Leave a way through with ${least} px of clearance.`;
  return [{ kind: "budget", file, line: 1, message, fails: true, run }];
}

/** With paths relative to the file, the replay does not give away where it was made. */
function record({ file, rank }: DodgeRun, inputs: readonly Input[], options: DodgeOptions): Uint8Array {
  const { entry, files } = readServedFiles(file);
  const recorder = new Recorder(createSimulation(arena, runScenario(entry, files, rank, options), QUIET));
  for (const input of inputs) recorder.step(input);
  return encodeReplay(recorder.finish());
}

function writeReplay(path: string, run: DodgeRun, options: DodgeOptions): void {
  if (run.verdict !== "survivable") {
    console.error(`${path} was not written, since there is no way through to record.`);
    return;
  }
  writeOutput(path, record(run, run.inputs, options));
  if (!options.json) console.log(`  replay      ${path}`);
}

async function dodge(paths: string[], options: DodgeOptions, command: Command): Promise<void> {
  const { replay, json } = options;
  const targets = await planTargets(paths, options, command);
  const { source } = targets[0];
  const isOne = targets.length === 1 && !source?.inFolder && !JSON_FILE.test(source?.path ?? "");
  if (replay !== undefined && (!isOne || options.game !== undefined)) {
    command.error("error: --replay records one flight in the arena. Name one pattern, at one rank.");
  }
  const orders = { keepsInputs: replay !== undefined };
  const jobs = targets.map((target): Job<"dodge"> => ({ analysis: "dodge", target, orders }));
  const answers = await sweep(inShard(jobs, options.shard), options.jobs);
  const runs = answers.flatMap((answer) => ("result" in answer ? [answer.result] : []));
  const faults = answers.flatMap((answer) => ("fault" in answer ? [faultNotice(answer)] : []));
  const summaries = runs.map(({ inputs, ...summary }) => summary);
  if (!isOne) console.log(json ? JSON.stringify({ runs: summaries }) : table(runs).join("\n"));
  else if (runs.length > 0)
    console.log(json ? JSON.stringify(summaries[0]) : `${runs[0].file}: ${describe(runs[0]).join("\n")}`);
  tellNotices([...faults, ...runs.flatMap((run) => clearanceNotices(run, options.minClearance))], json);
  if (replay !== undefined && runs.length > 0) writeReplay(replay, runs[0], options);
}

export function addDodge(program: Command): void {
  const command = program
    .command("dodge")
    .description("find out whether a perfect player can get through unhit, and with how much room")
    .option(
      "--min-clearance <px>",
      "fail a run with less room, or with no way through",
      amountOf("a number of px, such as 4"),
    )
    .option("--replay <out>", "write the way through one pattern as a replay", outputFile("replay"));
  addSweepFlags(command, MOST_FLOWN_TICKS).addHelpText("after", HELP).action(dodge);
}
