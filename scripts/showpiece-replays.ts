// Usage: npm run replays:showpieces [-- shoal|whiteout...] [--verify]
// Flies each level with the autopilot and writes its replay, at full density, to assets/replays. With --verify it only
// plays the shipped ones. Either way it exits with 1 unless the run is won unhit, with as many bullets as is promised.
import { readFileSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { flyAutopilot } from "../src/analysis/dodge/autopilot.ts";
import type { Point } from "../src/analysis/types.ts";
import type { Input, World } from "../src/engine/game.ts";
import { createSimulation } from "../src/engine/simulation.ts";
import { abyss } from "../src/games/abyss/rules/abyss.ts";
import { LEAST_DENSITY, NORMAL } from "../src/games/abyss/rules/protocol.ts";
import { decodeReplay, encodeReplay } from "../src/runtime/replay/codec.ts";
import { Recorder } from "../src/runtime/replay/recorder.ts";
import { verifyReplay } from "../src/runtime/replay/verify.ts";
import { shield, shippedRun } from "./abyss/pilot.ts";

const LONGEST_TICKS = 6000;
/** The autopilot flies at the lowest density, and this far from every bullet, so as to miss those that it leaves out. */
const MARGIN_PX = 14;

/** More than `bullets` must be alive for `ticks` on end. */
const SHOWPIECES: Record<string, { bullets: number; ticks: number; home: Point }> = {
  shoal: { bullets: 250_000, ticks: 2400, home: [960, 900] },
  whiteout: { bullets: 1_000_000, ticks: 1200, home: [960, 800] },
};

function fly(name: string): readonly Input[] {
  const scenario = shippedRun(name, { difficulty: NORMAL, density: LEAST_DENSITY });
  const settings = { ticks: LONGEST_TICKS, margin: MARGIN_PX, shield, prefer: () => SHOWPIECES[name].home };
  const { inputs, touchedAt } = flyAutopilot(abyss, scenario, settings);
  if (touchedAt.length > 0) console.log(`${name}: came within ${MARGIN_PX} px at ticks ${touchedAt.join(", ")}`);
  return inputs;
}

/** Watches a run tick by tick, and then says whether it kept the level's promises. */
function judgeOf(name: string): { watch(world: World): void; judge(): boolean } {
  const { bullets, ticks } = SHOWPIECES[name];
  let [streak, longest] = [0, 0];
  let last: World | undefined;
  return {
    watch(world) {
      streak = world.bullets.count > bullets ? streak + 1 : 0;
      longest = Math.max(longest, streak);
      last = world;
    },
    judge() {
      const counts = `${last?.player.hits} hits, peak ${last?.bullets.peak}, ${last?.bullets.dropped} dropped`;
      console.log(
        `${name}: ${last?.outcome} after ${last?.tick} ticks, ${counts}, over ${bullets} for ${longest} ticks`,
      );
      return last?.outcome === "won" && last.player.hits === 0 && last.bullets.dropped === 0 && longest >= ticks;
    },
  };
}

function record(name: string): boolean {
  const { watch, judge } = judgeOf(name);
  const inputs = fly(name);
  const recorder = new Recorder(createSimulation(abyss, shippedRun(name, { difficulty: NORMAL })));
  for (const input of inputs) {
    recorder.step(input);
    watch(recorder.simulation.world);
  }
  const isGood = judge();
  if (isGood) writeFileSync(`assets/replays/${name}.replay`, encodeReplay(recorder.finish()));
  return isGood;
}

function verify(name: string): boolean {
  const { watch, judge } = judgeOf(name);
  const replay = decodeReplay(readFileSync(`assets/replays/${name}.replay`));
  const { verified } = verifyReplay(replay, [abyss], ({ world }) => watch(world));
  const isCurrent = isDeepStrictEqual(replay.scenario.files, shippedRun(name, {}).files);
  if (!verified || !isCurrent) console.log(`${name}: the replay is ${verified ? "of an older level" : "out of sync"}`);
  return judge() && verified && isCurrent;
}

const wanted = process.argv.slice(2).filter((word) => word !== "--verify");
for (const name of wanted.length > 0 ? wanted : Object.keys(SHOWPIECES)) {
  if (!(process.argv.includes("--verify") ? verify : record)(name)) process.exitCode = 1;
}
