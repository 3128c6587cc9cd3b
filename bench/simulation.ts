/** The engine against plain JavaScript, in this process. */

import { availableParallelism } from "node:os";
import { summarise, timeEach } from "../src/analysis/timing.ts";
import { arena } from "../src/arena/arena.ts";
import {
  bulletsPerRing,
  crossfireScene,
  RING_WARM_UP_TICKS,
  type RunningScene,
  ringScene,
  warmUp,
} from "../src/bench/scenes.ts";
import { createSimulation } from "../src/engine/simulation.ts";
import perimeterListing from "../src/games/perimeter/rules/listing.ts";
import type { Baseline } from "./baselines/arena.ts";
import { generators } from "./baselines/generators.ts";
import { objects } from "./baselines/objects.ts";
import { plainGrid } from "./baselines/plain-grid.ts";
import { memoryCopy, typedArrays } from "./baselines/typed-arrays.ts";
import { assertSameWork, type Row, race, ratioRow } from "./report.ts";

const MILLION = 1_000_000;
const CAPACITY = 1_100_000;

function warmed(baseline: Baseline, ticks = RING_WARM_UP_TICKS): Baseline {
  timeEach(ticks, baseline.tick);
  return baseline;
}

const arenaWork = ({ simulation: { world } }: RunningScene): Record<string, number> => ({
  live: world.bullets.count,
  hits: world.player.hits,
});

export function straightBullets(): Row[] {
  // Before the baselines exist, whose garbage collection would fall among our worst ticks.
  const alone = summarise(timeEach(1000, warmUp(ringScene("straight", MILLION)).tick));
  const ours = warmUp(ringScene("straight", MILLION));
  const tenth = warmUp(ringScene("straight", MILLION / 10));
  const curved = warmUp(ringScene("curved", MILLION));
  const swarm = warmUp(perimeterListing.benchScenes[0]);
  const perRing = bulletsPerRing("straight", MILLION);
  const typed = warmed(typedArrays(perRing, CAPACITY));
  const pooled = warmed(objects(perRing, CAPACITY));
  const copy = memoryCopy(24 * ours.simulation.world.bullets.count);
  const ms = race({
    ours: ours.tick,
    tenth: tenth.tick,
    curved: curved.tick,
    swarm: swarm.tick,
    typed: typed.tick,
    pooled: pooled.tick,
    copy,
  });
  assertSameWork("The typed arrays", arenaWork(ours), typed.work());
  assertSameWork("The objects", arenaWork(ours), pooled.work());
  assertSameWork("The curved scene", { live: ours.simulation.world.bullets.count }, arenaWork(curved));
  const [bytes, tenthBytes] = [ours, tenth].map(({ simulation }) => simulation.memory.buffer.byteLength);
  const mebibytes = [bytes, tenthBytes].map((each) => `${(each / 2 ** 20).toFixed(0)} MiB`).join(" ÷ ");
  return [
    ratioRow("1,000,000 straight bullets: an object each ÷ ours", ms.pooled.mean, ms.ours.mean),
    ratioRow("1,000,000 straight bullets: plain typed arrays ÷ ours", ms.typed.mean, ms.ours.mean, { atLeast: 3 }),
    ratioRow("1,000,000 straight bullets: ours ÷ copying 24 bytes a bullet", ms.ours.mean, ms.copy.mean, {
      atMost: 2.5,
    }),
    ratioRow("1,000,000 straight bullets: p99 ÷ median", alone.p99, alone.p50, { atMost: 2 }),
    ratioRow("1,000,000 accelerating, turning bullets ÷ straight", ms.curved.mean, ms.ours.mean, { atMost: 2 }),
    ratioRow("Swarm ÷ 1,000,000 straight bullets", ms.swarm.mean, ms.ours.mean, { atMost: 3 }),
    ratioRow("1,000,000 ÷ 100,000 straight bullets: time", ms.ours.mean, ms.tenth.mean, { atMost: 15 }),
    {
      work: "1,000,000 ÷ 100,000 straight bullets: memory",
      value: bytes / tenthBytes,
      target: { atMost: 11 },
      detail: mebibytes,
    },
  ];
}

export function scriptedBullets(): Row[] {
  const ours = warmUp(ringScene("scripted", 50_000));
  const native = warmed(generators(bulletsPerRing("scripted", 50_000), 55_000));
  const ms = race({ ours: ours.tick, native: native.tick });
  assertSameWork("The native generators", arenaWork(ours), native.work());
  return [
    ratioRow("50,000 scripts waking every tick: native generators ÷ ours", ms.native.mean, ms.ours.mean, {
      atLeast: 4,
    }),
  ];
}

export function bothLanguages(millionXml: string): Row[] {
  const { scenario } = ringScene("straight", 999_000);
  const [js, xml] = [scenario, { entry: "million.xml", files: { "million.xml": millionXml } }].map((each) => {
    const simulation = createSimulation(arena, { ...each, capacity: CAPACITY });
    timeEach(RING_WARM_UP_TICKS, () => simulation.step());
    return simulation;
  });
  const ms = race({ js: () => js.step(), xml: () => xml.step() });
  assertSameWork("The BulletML", { live: js.world.bullets.count }, { live: xml.world.bullets.count });
  return [
    ratioRow("1,000,000 bullets, headless: from a pattern ÷ from BulletML", ms.js.mean, ms.xml.mean, { atMost: 1 }),
  ];
}

export function manyAgainstMany(): Row[] {
  const scene = crossfireScene(100_000);
  const ours = warmUp(scene);
  // Its best user would try several sizes of cell.
  const grids = [16, 24, 32, 48, 64].map((cellPx) => warmed(plainGrid(100_000, cellPx), scene.warmUpTicks));
  const ms = race<string>(
    { ours: ours.tick, ...Object.fromEntries(grids.map((grid, index) => [index, grid.tick])) },
    4,
  );
  for (const grid of grids) assertSameWork("The plain grid", { hits: ours.simulation.world.score }, grid.work(), 0.02);
  const best = Math.min(...grids.map((_, index) => ms[index].mean));
  return [ratioRow("100,000 shots against 10,000 enemies: a plain grid ÷ ours", best, ms.ours.mean, { atLeast: 3 })];
}

export function manyAgainstMore(): Row[] {
  const [small, large] = [MILLION / 10, MILLION].map((shots) => warmUp(crossfireScene(shots)));
  const ms = race({ small: small.tick, large: large.tick }, 4, 20);
  return [ratioRow("`many-against-many`: 1,000,000 ÷ 100,000 shots", ms.large.mean, ms.small.mean, { atMost: 12 })];
}

export function twoThreads(kind: "curved" | "scripted"): Row[] {
  const scene = ringScene(kind, MILLION);
  const work = `\`${scene.name}\`: 1 thread ÷ 2 threads`;
  if (availableParallelism() < 2) return [{ work, skipped: "it needs two cores" }];
  const [one, two] = [1, 2].map((threads) => warmUp(scene, threads));
  const ms = race({ one: one.tick, two: two.tick }, 8, 15);
  if (one.simulation.hash() !== two.simulation.hash())
    throw new Error(`Two threads changed the hash of ${scene.name}.`);
  return [ratioRow(work, ms.one.mean, ms.two.mean, { atLeast: 1.5 })];
}
