import { illustrate, type RunRecord } from "../../analysis/report/run-record.ts";
import { failedRun, stressRun } from "../../analysis/stress/stress.ts";
import type { StressResult } from "../../analysis/types.ts";
import type { Scenario } from "../../engine/game.ts";
import { collectSources, compileProgram, PATTERN_FILE } from "../../script/compile.ts";
import { type FoundFile, readSource } from "../files.ts";
import { loadGames } from "../game-module.ts";
import { runScenario, type ScenarioFlags } from "../options.ts";
import { readServedFiles } from "../served-files.ts";

/** One run of a sweep. It is plain data, so any thread can take it. */
export interface Job extends ScenarioFlags {
  /** Absent for a game that is run on nothing. */
  readonly source?: FoundFile;
  readonly game?: string;
  readonly rank: number;
  readonly maxBullets?: number;
  readonly maxTickMs?: number;
  readonly illustrated: boolean;
  /** Leaves the capacity to the game. */
  readonly keepsCapacity?: boolean;
}

function recordOf({ source, game, rank, seed }: Job, { timeline, ...result }: StressResult): RunRecord {
  return { run: { file: source?.path ?? game ?? "", rank, seed, ...result } };
}

export const failedJob = (job: Job, error: unknown): RunRecord =>
  recordOf(job, failedRun(error, job.source?.path ?? job.game ?? ""));

function scenarioOf(job: Job): Scenario {
  const path = job.source?.path;
  if (path === undefined) return { ...runScenario("", {}, job.rank, job), entry: undefined };
  if (job.game === undefined || PATTERN_FILE.test(path)) {
    return runScenario(path, collectSources(path, readSource), job.rank, job);
  }
  const { entry, files, problem } = readServedFiles(path);
  if (problem !== undefined) throw new Error(problem);
  return runScenario(entry, files, job.rank, job);
}

const isLibrary = ({ path, inFolder }: FoundFile): boolean =>
  inFolder && /\.m?[jt]s$/i.test(path) && compileProgram(path, readSource).entries.length === 0;

/** Undefined for a library, which has nothing to run. */
export async function runJob(job: Job): Promise<RunRecord | undefined> {
  try {
    if (job.source && isLibrary(job.source)) return undefined;
    const game = job.game === undefined ? undefined : (await loadGames(job.game))[0];
    const scenario = { ...scenarioOf(job), capacity: job.keepsCapacity ? undefined : job.capacity };
    const result = stressRun(scenario, { ...job, game });
    return {
      ...recordOf(job, result),
      illustrations: job.illustrated ? illustrate(scenario, result, game) : undefined,
    };
  } catch (error) {
    return failedJob(job, error);
  }
}
