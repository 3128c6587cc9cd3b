/** Levels as the rules use them: checked, with names resolved and each wave's actions merged into one queue. */
import type { ScenarioImage } from "../../../../api/game.ts";
import type { Line, Theme, Tune } from "../protocol.ts";
import type { Sprite } from "../sprites.ts";
import type { BACKDROP_NAMES } from "./look-schema.ts";
import type { DropCounts, ReactionFile, ShipFile } from "./schema.ts";

export const NO_PATTERN = -1;
export const NO_REACTIONS = -1;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Params = Readonly<Record<string, number>>;

type SpawnFile = Extract<ReactionFile, { do: "spawn" }>;
/** `type` is an index into `Level.types`. */
export type Spawn = SpawnFile & { readonly type: number };
export type Reaction = Exclude<ReactionFile, SpawnFile> | Spawn;
/** By the signal's name. */
export type Reactions = ReadonlyMap<string, Reaction>;

/** A pattern as one enemy, phase or action shoots it. */
export interface Attack {
  /** An index into `Content.patterns`, or `NO_PATTERN`. */
  readonly pattern: number;
  /** 0 starts the pattern only once. */
  readonly firePeriod: number;
  readonly params: Params;
  /** An index into `Level.reactions`, or `NO_REACTIONS`. */
  readonly reactions: number;
}

export interface Phase {
  readonly title: string;
  /** An index into `Level.attacks`, as every `attack` here is. */
  readonly attack: number;
  /** 0 for a phase that must be outlasted. */
  readonly health: number;
  readonly ticks: number;
  readonly bonus: number;
  readonly x: number;
  readonly y: number;
  readonly drops: DropCounts;
  readonly music: Tune | undefined;
}

export interface EnemyType {
  readonly title: string;
  readonly sprite: Sprite;
  readonly radius: number;
  readonly health: number;
  readonly endurance: number;
  readonly damage: number;
  readonly score: number;
  readonly attack: number;
  readonly drops: DropCounts;
  /** Empty unless it is a boss. */
  readonly phases: readonly Phase[];
  readonly entrance: number;
}

/** Every kind has every field, so that the rules see one shape of object. */
export interface Action {
  readonly at: number;
  readonly kind: "appear" | "move" | "shoot" | "leave";
  /** Which of the wave's objects acts, and the index of its type in `Level.types`. */
  readonly object: number;
  readonly type: number;
  /** How many of the object's actions come after this one. */
  readonly following: number;
  /** The x, y pairs of a move's control points and then its end, or of where it appears. */
  readonly points: readonly number[];
  /** How long a move takes. As the object appears, how long until it leaves, or 0 for never. */
  readonly ticks: number;
  /** An index into `MOVE_EASES`. */
  readonly ease: number;
  readonly attack: number;
  readonly angle: number;
}

export interface Wave {
  readonly title: string;
  readonly dialogue: readonly Line[];
  readonly objects: number;
  /** By time; ties keep the file's order. */
  readonly queue: readonly Action[];
  readonly boss: EnemyType | undefined;
}

export interface TiledLayer extends Size {
  readonly image: number;
  readonly scrollX: number;
  readonly scrollY: number;
  readonly alpha: number;
}

export interface OwnBackdrop {
  readonly top: number;
  readonly bottom: number;
  readonly tiles: readonly TiledLayer[];
}
export type StockBackdrop = (typeof BACKDROP_NAMES)[number];
export type Backdrop = StockBackdrop | OwnBackdrop;

export interface Ship extends Omit<ShipFile, "title" | "sprite" | "focusedSpeed" | "shot" | "bomb"> {
  readonly title: string;
  readonly sprite: Sprite;
  readonly focusedSpeed: number;
  /** Indexes into `Content.patterns`, or `NO_PATTERN`. */
  readonly shot: number;
  readonly bomb: number;
}

export interface Level {
  readonly title: string;
  readonly subtitle: string;
  readonly field: Size;
  readonly backdrop: Backdrop;
  readonly music: Tune;
  readonly power: number;
  /** The most live bullets at full density, if the level says. */
  readonly capacity: number | undefined;
  readonly types: readonly EnemyType[];
  readonly attacks: readonly Attack[];
  readonly reactions: readonly Reactions[];
  readonly waves: readonly Wave[];
}

export interface Content {
  readonly title: string;
  readonly subtitle: string;
  readonly epilogue: string;
  readonly theme: Theme | undefined;
  readonly levels: readonly Level[];
  readonly ships: readonly Ship[];
  /** Of points, power, health and bombs. */
  readonly dropSprites: readonly Sprite[];
  readonly images: readonly ScenarioImage[];
  /** The paths of the pattern files. */
  readonly patterns: readonly string[];
}
