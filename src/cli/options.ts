import { type Command, InvalidArgumentError } from "commander";
import type { Scenario } from "../engine/game.ts";
import { MAX_THREADS, usualThreads } from "../engine/helpers/threads.ts";
import { DEFAULT_CAPACITY, MAX_CAPACITY, MAX_RUNS } from "../engine/limits.ts";

const toNumber = (text: string): number => (text.trim() === "" ? Number.NaN : Number(text));

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
  return (text) => {
    const value = toNumber(text);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

export function fraction(text: string): number {
  const value = toNumber(text);
  if (value >= 0 && value <= 1) return value;
  throw new InvalidArgumentError("Give a number from 0 to 1, such as 0.5.");
}

/** Adds one `NAME=V` to those given before it. */
function addParam(text: string, earlier: Scenario["params"]): Scenario["params"] {
  const [, name, written = ""] = /^\s*(.*?)\s*=([^=]*)$/.exec(text) ?? [];
  const value = toNumber(written);
  if (name && Number.isFinite(Math.fround(value))) return { ...earlier, [name]: value };
  throw new InvalidArgumentError("Give a name and a number, such as health=0.5.");
}

/** The flags of `trace`, `stress` and `dodge`, apart from `--rank`, which `stress` takes as a list. */
export interface ScenarioFlags {
  readonly ticks: number;
  readonly seed: number;
  readonly rand?: number;
  readonly copies: number;
  readonly capacity: number;
  readonly param?: Scenario["params"];
}

export function addScenarioFlags(command: Command): Command {
  return command
    .option("--ticks <n>", "ticks to run, 60 to a second", wholeNumber(1), 600)
    .option("--seed <s>", "seed of the random stream", wholeNumber(-(2 ** 31), 2 ** 32 - 1), 1)
    .option("--rand <v>", "pin every random draw to this value, from 0 to 1", fraction)
    .option("--copies <n>", "emitters running at once", wholeNumber(1, MAX_RUNS), 1)
    .option("--capacity <n>", "most live bullets", wholeNumber(1, MAX_CAPACITY), DEFAULT_CAPACITY)
    .option("--param <name=v>", "what param(name) gives the pattern; repeat it for more", addParam);
}

export function addThreadsOption(command: Command): Command {
  const help = "most threads to simulate on; 1 means no helpers";
  return command.option("--threads <n>", help, wholeNumber(1, MAX_THREADS), usualThreads());
}

export function addRankOption(command: Command): Command {
  return command.option("--rank <r>", "difficulty, from 0 to 1", fraction, 0.5);
}

/** The arena's scenario for one pattern under these flags. */
export function runScenario(entry: string, files: Scenario["files"], rank: number, options: ScenarioFlags): Scenario {
  const { seed, rand, capacity, copies, param: params } = options;
  return { files, entry, rank, seed, rand, capacity, params, options: { copies } };
}
