// Usage: npm run replays:abyss [-- campaign|deluge]
// Flies the campaign and Deluge with the autopilot, and writes their replays to assets/replays.
import { mkdirSync, writeFileSync } from "node:fs";
import { flyAutopilot } from "../src/analysis/dodge/autopilot.ts";
import type { PilotHooks } from "../src/analysis/types.ts";
import { createSimulation } from "../src/engine/simulation.ts";
import { abyss } from "../src/games/abyss/rules/abyss.ts";
import { NORMAL } from "../src/games/abyss/rules/protocol.ts";
import { encodeReplay } from "../src/runtime/replay/codec.ts";
import { Recorder } from "../src/runtime/replay/recorder.ts";
import { buttons, prefer, shield, shippedRun } from "./abyss/pilot.ts";

const LONGEST_TICKS = 60 * 60 * 13;
const FLIGHTS: Record<string, PilotHooks> = {
  campaign: { shield, prefer, buttons },
  deluge: { shield, prefer: () => [960, 930] },
};

function record(name: string): void {
  const scenario = shippedRun(name, { difficulty: NORMAL });
  const { inputs } = flyAutopilot(abyss, scenario, { ticks: LONGEST_TICKS, ...FLIGHTS[name] });
  const recorder = new Recorder(createSimulation(abyss, scenario));
  for (const input of inputs) recorder.step(input);
  const { outcome, tick, player, score, bullets } = recorder.simulation.world;
  const summary = `${outcome} after ${tick} ticks, ${player.hits} hits, score ${score}, peak ${bullets.peak} bullets`;
  if (outcome !== "won" || (name === "deluge" && player.hits > 0))
    throw new Error(`${name} was not written: ${summary}`);
  writeFileSync(`assets/replays/${name}.replay`, encodeReplay(recorder.finish()));
  console.log(`${name}: ${summary}`);
}

mkdirSync("assets/replays", { recursive: true });
const wanted = process.argv.slice(2);
for (const name of wanted.length > 0 ? wanted : Object.keys(FLIGHTS)) record(name);
