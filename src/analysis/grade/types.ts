import type { Input } from "../../engine/game.ts";
import type { PilotHooks, RunSettings } from "../types.ts";

export type Skill = "novice" | "regular" | "expert";
export type Grade = "calm" | "easy" | "moderate" | "hard" | "severe" | "brutal";

export interface GradeSettings extends RunSettings, Pick<PilotHooks, "buttons" | "prefer"> {
  /** Default "regular". */
  readonly skill?: Skill;
  /** Default: as many as a fixed amount of work allows, from 4 to 200. That is the same on every machine. */
  readonly flights?: number;
  /** Ticks at the start that are flown but not counted, such as a boss's entrance. */
  readonly leadInTicks?: number;
  /** `fraction` rises from 0 to 1. Throw to cancel. */
  onProgress?(fraction: number): void;
}

export interface Hit {
  /** Counted from 0. */
  readonly flight: number;
  readonly tick: number;
  /** Where the player was. */
  readonly x: number;
  readonly y: number;
  /** What fired the shot. For an obstacle, or a shot from a game's rules, it is line 1 of the scenario's entry. */
  readonly file: string;
  readonly line: number;
  /** Whether the shot had been on the screen for less than the player's reaction time. */
  readonly unfair: boolean;
}

export interface GradedFlight {
  /** One for each tick. Played from the start, they repeat the flight. */
  readonly inputs: readonly Input[];
  readonly hits: readonly Hit[];
}

export interface GradeResult {
  readonly skill: Skill;
  readonly flights: number;
  /** The length of the longest flight. */
  readonly ticks: number;
  readonly hitsPerMinute: number;
  /** The 95% interval of `hitsPerMinute`. */
  readonly interval: readonly [low: number, high: number];
  readonly grade: Grade;
  /** Who fired the shots that hit, with their hits in all flights, most first. */
  readonly lines: readonly { readonly file: string; readonly line: number; readonly hits: number }[];
  /** Each line with unfair hits: how many, and the tick and flight of the earliest. */
  readonly unfair: readonly {
    readonly file: string;
    readonly line: number;
    readonly tick: number;
    readonly flight: number;
    readonly hits: number;
  }[];
  /** Every hit of every flight. */
  readonly hits: readonly Hit[];
  /** The flight whose number of hits is nearest to the mean, and is not 0 if any flight was hit. */
  readonly typicalFlight: number;
}
