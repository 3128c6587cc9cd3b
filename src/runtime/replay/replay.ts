/** A recorded run, and the pieces in which a growing one is saved. */
import type { Command, Game, Input, Json, Scenario } from "../../engine/game.ts";
import { HASH_VERSION, RULES_VERSION, rulesVersion } from "../../engine/rules.ts";

/** Given after `tick` ticks, before the next. */
export interface TimedCommand {
  readonly tick: number;
  readonly command: Command;
}

/** The state after `tick` ticks and every command given at that tick. */
export interface TimedHash {
  readonly tick: number;
  readonly hash: string;
}

/** All that is known of a run before its first tick. */
export interface ReplayHeader {
  readonly game: string;
  readonly gameVersion: number;
  /** The version of the rules that it was played by. */
  readonly simulationVersion: number;
  /** The version of its hashes. Default 1. */
  readonly hashVersion?: number;
  readonly scenario: Scenario;
}

export interface Replay extends ReplayHeader {
  /** One `packInput` for each tick, so its length is the length of the run. */
  readonly inputs: Uint32Array;
  readonly commands: readonly TimedCommand[];
  readonly hashes: readonly TimedHash[];
  /** The slowest game speed that any tick was played at, 1 at most. */
  readonly speed: number;
}

/** What changed since the previous chunk. Each list replaces all from its `…From` on, which also covers a rewind. */
export interface ReplayChunk {
  readonly inputsFrom: number;
  readonly inputs: readonly number[];
  readonly commandsFrom: number;
  readonly commands: readonly TimedCommand[];
  readonly hashesFrom: number;
  readonly hashes: readonly TimedHash[];
  readonly speed: number;
  /** The game's `checkpoint` at the end of this chunk. */
  readonly checkpoint: Json;
}

/** An unfinished run, as plain JSON. Store the header once, and append each chunk. */
export interface SavedRun {
  readonly header: ReplayHeader;
  readonly chunks: readonly ReplayChunk[];
}

/** A replay or saved run that cannot be used. The message is for the player. */
export class ReplayError extends Error {
  override readonly name = "ReplayError";
}

export function packInput({ moveX, moveY, buttons }: Input): number {
  return ((moveX & 0xff) | ((moveY & 0xff) << 8) | (buttons << 16)) >>> 0;
}

export function unpackInput(packed: number, into: { -readonly [Key in keyof Input]: number }): Input {
  into.moveX = (packed << 24) >> 24;
  into.moveY = (packed << 16) >> 24;
  into.buttons = packed >>> 16;
  return into;
}

export function headerFor(game: Pick<Game, "id" | "version">, scenario: Scenario): ReplayHeader {
  const rules = rulesVersion(scenario);
  const versions = { gameVersion: game.version, simulationVersion: rules, hashVersion: HASH_VERSION };
  return { game: game.id, ...versions, scenario: { ...scenario, rules } };
}

const hasKnownRules = ({ simulationVersion }: ReplayHeader): boolean =>
  simulationVersion >= 1 && simulationVersion <= RULES_VERSION;

/** The scenario with the rules that it was played by, or with the latest if this build lacks those. */
export function recordedScenario(header: ReplayHeader): Scenario {
  const { rules: _, ...scenario } = header.scenario;
  return hasKnownRules(header) ? { ...scenario, rules: header.simulationVersion } : scenario;
}

/** Whether this build plays the recorded inputs out as the one that recorded them did. */
export function playsTheSame(header: ReplayHeader, game: Pick<Game, "version">): boolean {
  return hasKnownRules(header) && header.gameVersion === game.version;
}

/** The recorded hashes, if this build's can be compared with them. */
export function comparableHashes(replay: Replay, game: Pick<Game, "version">): readonly TimedHash[] {
  return playsTheSame(replay, game) && replay.hashVersion === HASH_VERSION ? replay.hashes : [];
}

export function findGame<G extends Pick<Game, "id">>(games: readonly G[], id: string): G {
  const game = games.find((candidate) => candidate.id === id);
  if (game) return game;
  const known = games.map((candidate) => `"${candidate.id}"`).join(", ");
  throw new ReplayError(`the game "${id}" is not here. The games here are ${known}.`);
}

/** Joins the chunks in order, up to the first that does not follow on from those before it. */
export function joinChunks({ header, chunks }: SavedRun): Replay {
  const inputs: number[] = [];
  const commands: TimedCommand[] = [];
  const hashes: TimedHash[] = [];
  const replace = <T>(list: T[], from: number, items: readonly T[]): void => {
    list.length = from;
    for (const item of items) list.push(item);
  };
  let speed = 1;
  for (const chunk of chunks) {
    if (chunk.inputsFrom > inputs.length || chunk.commandsFrom > commands.length || chunk.hashesFrom > hashes.length) {
      break;
    }
    replace(inputs, chunk.inputsFrom, chunk.inputs);
    replace(commands, chunk.commandsFrom, chunk.commands);
    replace(hashes, chunk.hashesFrom, chunk.hashes);
    speed = chunk.speed;
  }
  return { ...header, scenario: recordedScenario(header), inputs: Uint32Array.from(inputs), commands, hashes, speed };
}
