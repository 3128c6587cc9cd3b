import { readFileSync } from "node:fs";
import type { HeapProfiler } from "node:inspector";
import { Session } from "node:inspector/promises";
import { createSimulation } from "../src/engine/simulation.ts";
import { abyss } from "../src/games/abyss/rules/abyss.ts";
import { decodeReplay } from "../src/runtime/replay/codec.ts";
import { unpackInput } from "../src/runtime/replay/replay.ts";
import type { Row } from "./report.ts";

const [FROM_TICK, TICKS] = [2000, 1200];

/** Without the profiler's own. */
function bytesUnder({ callFrame, selfSize, children }: HeapProfiler.SamplingHeapProfileNode): number {
  return callFrame.url.startsWith("node:") ? 0 : children.reduce((sum, child) => sum + bytesUnder(child), selfSize);
}

/** Everything allocated on the JavaScript heap while the Deluge replay is simulated and published, collected or not. */
export async function delugeAllocation(): Promise<Row[]> {
  const { scenario, inputs } = decodeReplay(readFileSync("assets/replays/deluge.replay"));
  const simulation = createSimulation(abyss, scenario, { frames: 1 });
  const input = { moveX: 0, moveY: 0, buttons: 0 };
  const playTo = (end: number): void => {
    while (simulation.world.tick < end)
      simulation.step(unpackInput(inputs[simulation.world.tick], input), simulation.frames[0]);
  };
  playTo(FROM_TICK);
  const session = new Session();
  const sampling = {
    samplingInterval: 64,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  };
  session.connect();
  await session.post("HeapProfiler.startSampling", sampling);
  playTo(FROM_TICK + TICKS);
  const { profile } = await session.post("HeapProfiler.stopSampling");
  session.disconnect();
  const detail = `${simulation.world.bullets.count.toLocaleString("en")} live bullets`;
  return [
    {
      work: "steady Deluge: allocation a tick",
      value: bytesUnder(profile.head) / TICKS,
      unit: " B",
      target: { atMost: 0 },
      detail,
    },
  ];
}
