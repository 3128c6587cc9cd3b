/** What the interpreter costs: beside lifted scripts' all-compiled twin, and beside the release's compiled scripts. */
import { readFileSync } from "node:fs";
import { timeEach } from "../src/analysis/timing.ts";
import { arena } from "../src/arena/arena.ts";
import { createSimulation } from "../src/engine/simulation.ts";
import type { Simulation } from "../src/engine/simulation-types.ts";
import { type Build, loadRelease } from "./release.ts";
import { assertSameWork, type Row, race, ratioRow, type Target } from "./report.ts";

const OURS: Build = { arena, createSimulation };
const WARM_UP_TICKS = 150;

/** 5,000 bullets that steer every tick. An instance of a class as their `style` keeps them interpreted. */
const steering = (style: string): string => `
  import { ring, self, sin } from "hailstorm/pattern";
  const style = ${style};
  function* weave() {
    for (let age = 0; ; age++) {
      self.angle += style.sway * sin(age * 9);
      yield;
    }
  }
  export default function* () {
    ring(5000, { speed: 0.1, edge: "keep", script: weave });
  }`;

function warmedUp(build: Build, source: string): Simulation {
  const simulation = build.createSimulation(build.arena, { entry: "main.js", files: { "main.js": source } });
  timeEach(WARM_UP_TICKS, () => simulation.step());
  return simulation;
}

function workOf({ inspector, world }: Simulation): Record<string, number> {
  let places = 0;
  inspector.forEachBullet((x, y) => {
    places += Math.abs(x) + Math.abs(y);
  });
  return { live: world.bullets.count, places };
}

function compare(work: string, ours: Simulation, scriptsInterpreted: number, theirs: Simulation, target: Target): Row {
  if (ours.interpreted.length !== scriptsInterpreted)
    throw new Error(`${work}: other scripts are interpreted than meant.`);
  const times = race({ ours: () => ours.step(), theirs: () => theirs.step() }, 8, 12);
  assertSameWork(`The baseline of ${work}`, workOf(ours), workOf(theirs), 0);
  return ratioRow(work, times.ours.p50, times.theirs.p50, target);
}

export function liftedScripts(): Row[] {
  const [mixed, twin] = ["snakes.js", "snakes.plain.js"].map((name) =>
    warmedUp(OURS, readFileSync(`bench/interpreted/${name}`, "utf8")),
  );
  return [compare("`snakes.js`: interpreted emitter ÷ all compiled", mixed, 1, twin, { atMost: 1.5 })];
}

export async function interpretedScripts(): Promise<Row[]> {
  const work = "5,000 scripts that steer every tick: interpreted ÷ compiled by the release";
  const release = await loadRelease();
  if (typeof release === "string") return [{ work, skipped: release }];
  const interpreted = warmedUp(OURS, steering("new (class { sway = 3; })()"));
  return [compare(work, interpreted, 2, warmedUp(release, steering("{ sway: 3 }")), { atMost: 25 })];
}
