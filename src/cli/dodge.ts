import type { Command } from "commander";
import { analyseDodge } from "../analysis/dodge/dodge.ts";
import { MOST_CLEARANCE_PX } from "../analysis/dodge/witness.ts";
import type { DodgeResult, Point } from "../analysis/types.ts";
import { arena } from "../arena/arena.ts";
import type { Input, Scenario } from "../engine/game.ts";
import { createSimulation } from "../engine/simulation.ts";
import { encodeReplay } from "../runtime/replay/codec.ts";
import { Recorder } from "../runtime/replay/recorder.ts";
import { collectSources } from "../script/compile.ts";
import { portable, readSource } from "./files.ts";
import { addRankOption, addScenarioFlags, runScenario, type ScenarioFlags } from "./options.ts";
import { writeOutput } from "./output-file.ts";
import { progressBar } from "./progress-bar.ts";
import { readServedFiles } from "./served-files.ts";

const HELP = `
Verdicts:
  survivable  a way through was found, and played unhit in the real simulation
  impossible  proved: nothing read the player's position, and every reachable place is hit
  unknown     neither, as when aimed shots beat the search

The clearance is how much the hit radius could grow along the best way found, up to ${MOST_CLEARANCE_PX} px.
A safe spot is a place where a player who stands still from the start is never hit.
Exits with 0 whatever the verdict.

Example:
  hailstorm dodge boss.xml --rank 1 --replay boss.replay`;

const SPOTS_SHOWN = 8;

interface DodgeOptions extends ScenarioFlags {
  readonly rank: number;
  readonly json?: boolean;
  readonly replay?: string;
}

const showPoint = ([x, y]: Point): string => `(${Math.round(x)}, ${Math.round(y)})`;

function describe(result: DodgeResult, ticks: number): string[] {
  const { verdict, aimed, clearancePx, tightest, safeSpots, inputs } = result;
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

function record(scenario: Scenario, inputs: readonly Input[]): Uint8Array {
  const recorder = new Recorder(createSimulation(arena, scenario));
  for (const input of inputs) recorder.step(input);
  return encodeReplay(recorder.finish());
}

function analyse(scenario: Scenario, ticks: number): DodgeResult {
  try {
    return analyseDodge(scenario, { ticks, onProgress: progressBar.show });
  } finally {
    progressBar.clear();
  }
}

function dodge(file: string, options: DodgeOptions): void {
  const { ticks, rank, seed, replay } = options;
  const entry = portable(file);
  const scenario = runScenario(entry, collectSources(entry, readSource), rank, options);
  const result = analyse(scenario, ticks);
  const { path, inputs, ...summary } = result;
  if (options.json) console.log(JSON.stringify({ file: entry, rank, seed, ticks, ...summary }));
  else console.log(`${entry}: ${describe(result, ticks).join("\n")}`);
  if (replay === undefined) return;
  if (result.verdict !== "survivable") {
    console.error(`${replay} was not written, since there is no way through to record.`);
    return;
  }
  // With paths relative to the file, the replay does not give away where it was made.
  const served = readServedFiles(file);
  writeOutput(replay, record(runScenario(served.entry, served.files, rank, options), inputs));
  if (!options.json) console.log(`  replay      ${replay}`);
}

export function addDodge(program: Command): void {
  const command = program
    .command("dodge")
    .description("find out whether a player can get through a pattern unhit, and with how much room")
    .argument("<file>", "BulletML (.xml) or a pattern (.js, .ts)")
    .option("--replay <out>", "write the way through as a replay")
    .option("--json", "print the result as JSON");
  addRankOption(addScenarioFlags(command)).addHelpText("after", HELP).action(dodge);
}
