/** The one definition of level and campaign files. The published JSON Schema is generated from it. */
import * as v from "valibot";
import { MAX_POWER, MUSIC } from "../protocol.ts";
import { CREATURE_NAMES } from "../sprites.ts";

export const BACKDROP_NAMES = ["twilight", "midnight", "hadal", "void"] as const;
export const MOVE_EASES = ["linear", "in", "out", "inOut"] as const;
const TICKS_IN_AN_HOUR = 216_000;

const about = <Schema extends v.GenericSchema>(description: string, schema: Schema) =>
  v.pipe(schema, v.description(description));
const number = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const whole = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const list = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.nonEmpty(), v.maxLength(most));

const ticks = (least: number) => whole(least, TICKS_IN_AN_HOUR);
const title = v.pipe(v.string(), v.maxLength(80));
const point = v.pipe(v.array(number(-10_000, 10_000)), v.length(2));
const patternFile = about(
  "A pattern (.js) or BulletML (.xml) file, relative to this one.",
  v.pipe(v.string(), v.nonEmpty()),
);

const firePeriod = v.optional(about("Starts the pattern afresh every so many ticks. Default: only once.", ticks(1)));

const drops = about(
  "How many of each drop it leaves.",
  v.strictObject({
    points: v.optional(whole(0, 100), 0),
    power: v.optional(whole(0, 100), 0),
    health: v.optional(whole(0, 100), 0),
    bombs: v.optional(whole(0, 100), 0),
  }),
);

const phase = v.strictObject({
  title: about("Shown as the phase begins.", title),
  pattern: patternFile,
  firePeriod,
  health: v.optional(about("Without it, the boss cannot be hurt and must be outlasted.", number(1, 1e9))),
  ticks: about("The time limit, at 60 ticks a second.", ticks(1)),
  bonus: v.optional(about("Score for ending the phase with no hit and no bomb.", whole(0, 1e9)), 10_000),
  from: v.optional(about("Where the boss starts. Default: the middle, a quarter of the way down.", point)),
  drops: v.optional(drops, {}),
});

const enemy = v.strictObject({
  title: v.optional(about("A boss's name, as players see it.", title)),
  sprite: v.picklist(CREATURE_NAMES),
  scale: v.optional(about("Multiplies the sprite's size.", number(0.1, 10)), 1),
  frames: v.optional(about("The sprite's poses to show in turn, from 0. Default: all.", list(whole(0, 99), 100))),
  framePeriod: v.optional(about("Ticks for each of the frames.", ticks(1))),
  radius: v.optional(about("The hit radius in px. Default: to suit the sprite.", number(1, 1000))),
  health: v.optional(number(1, 1e9), 20),
  endurance: v.optional(about("It loses a hit's damage divided by this.", number(0.01, 1e6)), 1),
  damage: v.optional(about("What touching it deals to the player.", number(0, 1e6)), 100),
  score: v.optional(whole(0, 1e9), 100),
  pattern: v.optional(patternFile),
  firePeriod,
  drops: v.optional(drops, {}),
  phases: v.optional(about("Makes it a boss, which fights these in turn.", list(phase, 100))),
  entrance: v.optional(about("Ticks that a boss takes to reach its first phase.", ticks(1)), 150),
});

const at = v.optional(about("Ticks after the wave begins.", ticks(0)), 0);

const action = v.variant("do", [
  v.strictObject({ at, do: v.literal("appear"), position: about("[x, y], usually outside the field.", point) }),
  v.strictObject({
    at,
    do: v.literal("move"),
    to: point,
    via: v.optional(about("One or two points that the path bends towards.", list(point, 2))),
    ticks: about("How long the move takes.", ticks(1)),
    ease: v.optional(v.picklist(MOVE_EASES), "linear"),
  }),
  v.strictObject({ at, do: v.literal("shoot"), pattern: v.optional(patternFile) }),
  v.strictObject({
    at,
    do: v.literal("leave"),
    angle: v.optional(about("The way it swims off, in degrees: 0 is right, 90 down.", number(-360, 360)), -90),
  }),
]);

const object = v.strictObject({
  enemy: about('A name from "enemies".', v.string()),
  count: v.optional(about("Makes this many copies.", whole(1, 1000)), 1),
  every: v.optional(about("Ticks between one copy and the next.", ticks(0)), 0),
  shift: v.optional(about("[x, y] between one copy's path and the next.", point), [0, 0]),
  mirror: v.optional(about("Gives each copy a twin, mirrored left to right.", v.boolean()), false),
  actions: list(action, 1000),
});

const wave = v.strictObject({
  title: v.optional(about("Its name in Practice.", title)),
  objects: list(object, 4096),
});

export const levelSchema = v.strictObject({
  $schema: v.optional(v.string()),
  title,
  subtitle: v.optional(title, ""),
  field: v.optional(v.strictObject({ width: whole(160, 4096), height: whole(160, 4096) }), { width: 480, height: 640 }),
  backdrop: v.optional(v.picklist(BACKDROP_NAMES), "twilight"),
  music: v.optional(v.picklist(MUSIC), "twilight"),
  power: v.optional(about("The power of a player who starts at this level.", whole(0, MAX_POWER)), 0),
  enemies: about("The enemy types, by name.", v.record(v.string(), enemy)),
  waves: list(wave, 1000),
});

export const campaignSchema = v.strictObject({
  $schema: v.optional(v.string()),
  title,
  levels: about("Level files, relative to this one, in the order they are played.", list(v.string(), 100)),
});

export type LevelFile = v.InferOutput<typeof levelSchema>;
export type EnemyFile = v.InferOutput<typeof enemy>;
export type ObjectFile = v.InferOutput<typeof object>;
export type ActionFile = v.InferOutput<typeof action>;
export type DropCounts = v.InferOutput<typeof drops>;
