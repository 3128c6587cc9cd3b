import type { Command } from "commander";
import { milliseconds } from "../analysis/wording.ts";
import type { SceneResult } from "../bench/scenes.ts";
import { columns, whole } from "./columns.ts";
import { describeMachine } from "./machine.ts";
import { addThreadsOption, wholeNumber } from "./options.ts";

const HELP = `
Each scene runs until its bullet count is steady, and then every whole tick is timed: scripts, births,
motion, collision, deaths, compaction and writing the frame. Nothing is drawn; for that, open #/bench in "hailstorm play".

Example:
  hailstorm bench --only straight --json`;

/** The time of each is kept. */
const MOST_TICKS = 1_000_000;

function table(results: readonly SceneResult[]): string[] {
  const rows = results.map(({ name, live, tickMs, memoryBytes, hash }) => [
    whole(live),
    ...[tickMs.mean, tickMs.p99].map(milliseconds),
    (memoryBytes / 2 ** 20).toFixed(1),
    hash,
    name,
  ]);
  return columns([["live", "mean ms", "p99 ms", "MiB", "state hash", "scene"], ...rows]);
}

async function bench(
  options: { ticks: number; threads: number; only?: string; json?: boolean },
  command: Command,
): Promise<void> {
  const { measureScene, SCENES } = await import("../bench/scenes.ts");
  const { only = "" } = options;
  const exact = SCENES.filter(({ name }) => name === only);
  const chosen = exact.length > 0 ? exact : SCENES.filter(({ name }) => name.includes(only));
  if (chosen.length === 0)
    command.error(`No scene is named like "${only}". Use one of: ${SCENES.map(({ name }) => name).join(", ")}.`);
  const scenes = chosen.map((scene, index) => {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${index + 1}/${chosen.length} ${scene.name}`);
    return measureScene(scene, options.ticks, options.threads);
  });
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  const machine = describeMachine();
  console.log(options.json ? JSON.stringify({ machine, scenes }) : [machine, "", ...table(scenes)].join("\n"));
}

export function addBench(program: Command): void {
  addThreadsOption(program.command("bench"))
    .description("time the simulation on scenes of 10,000 to 1,000,000 bullets")
    .option("--ticks <n>", "ticks to time in each scene", wholeNumber(1, MOST_TICKS), 200)
    .option("--only <name>", "run only the scene of this name, or those whose names contain it")
    .option("--json", "print JSON instead of a table")
    .addHelpText("after", HELP)
    .action(bench);
}
