import type { Command } from "commander";
import { arena } from "../arena/arena.ts";
import { createSimulation } from "../engine/simulation.ts";
import type { Simulation } from "../engine/simulation-types.ts";
import { collectSources } from "../script/compile.ts";
import { portable, readSource, requireFile } from "./files.ts";
import {
  addRankOption,
  addScenarioFlags,
  addThreadsOption,
  runScenario,
  type ScenarioFlags,
  wholeNumber,
} from "./options.ts";
import { stdoutIsOpen, writePaced } from "./streams.ts";

const HELP = `
Each line is JSON: {"tick","fired","dropped","hits","hash","bullets":[[x,y],...]}, oldest bullet first.

Example:
  hailstorm trace spiral.xml --ticks 360 --every 30 --rank 1`;

const POINTS_PER_PIECE = 8192;
/** When its reader has left, a trace runs on for its verdict, unless more ticks than this remain: ten minutes. */
const MOST_UNREAD_TICKS = 36_000;
const twoDecimals = (value: number): number => Math.round(value * 100) / 100;

/** In pieces, because a million points as small strings would take more memory than the simulation. */
function sampleLine(simulation: Simulation): Buffer[] {
  const { tick, bullets, player } = simulation.world;
  const counts = { tick, fired: bullets.fired, dropped: bullets.dropped, hits: player.hits, hash: simulation.hash() };
  const pieces: Buffer[] = [];
  let text = `${JSON.stringify(counts).slice(0, -1)},"bullets":[`;
  let points = 0;
  simulation.inspector.forEachBullet((x, y) => {
    text += `${points++ > 0 ? "," : ""}[${twoDecimals(x)},${twoDecimals(y)}]`;
    if (points % POINTS_PER_PIECE > 0) return;
    pieces.push(Buffer.from(text));
    text = "";
  });
  return [...pieces, Buffer.from(`${text}]}\n`)];
}

async function trace(
  file: string,
  options: ScenarioFlags & { rank: number; every: number; threads: number },
): Promise<void> {
  requireFile(file, "one pattern (.xml, .js or .ts)");
  const entry = portable(file);
  const simulation = createSimulation(
    arena,
    runScenario(entry, collectSources(entry, readSource), options.rank, options),
    { threads: options.threads },
  );
  for (let tick = 1; tick <= options.ticks; tick++) {
    simulation.step();
    if (tick % options.every > 0) continue;
    if (stdoutIsOpen()) for (const piece of sampleLine(simulation)) await writePaced(piece);
    else if (options.ticks - tick > MOST_UNREAD_TICKS) break;
  }
  // Warnings come last, so that one never stands before the error about the same mistake.
  for (const warning of simulation.warnings) console.error(warning);
  const { dropped } = simulation.world.bullets;
  if (dropped > 0) {
    console.error(
      `${entry}: ${dropped} shots were dropped at the limit of ${options.capacity} live bullets. Raise --capacity to keep them.`,
    );
  }
}

export function addTrace(program: Command): void {
  const command = program
    .command("trace")
    .description("run a pattern without a browser, and print where its bullets are")
    .argument("<file>", "BulletML (.xml) or a pattern (.js, .ts)")
    .option("--every <k>", "print after every k-th tick", wholeNumber(1), 60);
  addThreadsOption(addRankOption(addScenarioFlags(command)))
    .addHelpText("after", HELP)
    .action(trace);
}
