/** The one definition of level and campaign files. The published JSON Schema is generated from it. */
import * as v from "valibot";
import { MAX_POWER, MAX_SHIPS } from "../protocol.ts";
import { CREATURE_NAMES, SHIP_NAMES } from "../sprites.ts";
import { backdrop, dropSprites, music, sprite, theme } from "./look-schema.ts";
import { about, imageFile, list, number, pair, patternFile, point, text, ticks, title, whole } from "./schema-parts.ts";

export const MOVE_EASES = ["linear", "in", "out", "inOut"] as const;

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

const params = v.optional(
  about(
    'Numbers for the pattern\'s param(). The game adds "health" and "timeLeft".',
    v.record(v.string(), number(-1e30, 1e30)),
  ),
);

const angle = v.optional(about("The way it leaves, in degrees: 0 is right, 90 down.", number(-360, 360)), -90);

const reaction = v.variant("do", [
  v.strictObject({
    do: v.literal("spawn"),
    enemy: about('A name from "enemies". It appears at the signalling body, and shoots its pattern.', v.string()),
    velocity: v.optional(about("[x, y] in px a tick.", pair(100)), [0, 0]),
    ticks: v.optional(about("It leaves after this long. Default: it stays.", ticks(1))),
    angle,
  }),
  v.strictObject({ do: v.literal("drop"), drops: v.optional(drops, { points: 1 }) }),
  v.strictObject({
    do: v.literal("score"),
    points: v.optional(about("Default: the signal's value.", whole(0, 1e9))),
  }),
  v.strictObject({
    do: v.literal("shake"),
    px: v.optional(about("Default: the signal's value, or 6 if it has none.", number(0, 40))),
  }),
  v.strictObject({ do: v.literal("endPhase") }),
]);

const on = v.optional(about("What each of the pattern's signals does, by name.", v.record(v.string(), reaction)));

const phase = v.strictObject({
  title: about("Shown as the phase begins.", title),
  pattern: patternFile,
  firePeriod,
  health: v.optional(about("Without it, the boss cannot be hurt and must be outlasted.", number(1, 1e9))),
  ticks: about("The time limit, at 60 ticks a second.", ticks(1)),
  bonus: v.optional(about("Score for ending the phase with no hit and no bomb.", whole(0, 1e9)), 10_000),
  from: v.optional(about("Where the boss starts. Default: the middle, a quarter of the way down.", point)),
  drops: v.optional(drops, {}),
  music: v.optional(music),
  params,
  on,
});

const enemy = v.strictObject({
  title: v.optional(about("A boss's name, as players see it.", title)),
  sprite: sprite(CREATURE_NAMES),
  scale: v.optional(about("Multiplies the sprite's size.", number(0.1, 10)), 1),
  frames: v.optional(about("The sprite's poses to show in turn, from 0. Default: all.", list(whole(0, 255), 256))),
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
  params,
  on,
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
  v.strictObject({ at, do: v.literal("shoot"), pattern: v.optional(patternFile), params }),
  v.strictObject({ at, do: v.literal("leave"), angle }),
]);

const object = v.strictObject({
  enemy: about('A name from "enemies".', v.string()),
  count: v.optional(about("Makes this many copies.", whole(1, 1000)), 1),
  every: v.optional(about("Ticks between one copy and the next.", ticks(0)), 0),
  shift: v.optional(about("[x, y] between one copy's path and the next.", point), [0, 0]),
  mirror: v.optional(about("Gives each copy a twin, mirrored left to right.", v.boolean()), false),
  actions: list(action, 1000),
});

const line = v.strictObject({
  speaker: v.optional(title, ""),
  text: about("Shown exactly as typed.", text(2000)),
  portrait: v.optional(imageFile),
});

const wave = v.strictObject({
  title: v.optional(about("Its name in Practice.", title)),
  dialogue: v.optional(about("Said before the wave begins.", v.pipe(v.array(line), v.maxLength(1000))), []),
  objects: list(object, 4096),
});

const ship = v.strictObject({
  title: v.optional(title),
  description: v.optional(about("Shown under its title in New game.", text(200)), ""),
  sprite: v.optional(sprite([...SHIP_NAMES, ...CREATURE_NAMES]), "manta"),
  speed: v.optional(about("In px a tick.", number(0.1, 50)), 5),
  focusedSpeed: v.optional(about("In px a tick, while Focus is held. Default: half its speed.", number(0.05, 50))),
  hitRadius: v.optional(about("In px.", number(0.1, 100)), 2.5),
  shot: v.optional(about('Runs all the time. It reads param("firing"), "focus" and "power".', patternFile)),
  bomb: v.optional(about("Starts with each bomb.", patternFile)),
  bombTicks: v.optional(about("How long a bomb shields the ship, and its pattern runs.", whole(1, 3600)), 180),
  bombDamage: v.optional(about("What a bomb's wave deals to each enemy, besides its pattern.", number(0, 1e9)), 400),
  silent: v.optional(about("Leaves out the stock sound of firing.", v.boolean()), false),
});

/** What belongs to a whole game. A campaign's come before its levels'. */
const gameFields = {
  ships: v.optional(about("The ships to choose from. Default: the two stock ones.", list(ship, MAX_SHIPS))),
  epilogue: v.optional(about("Shown beside the tally when the game is won.", text(600))),
  theme: v.optional(theme),
  dropSprites: v.optional(dropSprites),
};

export const levelSchema = v.strictObject({
  $schema: v.optional(v.string()),
  title,
  subtitle: v.optional(title, ""),
  field: v.optional(v.strictObject({ width: whole(160, 4096), height: whole(160, 4096) }), { width: 480, height: 640 }),
  backdrop: v.optional(backdrop, "twilight"),
  music: v.optional(music, "twilight"),
  power: v.optional(about("The power of a player who starts at this level.", whole(0, MAX_POWER)), 0),
  capacity: v.optional(
    about(
      'The most live bullets, for a massive level. Players can then lower param("density").',
      whole(1024, 2_097_152),
    ),
  ),
  enemies: about("The enemy types, by name.", v.record(v.string(), enemy)),
  waves: list(wave, 1000),
  ...gameFields,
});

export const campaignSchema = v.strictObject({
  $schema: v.optional(v.string()),
  title,
  subtitle: v.optional(title, ""),
  levels: about("Level files, relative to this one, in the order they are played.", list(v.string(), 100)),
  ...gameFields,
});

export type LevelFile = v.InferOutput<typeof levelSchema>;
export type EnemyFile = v.InferOutput<typeof enemy>;
export type ObjectFile = v.InferOutput<typeof object>;
export type ActionFile = v.InferOutput<typeof action>;
export type DropCounts = v.InferOutput<typeof drops>;
export type ReactionFile = v.InferOutput<typeof reaction>;
export type ShipFile = v.InferOutput<typeof ship>;
export type GameFile = Pick<LevelFile, keyof typeof gameFields>;
