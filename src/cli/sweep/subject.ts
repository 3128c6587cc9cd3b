/** Loads what one run of a sweep is about: a pattern, a wave or phase of a level, or a game of one's own. */
import { dirname, join, posix } from "node:path";
import type { RunName } from "../../analysis/types.ts";
import { startOf } from "../../analysis/wording.ts";
import { SourceError } from "../../engine/errors.ts";
import type { Game, Scenario } from "../../engine/game.ts";
import type { Trials } from "../../games/listing.ts";
import { gameOfFile } from "../../games/rules.ts";
import { collectSources, compileProgram, PATTERN_FILE } from "../../script/compile.ts";
import { formatOf, JSON_FILE } from "../check-json.ts";
import { type FoundFile, portable, readSource } from "../files.ts";
import { loadGames } from "../game-module.ts";
import { runScenario, type ScenarioFlags } from "../options.ts";
import { projectOf } from "../project.ts";
import { readServedFiles } from "../served-files.ts";

/** It is plain data, so any thread can take it. */
export interface Target extends ScenarioFlags {
  /** Absent for a game that is run on nothing. */
  readonly source?: FoundFile;
  /** Which of a level's waves and phases. */
  readonly part?: number;
  readonly game?: string;
  readonly rank: number;
  readonly density?: number;
  /** A level or a game has its own length and capacity, unless these flags were given. */
  readonly given: { readonly ticks: boolean; readonly capacity: boolean };
}

export interface Subject {
  readonly name: RunName;
  readonly scenario: Scenario;
  /** Absent for the arena. */
  readonly game?: Game;
  readonly ticks: number;
  readonly leadInTicks?: number;
  readonly trials?: Trials;
}

export function nameOf({ source, game, rank, seed }: Target): RunName {
  const file = source?.path ?? game ?? "";
  return { file, title: posix.basename(file), rank, seed };
}

export function readLevel(path: string): { scenario: Scenario; trials: Trials } {
  const text = readSource(path);
  const format = formatOf(text);
  const scenario = format.collect(path, projectOf(path));
  const trials = gameOfFile(text ?? "")?.trials;
  if (trials) return { scenario, trials };
  throw new SourceError(startOf(path), `a ${format.noun} has no ship to fly. Name a pattern, a level or a campaign.`);
}

function levelSubject(target: Target, path: string): Subject {
  const { rank, seed, rand, param: params, density, given } = target;
  const { scenario: content, trials } = readLevel(path);
  const capacity = given.capacity ? target.capacity : undefined;
  const options = density === undefined ? undefined : { density };
  const parts = trials.partsOf({ ...content, rank, seed, rand, params, capacity, options });
  const { title, kind, level, ticks, ...part } = parts[target.part ?? 0];
  const name = { ...nameOf(target), title, kind, level, part: target.part };
  return { ...part, name, trials, ticks: given.ticks ? Math.min(ticks, part.leadInTicks + target.ticks) : ticks };
}

/** A game names its own patterns, so any that `files` lacks are read when it asks, from the first folder that has them. */
function withFilesFrom(folders: readonly string[], files: Scenario["files"]): Scenario["files"] {
  const known: Record<string, string> = { ...files };
  const fetched = (name: string | symbol): typeof known => {
    if (typeof name !== "string" || Object.hasOwn(known, name)) return known;
    const text = folders.map((folder) => readSource(portable(join(folder, name)))).find((found) => found !== undefined);
    if (text !== undefined) known[name] = text;
    return known;
  };
  return new Proxy(known, {
    get: (_, name) => Reflect.get(fetched(name), name),
    has: (_, name) => name in fetched(name),
    getOwnPropertyDescriptor: (_, name) => Reflect.getOwnPropertyDescriptor(fetched(name), name),
  });
}

async function gameSubject(target: Target, module: string): Promise<Subject> {
  const [game] = await loadGames(module);
  const path = target.source?.path;
  let content: Scenario = {};
  if (path !== undefined && PATTERN_FILE.test(path)) {
    content = { entry: path, files: collectSources(path, readSource) };
  } else if (path !== undefined) {
    const { problem, ...served } = readServedFiles(path);
    if (problem !== undefined) throw new Error(problem);
    content = served;
  }
  const files = withFilesFrom([dirname(path ?? module), dirname(module), "."], content.files);
  const capacity = target.given.capacity ? target.capacity : undefined;
  const scenario = { ...runScenario("", files, target.rank, target), entry: content.entry, capacity };
  return { name: nameOf(target), scenario, game, ticks: target.ticks };
}

const isLibrary = ({ path, inFolder }: FoundFile): boolean =>
  inFolder && /\.m?[jt]s$/i.test(path) && compileProgram(path, readSource).entries.length === 0;

/** Undefined for a library, which has nothing to run. Throws for a faulty file. */
export async function loadSubject(target: Target): Promise<Subject | undefined> {
  const { source, game, rank, ticks } = target;
  if (source && isLibrary(source)) return undefined;
  if (game !== undefined || !source) return gameSubject(target, game ?? "");
  if (JSON_FILE.test(source.path)) return levelSubject(target, source.path);
  const scenario = runScenario(source.path, collectSources(source.path, readSource), rank, target);
  return { name: nameOf(target), scenario, ticks };
}
