/** The present code against the release, in one process, on the kinds of bullet that used to be slow. */
import { readFileSync } from "node:fs";
import { timeEach } from "../src/analysis/timing.ts";
import { arena } from "../src/arena/arena.ts";
import { RING_WARM_UP_TICKS, ringScene } from "../src/bench/scenes.ts";
import type { Scenario } from "../src/engine/game.ts";
import { createSimulation } from "../src/engine/simulation.ts";
import { type Build, loadRelease } from "./release.ts";
import { assertSameWork, type Row, ratioRow } from "./report.ts";

const FOLDER = "bench/cliffs";
const TURN_TICKS = 10;

interface Match {
  readonly name: string;
  readonly scenario: Scenario;
  readonly frames: number;
  readonly warmUpTicks: number;
  readonly turns: number;
  readonly atLeast: number;
}

/** Each line of `targets.tsv` has a file, its rank, its capacity, and how many times faster it must be. */
function cliffs(): Match[] {
  const lines = readFileSync(`${FOLDER}/targets.tsv`, "utf8").trim().split("\n");
  return lines.map((line) => {
    const [name, rank, capacity, atLeast] = line.split("\t");
    const files = { [name]: readFileSync(`${FOLDER}/${name}`, "utf8") };
    const scenario = { entry: name, files, rank: Number(rank), capacity: Number(capacity) };
    return { name, scenario, frames: 0, warmUpTicks: 130, turns: 9, atLeast: Number(atLeast) };
  });
}

function scriptedMillion(): Match {
  const { name, scenario } = ringScene("scripted", 1_000_000);
  return { name, scenario, frames: 3, warmUpTicks: RING_WARM_UP_TICKS - 100, turns: 3, atLeast: 6 };
}

const workOf = ({ name }: Match): string => `\`${name}\`: the release ÷ ours`;

function contender(build: Build, { scenario, frames, warmUpTicks }: Match) {
  const simulation = build.createSimulation(build.arena, scenario, { frames });
  const { world } = simulation;
  const tick = (): void => simulation.step(undefined, frames > 0 ? simulation.frames[world.tick % frames] : undefined);
  timeEach(warmUpTicks, tick);
  return {
    turnMs: (): number => timeEach(TURN_TICKS, tick).reduce((sum, ms) => sum + ms),
    work(): Record<string, number> {
      let places = 0;
      simulation.inspector.forEachBullet((x, y) => {
        places += Math.abs(x) + Math.abs(y);
      });
      return { live: world.bullets.count, fired: world.bullets.fired, places };
    },
  };
}

/** The pair of turns with the median ratio speaks for all: a busy moment of the machine spoils only a few pairs. */
function play(match: Match, release: Build): Row {
  const [theirs, ours] = [release, { arena, createSimulation }].map((build) => contender(build, match));
  const pairs = Array.from({ length: match.turns }, () => [theirs.turnMs() / TURN_TICKS, ours.turnMs() / TURN_TICKS]);
  assertSameWork(`The release, on ${match.name},`, ours.work(), theirs.work(), 0);
  const [theirMs, ourMs] = pairs.toSorted((a, b) => a[0] / a[1] - b[0] / b[1])[pairs.length >> 1];
  return ratioRow(workOf(match), theirMs, ourMs, { atLeast: match.atLeast });
}

/** One job for each, by name. */
export function againstRelease(group: "cliffs" | "release"): Record<string, () => Promise<Row[]>> {
  const job = (match: Match) => async (): Promise<Row[]> => {
    const release = await loadRelease();
    return [typeof release === "string" ? { work: workOf(match), skipped: release } : play(match, release)];
  };
  return Object.fromEntries(
    (group === "cliffs" ? cliffs() : [scriptedMillion()]).map((match) => [match.name, job(match)]),
  );
}
