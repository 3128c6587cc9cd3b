/** What the analyses take and give. Results are plain data, so they cross to another thread as they are. */
import type { Place } from "../engine/errors.ts";
import type { Outcome } from "../engine/frame.ts";
import type { Game, Input, World } from "../engine/game.ts";
import type { Timing } from "./timing.ts";

export type Point = readonly [x: number, y: number];

/** The longest run that the commands fly a player through: an hour. */
export const MOST_FLOWN_TICKS = 216_000;

/** Which run of a sweep a result belongs to. */
export interface RunName {
  readonly file: string;
  /** A pattern's file name, or "Level: wave" or "Level: phase". */
  readonly title: string;
  /** For a stretch of a level: what it is, its place among those of its file from 0, and its level's title. */
  readonly kind?: "wave" | "phase";
  readonly part?: number;
  readonly level?: string;
  readonly rank: number;
  readonly seed: number;
}

export interface RunSettings {
  /** Default: the arena. */
  readonly game?: Game;
  /** The most ticks to run. A run that is won or lost ends sooner. */
  readonly ticks: number;
}

/** How to play a game, apart from dodging. Hooks also see futures that never happen, so they must keep no state. */
export interface PilotHooks<W = World> {
  /** The buttons to hold in the next tick. Focus is let go whenever the move needs full speed. */
  buttons?(world: W): number;
  /** Where the player would like to be, if it is safe. By default it stays where it is. */
  prefer?(world: W): Point | undefined;
  /** Called before each tick of a look ahead, so that hits change nothing. By default it sets `hitRadius` to 0. */
  shield?(world: W): void;
}

export interface DodgeSettings extends RunSettings, PilotHooks {
  /** `fraction` rises from 0 to 1 over the whole analysis. */
  onProgress?(fraction: number, part: "path" | "proof" | "clearance" | "safe spots"): void;
}

export interface DodgeResult {
  readonly verdict: "survivable" | "impossible" | "unknown";
  /** Whether a script read the player's position. That rules out a proof, and makes the clearance a lower bound. */
  readonly aimed: boolean;
  /** How much the hit radius could grow along `path`, up to 64. It is 0 unless survivable. */
  readonly clearancePx: number;
  /** The pinch that sets the clearance, unless nothing ever comes within 64 px. */
  readonly tightest?: { readonly tick: number; readonly x: number; readonly y: number };
  /** If impossible: by the end of this tick every player has been hit. */
  readonly impossibleAtTick?: number;
  /** The player's place after each tick, from tick 0. Unless survivable, it is the longest way found. */
  readonly path: readonly Point[];
  /** One for each tick of `path` after tick 0. */
  readonly inputs: readonly Input[];
  /** Up to three points in each region where a player who stands from the start is never hit, largest first. */
  readonly safeSpots: readonly Point[];
}

export interface AutopilotSettings<W = World> extends PilotHooks<W> {
  /** The most ticks to fly. It stops sooner when the game is won or lost. */
  readonly ticks: number;
  /** How far it looks ahead, in ticks. Default 72. It looks further by itself after a dead end. */
  readonly horizon?: number;
  /** Keeps this many px clear of everything, as if the hit radius were so much larger. Default 0. */
  readonly margin?: number;
  onProgress?(tick: number): void;
}

export interface AutopilotResult {
  /** One for each tick. */
  readonly inputs: readonly Input[];
  /** The ticks in which it found no way out and was touched. */
  readonly touchedAt: readonly number[];
  readonly outcome: Outcome;
  readonly hash: string;
}

/** For each cell, row by row, the share of ticks (0 to 1) in which a player at its centre would be touched. */
export interface HeatMap {
  readonly columns: number;
  readonly rows: number;
  readonly cellPx: number;
  readonly danger: Float32Array;
}

export interface StressSettings extends RunSettings {
  readonly maxBullets?: number;
  /** The most script steps in any one tick. */
  readonly maxSteps?: number;
  /** A tick over it is timed again, up to twice, so that warming up and chance pauses fail nothing. */
  readonly maxTickMs?: number;
  /** Clears the bullets every so many ticks, as a bomb does. */
  readonly bombEvery?: number;
  /** `fraction` rises from 0 to 1. Throw to cancel. */
  onProgress?(fraction: number): void;
}

export interface Finding extends Partial<Place> {
  readonly kind: "error" | "budget" | "dropped" | "leak" | "warning" | "unbatched" | "interpreted";
  readonly line: number;
  readonly message: string;
  /** For an error or a mistake in a running script. */
  readonly tick?: number;
}

export interface LineCost {
  readonly file: string;
  readonly line: number;
  readonly fired: number;
  readonly steps: number;
}

export interface StressResult {
  /** Ticks completed. */
  readonly ticks: number;
  readonly fired: number;
  readonly dropped: number;
  readonly peakBullets: number;
  /** The most script steps in any one tick. */
  readonly peakSteps: number;
  /** The live bullets after each tick, added up. */
  readonly bulletTicks: number;
  readonly tickMs: Timing;
  /** Empty after an error. */
  readonly hash: string;
  readonly findings: readonly Finding[];
  /** Costliest first. */
  readonly lines: readonly LineCost[];
  /** Live bullets after each tick, and the time it took. */
  readonly timeline: { readonly bullets: readonly number[]; readonly tickMs: readonly number[] };
}
