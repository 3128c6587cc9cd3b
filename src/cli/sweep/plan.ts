/** From the paths on a command line to the runs of a sweep. */
import type { Command } from "commander";
import { gameOfFile } from "../../games/rules.ts";
import { PATTERN_FILE } from "../../script/compile.ts";
import { isGameFile, JSON_FILE } from "../check-json.ts";
import { type FoundFile, findFiles, readSource } from "../files.ts";
import { loadGames } from "../game-module.ts";
import type { SweepOptions } from "./options.ts";
import { readLevel, type Target } from "./subject.ts";

const PATTERN_OR_JSON = new RegExp(`${PATTERN_FILE.source}|${JSON_FILE.source}`, "i");

interface Entry {
  readonly source?: FoundFile;
  /** How many waves and phases a level has, and the other files that it reads. */
  readonly parts?: number;
  readonly uses?: readonly string[];
}

/** A faulty level is one run, which meets the fault again and reports it. */
function entryOf(source: FoundFile): Entry[] {
  if (!JSON_FILE.test(source.path)) return [{ source }];
  if (source.inFolder && !(isGameFile(source) && gameOfFile(readSource(source.path) ?? "")?.trials)) return [];
  try {
    const { scenario, trials } = readLevel(source.path);
    const uses = Object.keys(scenario.files ?? {}).filter((path) => path !== source.path);
    return [{ source, parts: trials.partsOf(scenario).length, uses }];
  } catch {
    return [{ source }];
  }
}

/** In a folder, a campaign stands for its levels, and a level for its patterns unless `everyPattern` is set. */
function findEntries(paths: readonly string[], everyPattern: boolean): Entry[] {
  const entries = findFiles(paths, PATTERN_OR_JSON).flatMap(entryOf);
  const used = new Set(entries.flatMap(({ uses }) => uses ?? []));
  return entries.filter(
    ({ source }) => !source?.inFolder || !used.has(source.path) || (everyPattern && !JSON_FILE.test(source.path)),
  );
}

/** One for each pattern, wave or phase at each rank, in the same order on every machine. */
export async function planTargets(
  paths: readonly string[],
  options: SweepOptions,
  command: Command,
  everyPattern = false,
): Promise<Target[]> {
  let entries: Entry[];
  if (options.game !== undefined) {
    await loadGames(options.game);
    entries = paths.length === 0 ? [{}] : findFiles(paths, PATTERN_FILE).map((source) => ({ source }));
  } else {
    if (paths.length === 0) command.error("error: missing required argument 'path'");
    entries = findEntries(paths, everyPattern);
  }
  if (entries.length === 0) {
    throw new Error(`${paths[0]}: there is nothing to run here. Name a folder with patterns or levels.`);
  }
  const isGiven = (name: string): boolean => command.getOptionValueSource(name) !== "default";
  const given = { ticks: isGiven("ticks"), capacity: isGiven("capacity") };
  return entries.flatMap(({ source, parts }) =>
    (parts === undefined ? [undefined] : Array.from({ length: parts }, (_, part) => part)).flatMap((part) =>
      options.rank.map((rank) => ({ ...options, source, part, rank, given })),
    ),
  );
}

export const inShard = <Job>(jobs: readonly Job[], [shard, shards]: SweepOptions["shard"]): Job[] =>
  jobs.filter((_, index) => index % shards === shard - 1);
