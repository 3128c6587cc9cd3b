/** Works out, for each kind of source, what to simulate and how far. */
import type { Game, Scenario } from "../../engine/game.ts";
import type { RunOptions, Source } from "../protocol.ts";
import { Recording } from "../replay/recording.ts";
import {
  comparableHashes,
  findGame,
  headerFor,
  joinChunks,
  playsTheSame,
  type Replay,
  recordedScenario,
  type SavedRun,
} from "../replay/replay.ts";
import type { Timeline } from "./timeline.ts";

export interface Plan {
  readonly game: Game;
  readonly recording: Recording;
  readonly startTick: number;
  readonly unverified?: boolean;
  readonly notice?: string;
  /** What to run instead, should the recording not play out as it did. */
  readonly fallback?: Plan;
}

export function scenarioOf(source: Source): Scenario {
  if ("replay" in source) return source.replay.scenario;
  return "saved" in source ? source.saved.header.scenario : source.scenario;
}

function planReplay(games: readonly Game[], replay: Replay): Plan {
  const game = findGame(games, replay.game);
  const recording = Recording.from(replay, headerFor(game, recordedScenario(replay)), comparableHashes(replay, game));
  if (playsTheSame(replay, game)) return { game, recording, startTick: 0 };
  const notice = "This replay is unverified: another version recorded it, so it may play out differently.";
  return { game, recording, startTick: 0, unverified: true, notice };
}

function planSaved(games: readonly Game[], saved: SavedRun): Plan {
  const replay = joinChunks(saved);
  const game = findGame(games, replay.game);
  const checkpoint = saved.chunks.at(-1)?.checkpoint ?? replay.scenario.checkpoint;
  const recording = new Recording(headerFor(game, { ...replay.scenario, checkpoint }));
  recording.speed = replay.speed;
  const from = checkpoint === undefined ? "the beginning" : "the start of its wave";
  const notice = `The game has changed since this run was saved, so it goes on from ${from}.`;
  const fallback: Plan = { game, recording, startTick: 0, notice };
  if (!playsTheSame(replay, game)) return fallback;
  return { ...planReplay(games, replay), startTick: replay.inputs.length, fallback };
}

export function planRun(games: readonly Game[], source: Source, options: RunOptions, present?: Timeline): Plan {
  if ("replay" in source) return planReplay(games, source.replay);
  if ("saved" in source) return planSaved(games, source.saved);
  const game = options.game === undefined ? games[0] : findGame(games, options.game);
  const header = headerFor(game, source.scenario);
  if (!options.keepInputs || !present) return { game, recording: new Recording(header), startTick: 0 };
  return { game, recording: Recording.from(present.recording.toReplay(), header, []), startTick: present.tick };
}
