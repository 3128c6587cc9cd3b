/** What stored replays and saved runs must look like. */
import * as v from "valibot";
import type { Json } from "../../engine/game.ts";
import { MAX_CAPACITY } from "../../engine/limits.ts";

const whole = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const finite = v.pipe(v.number(), v.finite());
const fraction = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const int32 = whole(-(2 ** 31), 2 ** 31 - 1);
const json = v.custom<Json>((value) => value !== undefined);

export const uint32 = whole(0, 2 ** 32 - 1);

const scenario = v.object({
  files: v.optional(v.record(v.string(), v.string())),
  entry: v.optional(v.string()),
  seed: v.optional(finite),
  rank: v.optional(finite),
  rand: v.optional(finite),
  capacity: v.optional(whole(1, MAX_CAPACITY)),
  options: v.optional(v.record(v.string(), finite)),
  params: v.optional(v.record(v.string(), finite)),
  checkpoint: v.optional(json),
  rules: v.optional(uint32),
});

const inOrder = <T extends { tick: number }>() =>
  v.checkItems<T[], string>((item, i, all) => i === 0 || all[i - 1].tick <= item.tick, "the ticks are out of order");

export const headerSchema = v.object({
  game: v.string(),
  gameVersion: finite,
  simulationVersion: uint32,
  hashVersion: v.optional(uint32),
  scenario,
});

export const timedEntries = {
  commands: v.pipe(
    v.array(v.object({ tick: uint32, command: v.strictTuple([int32, int32, int32, int32]) })),
    inOrder(),
  ),
  hashes: v.pipe(v.array(v.object({ tick: uint32, hash: v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/)) })), inOrder()),
  speed: fraction,
};

export const chunkSchema = v.object({
  inputsFrom: uint32,
  inputs: v.array(uint32),
  commandsFrom: uint32,
  hashesFrom: uint32,
  checkpoint: json,
  ...timedEntries,
});
