/** What Abyss and its page agree on: a run's choices, the HUD's numbers and the events. It holds no rules. */
import { FIRST_GAME_EVENT, type Scenario, type ScenarioImage } from "../../../api/game.ts";

export const ABYSS_ID = "danmaku";

/** The player loses a hit's damage divided by `endurance`. */
export const DIFFICULTIES = [
  { name: "Easy", rank: 0, endurance: 4 },
  { name: "Normal", rank: 0.33, endurance: 1 },
  { name: "Hard", rank: 0.67, endurance: 1 },
  { name: "Lunatic", rank: 1, endurance: 1 },
] as const;
export const NORMAL = 1;

/** The tunes that a level may name. */
export const MUSIC = ["twilight", "midnight", "hadal", "deluge", "none"] as const;
export type Music = (typeof MUSIC)[number];
/** `file` is a path in the scenario's files, and `loopFrom` is in seconds. */
export type Tune = Music | { readonly file: string; readonly loopFrom: number };

/** Colours, as "#rrggbb". */
export interface Theme {
  readonly accent?: string;
  readonly background?: string;
}

/** One line of a dialogue. `portrait` is a path in the scenario's files. */
export interface Line {
  readonly speaker: string;
  readonly text: string;
  readonly portrait: string | undefined;
}

export const FULL_HEALTH = 100;
export const POWER_PER_TIER = 10;
export const MAX_POWER = 40;
export const MAX_LIVES = 8;
export const MAX_BOMBS = 8;
export const MAX_SHIPS = 8;
export const LEAST_DENSITY = 1 / 16;

/** A scenario's `options`. Everything counts from 0, and a number out of range is brought into it. */
export interface RunChoices {
  /** An index into `DIFFICULTIES`. Default: the one nearest to the scenario's rank, or Normal. */
  readonly difficulty?: number;
  /** An index into the outline's `ships`. */
  readonly ship?: number;
  /** Default 3. */
  readonly lives?: number;
  /** For each life. Default 3. */
  readonly bombs?: number;
  /** Where to start, as positions in the outline. `phase` counts only in a wave with a boss. */
  readonly level?: number;
  readonly wave?: number;
  readonly phase?: number;
  /** 0 to `MAX_POWER`. Default: about what a player would have gathered by that wave. */
  readonly power?: number;
  /** 1 ends the run with the phase that it starts at, or with the wave if no `phase` is given. */
  readonly alone?: number;
  /** 1 waits at each line of dialogue for an `Order`. Without it, as in any headless run, dialogue is left out. */
  readonly dialogue?: number;
  /** From `LEAST_DENSITY` to 1, the default. Patterns read it as `param("density")`. */
  readonly density?: number;
}

/** The scenario of one run of `content`, a campaign or a level. */
export function withChoices(content: Scenario, choices: RunChoices, seed = content.seed ?? 1): Scenario {
  const difficulty = choices.difficulty ?? NORMAL;
  const options: Record<string, number> = { difficulty };
  for (const [name, value] of Object.entries(choices)) if (value !== undefined) options[name] = value;
  return { ...content, seed, rank: (DIFFICULTIES[difficulty] ?? DIFFICULTIES[NORMAL]).rank, options };
}

/** Banners are state, not events, so that they are right after a seek. Their words come from the outline. */
export const Banner = {
  none: 0,
  /** The title and subtitle of `level`. */
  level: 1,
  /** The boss of `wave` is arriving. */
  warning: 2,
  /** The title of `phase`. */
  phase: 3,
  /** `bannerValue` is the bonus won. */
  bonus: 4,
  bonusFailed: 5,
  /** `bannerValue` is the bonus for the level. */
  levelClear: 6,
} as const;

/** The kinds of the page's commands. */
export const Order = { nextLine: 1, skipDialogue: 2 } as const;

export const Alone = { no: 0, wave: 1, phase: 2 } as const;
export const PhaseEnd = { none: 0, beaten: 1, outlasted: 2, timedOut: 3 } as const;

/** The first of the game's globals. Score, grazes and hits are in the frame's header. */
export const HUD_GLOBALS = {
  difficulty: NORMAL,
  ship: 0,
  /** The present life included. */
  lives: 0,
  /** 0 to `FULL_HEALTH`. */
  health: 0,
  /** Health gathered while unhurt. At `FULL_HEALTH` it becomes a life. */
  spareHealth: 0,
  bombs: 0,
  /** 0 to `MAX_POWER`. Each `POWER_PER_TIER` adds shots. */
  power: 0,
  level: 0,
  wave: 0,
  /** The boss's phase, or -1 while there is no boss. */
  phase: -1,
  /** What is left of this phase's health, from 0 to 1. In a phase that can only be outlasted, of its time. */
  bossHealth: 0,
  phaseTicksLeft: 0,
  /** What ending the phase now would earn: 0 after a hit or a bomb. */
  phaseBonus: 0,
  /** One of `Banner`. */
  banner: 0,
  bannerTicksLeft: 0,
  bannerValue: 0,
  /** The line of the wave's dialogue that is showing, or -1. */
  line: -1,
  /** From 0 to 1, as focus is held. */
  focus: 0,

  /** The tally: where the score came from, and what the run cost. */
  pointsFromEnemies: 0,
  pointsFromGrazes: 0,
  pointsFromDrops: 0,
  pointsFromPhases: 0,
  pointsFromLevels: 0,
  phasesFought: 0,
  phasesFlawless: 0,
  hitsTaken: 0,
  livesLost: 0,
  bombsUsed: 0,
  /** How the latest phase ended, as one of `PhaseEnd`, and how long it took. */
  lastPhaseEnd: 0,
  lastPhaseTicks: 0,
};
export type Hud = Readonly<typeof HUD_GLOBALS>;

const HUD_NAMES = Object.keys(HUD_GLOBALS) as (keyof Hud)[];

/** Names the numbers of `Frame.globals`. */
export function readHud(globals: ArrayLike<number>): Hud {
  const hud = { ...HUD_GLOBALS };
  for (const [index, name] of HUD_NAMES.entries()) hud[name] = globals[index];
  return hud;
}

/** Each kind is sent at most once a tick, apart from `enemyDown`. */
export const AbyssEvent = {
  playerShot: FIRST_GAME_EVENT,
  enemyHit: FIRST_GAME_EVENT + 1,
  /** The value is the enemy's radius. */
  enemyDown: FIRST_GAME_EVENT + 2,
  graze: FIRST_GAME_EVENT + 3,
  /** The value is the health left. At 0, a bomb can still save the player. */
  playerHit: FIRST_GAME_EVENT + 4,
  playerDown: FIRST_GAME_EVENT + 5,
  bomb: FIRST_GAME_EVENT + 6,
  pickup: FIRST_GAME_EVENT + 7,
  /** The player's shots have grown. */
  powerUp: FIRST_GAME_EVENT + 8,
  /** One more life or bomb. */
  extend: FIRST_GAME_EVENT + 9,
  bossWarning: FIRST_GAME_EVENT + 10,
  phaseStart: FIRST_GAME_EVENT + 11,
  /** The value is the bonus won, or 0. */
  phaseEnd: FIRST_GAME_EVENT + 12,
  /** One of a phase's last five seconds. */
  countdown: FIRST_GAME_EVENT + 13,
  bossDown: FIRST_GAME_EVENT + 14,
  levelStart: FIRST_GAME_EVENT + 15,
  levelClear: FIRST_GAME_EVENT + 16,
} as const;

/** How the present wave began. A scenario with it as `checkpoint` starts there. */
export type Checkpoint = Readonly<
  Record<"level" | "wave" | "score" | "lives" | "health" | "spareHealth" | "bombs" | "power", number>
>;

/** A sprite's first frame: the number of a stock picture, or a part of one of the scenario's files. */
export type Picture = number | ScenarioImage;

export interface Outline {
  readonly title: string;
  readonly subtitle: string;
  readonly epilogue: string;
  readonly theme: Theme | undefined;
  /** Whether any backdrop is one of Abyss's waters, which its words and colours then suit. */
  readonly underwater: boolean;
  readonly ships: readonly ShipOutline[];
  readonly levels: readonly LevelOutline[];
}

export interface ShipOutline {
  readonly title: string;
  readonly description: string;
  readonly picture: Picture;
}

export interface LevelOutline {
  readonly title: string;
  readonly subtitle: string;
  readonly music: Tune;
  /** The name of its backdrop, if that is a stock one. */
  readonly water: string | undefined;
  /** The most live bullets at full density. A level that says so offers the density setting. */
  readonly capacity?: number;
  readonly field: { readonly width: number; readonly height: number };
  readonly waves: readonly WaveOutline[];
}

export interface WaveOutline {
  readonly title: string;
  readonly dialogue: readonly Line[];
  readonly boss?: {
    readonly title: string;
    readonly picture: Picture;
    readonly phases: readonly { readonly title: string; readonly ticks: number; readonly music?: Tune }[];
  };
}
