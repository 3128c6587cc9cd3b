/** Levels as the rules use them: checked, with names resolved and each wave's actions merged into one queue. */
import type { Music } from "../protocol.ts";
import type { Sprite } from "../sprites.ts";
import type { DropCounts, LevelFile } from "./schema.ts";

export const NO_PATTERN = -1;

export interface Phase {
  readonly title: string;
  /** An index into `Content.patterns`, as every `pattern` here is. */
  readonly pattern: number;
  readonly firePeriod: number;
  /** 0 for a phase that must be outlasted. */
  readonly health: number;
  readonly ticks: number;
  readonly bonus: number;
  readonly x: number;
  readonly y: number;
  readonly drops: DropCounts;
}

export interface EnemyType {
  readonly title: string;
  readonly sprite: Sprite;
  readonly radius: number;
  readonly health: number;
  readonly endurance: number;
  readonly damage: number;
  readonly score: number;
  readonly pattern: number;
  /** 0 starts the pattern only once. */
  readonly firePeriod: number;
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
  readonly ticks: number;
  /** An index into `MOVE_EASES`. */
  readonly ease: number;
  readonly pattern: number;
  readonly angle: number;
}

export interface Wave {
  readonly title: string;
  readonly objects: number;
  /** By time; ties keep the file's order. */
  readonly queue: readonly Action[];
  readonly boss: EnemyType | undefined;
}

export interface Level {
  readonly title: string;
  readonly subtitle: string;
  readonly field: LevelFile["field"];
  readonly backdrop: LevelFile["backdrop"];
  readonly music: Music;
  readonly power: number;
  readonly types: readonly EnemyType[];
  readonly waves: readonly Wave[];
}

export interface Content {
  readonly title: string;
  readonly levels: readonly Level[];
  /** The paths of the pattern files. */
  readonly patterns: readonly string[];
}
