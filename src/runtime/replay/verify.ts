import type { Outcome } from "../../engine/frame.ts";
import type { Game } from "../../engine/game.ts";
import { HASH_VERSION } from "../../engine/rules.ts";
import { createSimulation } from "../../engine/simulation.ts";
import type { Simulation, SimulationOptions } from "../../engine/simulation-types.ts";
import { Recorder } from "./recorder.ts";
import { Recording } from "./recording.ts";
import { comparableHashes, findGame, playsTheSame, type Replay, recordedScenario } from "./replay.ts";

export interface ReplayResult {
  /** Whether every recorded hash was compared and came out again, the final one too. */
  readonly verified: boolean;
  readonly game: string;
  readonly ticks: number;
  readonly score: number;
  readonly hits: number;
  readonly peakBullets: number;
  readonly outcome: Outcome;
  readonly hash: string;
  readonly speed: number;
  /** The first tick whose recorded hash did not come out. */
  readonly desyncTick?: number;
  /** What is wrong with it, as a sentence. */
  readonly problem?: string;
  /** Why it is not verified although nothing is wrong with it. */
  readonly notice?: string;
}

const NOT_COMPARED =
  "it was played by the rules that it was recorded with. Its hashes were not compared, as they are of another version.";

function findProblem(replay: Replay, game: Game, desyncTick: number | undefined): string | undefined {
  if (!playsTheSame(replay, game)) {
    const versions = `simulation ${replay.simulationVersion}, ${game.id} ${replay.gameVersion}`;
    return `this replay is unverified: another version recorded it (${versions}). Use that version to verify it.`;
  }
  if (desyncTick !== undefined) {
    const lastGood = replay.hashes.findLast(({ tick }) => tick < desyncTick);
    const since = lastGood ? ` (tick ${lastGood.tick} still agreed)` : "";
    return `this replay goes out of sync at tick ${desyncTick}${since}. It was edited, or the game's rules changed.`;
  }
  if (replay.hashVersion !== HASH_VERSION || replay.hashes.at(-1)?.tick === replay.inputs.length) return undefined;
  return "this replay is unverified: it has no hash of its last tick. Record it again.";
}

/** Re-runs a replay headless, with whichever of `games` it names. `afterTick` may read the simulation. */
export function verifyReplay(
  replay: Replay,
  games: readonly Game[],
  afterTick?: (simulation: Simulation) => void,
  { threads }: Pick<SimulationOptions, "threads"> = {},
): ReplayResult {
  const game = findGame(games, replay.game);
  const simulation = createSimulation(game, recordedScenario(replay), { threads });
  const recorder = new Recorder(simulation, Recording.from(replay, replay, comparableHashes(replay, game)));
  const { world } = simulation;
  for (let tick = 0; tick < replay.inputs.length; tick++) {
    recorder.playBack();
    afterTick?.(simulation);
  }
  const { desyncTick } = recorder;
  const problem = findProblem(replay, game, desyncTick);
  const notice = problem === undefined && replay.hashVersion !== HASH_VERSION ? NOT_COMPARED : undefined;
  return {
    verified: problem === undefined && notice === undefined,
    game: game.id,
    ticks: world.tick,
    score: world.score,
    hits: world.player.hits,
    peakBullets: world.bullets.peak,
    outcome: world.outcome,
    hash: simulation.hash(),
    speed: replay.speed,
    desyncTick,
    problem,
    notice,
  };
}
