/** The flags that `stress`, `dodge` and `grade` share. */
import { type Command, InvalidArgumentError, Option } from "commander";
import { addScenarioFlags, fraction, type ScenarioFlags, wholeNumber } from "../options.ts";

export interface SweepOptions extends ScenarioFlags {
  readonly rank: readonly number[];
  readonly shard: readonly [index: number, count: number];
  readonly density?: number;
  readonly jobs?: number;
  readonly game?: string;
  readonly json?: boolean;
}

function shardOf(text: string): SweepOptions["shard"] {
  const [index, count] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).slice(1).map(Number);
  if (index >= 1 && index <= count) return [index, count];
  throw new InvalidArgumentError("Give I/N with I from 1 to N, such as 2/4.");
}

function densityOf(text: string): number {
  const [above, below = "1", ...more] = text.split("/");
  const density = Number(above) / Number(below);
  if (more.length === 0 && density >= 1 / 16 && density <= 1) return density;
  throw new InvalidArgumentError("Give a share from 1/16 to 1, such as 1/4 or 0.25.");
}

/** Parses a number of 0 or more. `what` completes "Give …". */
export const amountOf =
  (what: string) =>
  (text: string): number => {
    if (text.trim() !== "" && Number(text) >= 0) return Number(text);
    throw new InvalidArgumentError(`Give ${what}.`);
  };

/** A run keeps something for each tick, so `mostTicks` is what bounds its memory. */
export function addSweepFlags(command: Command, mostTicks: number): Command {
  const ranks = new Option("--rank <list>", "difficulties from 0 to 1, such as 0,0.5,1");
  const shard = new Option("--shard <i/n>", "run only the i-th of n equal parts of the sweep");
  command
    .argument("[path...]", "patterns, levels, campaigns or folders")
    .addOption(ranks.argParser((text) => [...new Set(text.split(",").map(fraction))]).default([0.5], "0.5"))
    .addOption(shard.argParser(shardOf).default([1, 1], "1/1"))
    .option("--json", "print the results as JSON")
    .option("--jobs <n>", "runs at once (default: one for each core)", wholeNumber(1, 1024))
    .option("--density <d>", "for a level with a density setting: from 1/16 to 1", densityOf)
    .option("--game <module>", "run the game that this module exports, in place of the arena");
  addScenarioFlags(command);
  command.options.find((option) => option.long === "--ticks")?.argParser(wholeNumber(1, mostTicks));
  return command;
}
