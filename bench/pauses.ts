/** What can make one tick much longer than its neighbours: the garbage collector, and the recorder's hash. */
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { summarise, timeEach } from "../src/analysis/timing.ts";
import { ringScene } from "../src/bench/scenes.ts";
import { createSimulation } from "../src/engine/simulation.ts";
import { abyss } from "../src/games/abyss/rules/abyss.ts";
import { decodeReplay } from "../src/runtime/replay/codec.ts";
import { Recorder } from "../src/runtime/replay/recorder.ts";
import { unpackInput } from "../src/runtime/replay/replay.ts";
import { median, type Row, ratioRow } from "./report.ts";

const MINUTE = 3600;

/** Every collection during the first minute of the Deluge replay, recorded and published as in the worker. */
export async function delugePauses(): Promise<Row[]> {
  const { gc } = globalThis;
  if (!gc) throw new Error("Run this with node --expose-gc.");
  const { scenario, inputs } = decodeReplay(readFileSync("assets/replays/deluge.replay"));
  const simulation = createSimulation(abyss, scenario, { frames: 3 });
  const recorder = new Recorder(simulation);
  const input = { moveX: 0, moveY: 0, buttons: 0 };
  const collections: PerformanceEntry[] = [];
  const observer = new PerformanceObserver((list) => collections.push(...list.getEntries()));
  // What loading left behind is not the run's garbage.
  gc();
  gc();
  observer.observe({ entryTypes: ["gc"] });
  const start = performance.now();
  for (let tick = 0; tick < MINUTE; tick++)
    recorder.step(unpackInput(inputs[tick], input), simulation.frames[tick % 3]);
  const end = performance.now();
  // One more shows that the observer hears of them, which it does only once the event loop turns.
  gc();
  while (!collections.some(({ startTime }) => startTime >= end)) await setTimeout(10);
  observer.disconnect();
  const pauses = collections
    .filter(({ startTime }) => startTime >= start && startTime < end)
    .map(({ duration }) => duration);
  const { peak } = simulation.world.bullets;
  if (inputs.length < MINUTE) throw new Error(`The Deluge replay has ${inputs.length} ticks, which is not a minute.`);
  return [
    {
      work: "a minute of Deluge: the longest collection pause",
      value: Math.max(0, ...pauses),
      unit: " ms",
      target: { atMost: 1 },
      detail: `${pauses.length} collections, with up to ${peak.toLocaleString("en")} bullets`,
    },
  ];
}

export function periodicHash(): Row[] {
  const { game, scenario, warmUpTicks } = ringScene("scripted", 50_000);
  const simulation = createSimulation(game, scenario, { frames: 3 });
  const recorder = new Recorder(simulation);
  const times = timeEach(MINUTE + 1, () => recorder.step(undefined, simulation.frames[simulation.world.tick % 3]));
  const hashed = recorder.recording.hashes.filter(({ tick }) => tick >= warmUpTicks).map(({ tick }) => times[tick]);
  const work = "50,000 scripted bullets, recorded: a tick with the periodic hash ÷ an ordinary one";
  return [ratioRow(work, median(hashed), summarise(times.slice(warmUpTicks)).p50, { atMost: 2 })];
}
