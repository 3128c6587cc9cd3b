/** What a game is, and what it sees of the engine. Units are pixels, ticks and degrees; angle 0 is right, 90 down. */
import type { Place } from "./errors.ts";
import type { Outcome } from "./frame.ts";
import type { ColorName, StyleName } from "./looks.ts";
import type { ScenarioImage } from "./own-art.ts";
import type { PatternSet } from "./pattern-set.ts";
import type { Pen } from "./pen.ts";
import type { EASES, EDGES, FieldNameOfType, PropertyName } from "./properties.ts";

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** Everything that decides a run, apart from its inputs. It is plain JSON, and a replay stores it whole. */
export interface Scenario {
  /** The text of every file that the run needs, by path with forward slashes. For a picture or sound, a `data:` URL. */
  readonly files?: Readonly<Record<string, string>>;
  /** The pattern, level or map to start from. */
  readonly entry?: string;
  /** Default 1. */
  readonly seed?: number;
  /** Difficulty from 0 to 1. Default 0.5. */
  readonly rank?: number;
  /** Pins every random draw to this value. */
  readonly rand?: number;
  /** The most live bullets. Default: the game's choice, or else 262,144. */
  readonly capacity?: number;
  /** The game's own options, such as the arena's `copies`. */
  readonly options?: Readonly<Record<string, number>>;
  /** What `param(name)` gives every run of a pattern, unless the game gives it something else. */
  readonly params?: Readonly<Record<string, number>>;
  /** What the game's `checkpoint` once returned, for `init` to start from. */
  readonly checkpoint?: Json;
  /** The version of the rules to play by. Default: the latest. `decodeReplay` sets it to that of the recording. */
  readonly rules?: number;
}

/** The controls during one tick. Axes are whole numbers from -127 to 127; `buttons` has 16 bits. */
export interface Input {
  readonly moveX: number;
  readonly moveY: number;
  readonly buttons: number;
}
export const FULL_AXIS = 127;
export const NO_INPUT: Input = Object.freeze({ moveX: 0, moveY: 0, buttons: 0 });
export const Button = { fire: 1, focus: 2, bomb: 4 } as const;

/** An order given between two ticks, such as "build here": four 32-bit integers whose meaning is the game's. */
export type Command = readonly [kind: number, a: number, b: number, c: number];

interface ColumnArrays {
  f32: Float32Array;
  f64: Float64Array;
  i32: Int32Array;
}
export type Columns = Readonly<Record<string, keyof ColumnArrays>>;

export interface TableSpec<C extends Columns = Columns> {
  readonly capacity: number;
  readonly columns: C;
}

/** Rows keep the order they were added in, and keep their numbers until the tick ends. */
export interface Rows {
  /** Rows in use, counting those removed during this tick. */
  readonly count: number;
  readonly capacity: number;
  /** 1, or 0 for a row removed during this tick. */
  readonly alive: Int32Array;
  /** A positive number that names the row for good, and is never used again. */
  readonly id: Int32Array;
  /** Returns a new row of zeros, or -1 if the table is full. */
  add(): number;
  remove(row: number): void;
  /** The row with this id, or -1 if it has been removed. */
  rowOf(id: number): number;
}
export type Table<C extends Columns> = Rows & { readonly [Name in keyof C]: ColumnArrays[C[Name]] };

/** Names a bullet or an emitter for good. 0 names nothing. Store one in a global or an `f64` column. */
export type Handle = number;

type NumericField = FieldNameOfType<"number" | "handle" | "tag">;
type NumericProperty = Extract<PropertyName, NumericField>;
/** A stock name, which editors complete, or one of your own. */
type OrOwn<Stock extends string> = Stock | (string & Record<never, never>);

/** The pattern language's shot (docs/patterns.md), without `script`. Reuse one object to allocate nothing. */
export interface Shot
  extends Partial<Record<NumericField, number>>,
    Partial<Record<FieldNameOfType<"boolean">, boolean>> {
  style?: OrOwn<StyleName>;
  color?: ColorName | `#${string}`;
  edge?: (typeof EDGES)[number];
  /** Never touches the player, and is what `Space.hitShots` tests. Patterns and `cancel` leave it alone. */
  friendly?: boolean;
  /** A 32-bit integer that a friendly shot carries for the game. */
  payload?: number;
}

export interface Bullets {
  /** Live bullets, lasers and friendly shots. */
  readonly count: number;
  /** Every shot ever, dropped ones too. */
  readonly fired: number;
  readonly dropped: number;
  readonly peak: number;
  /** How many hostile bullets with `health` were worn down by friendly shots in the latest `advance`. */
  readonly shotDown: number;
  /** The bullet first moves in the next tick. */
  fire(shot: Shot): void;
  /** As `fire`, but makes a handle, which costs a little. A dropped shot gives a dead one. */
  fireTracked(shot: Shot): Handle;
  isAlive(handle: Handle): boolean;
  get(handle: Handle, property: PropertyName): number;
  /** A style, colour or edge can be its name, or the number that `get` gives. */
  set(handle: Handle, property: PropertyName, value: number | string | boolean): void;
  tween(handle: Handle, property: NumericProperty, to: number, ticks: number, ease?: (typeof EASES)[number]): void;
  payload(handle: Handle): number;
  vanish(handle: Handle): void;
  /**
   * Turns hostile bullets into sparks: those within `radius` of (x, y), or all. Returns how many of them were visible.
   * `each` is told where each of those stood, oldest first; it must not fire. The sturdy stay, unless
   * `sturdyToo`.
   */
  cancel(x?: number, y?: number, radius?: number, each?: (x: number, y: number) => void, sturdyToo?: boolean): number;
}

/** The one body that hostile bullets aim at and are tested against. */
export interface Player {
  /** Setting these is a move, which collision sweeps. */
  x: number;
  y: number;
  /** 0, the default, means that there is no player to hit. */
  hitRadius: number;
  grazeRadius: number;
  /** Totals for the run. Each bullet counts once. */
  readonly hits: number;
  readonly grazes: number;
  /** How many bullets touched the player in the latest `advance`, counted before or not, and one of them. */
  readonly touching: number;
  readonly touchedBy: Handle;
  /** How far the player has moved in this tick. */
  readonly dx: number;
  readonly dy: number;
  /** Jumps there, touching nothing on the way. */
  place(x: number, y: number): void;
  /** Moves by the game's `steering`: diagonals are no faster, and the player stays in the field. */
  steer(input: Input): void;
}

export interface StartOptions {
  /** Its bullets and lasers are friendly, and its `player` is the point given to `aimAt`. */
  readonly friendly?: boolean;
  /** The first values for its `param` calls, which its top-level code sees too. */
  readonly params?: Readonly<Record<string, number>>;
  /** Any number, which its signals carry back. */
  readonly payload?: number;
}

/** One call of a pattern's `signal`. */
export interface PatternSignal {
  readonly name: string;
  readonly value: number;
  /** Where the body whose script signalled was, and that body. */
  readonly x: number;
  readonly y: number;
  readonly from: Handle;
  /** What `start` returned for that run, even if it has vanished since, and the `payload` that it was given. */
  readonly emitter: Handle;
  readonly payload: number;
}

export interface Patterns {
  /**
   * Starts a run of the pattern at this index in `Setup.patterns`, and returns its emitter. Move the emitter with
   * `bullets.set`, and stop it with `bullets.vanish`. It stays until it vanishes, even after its scripts end.
   */
  start(pattern: number, x: number, y: number, rank?: number, options?: StartOptions): Handle;
  /** From now on, `param(name)` gives this in the run of this live emitter. A name that it never reads is ignored. */
  setParam(emitter: Handle, name: string, value: number): void;
  /** Puts what `player` means in every friendly run, and so what their `aim()` points at. */
  aimAt(x: number, y: number): void;
  /** The signals of the latest `advance`, in order. Those of top-level code come with the next one. */
  readonly signals: readonly PatternSignal[];
  /** Scripts that have not ended, in all runs. */
  readonly threads: number;
}

/** Rows with a position and a radius. Removed rows are left out. */
export interface Circles extends Rows {
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly radius: Float32Array;
}

/**
 * The spatial hash. It is emptied before every tick and command, so `insert` comes before any query. Each table goes
 * on a layer from 0 to 7, and a query looks at one layer. Results stay valid until the next query of the same kind.
 */
export interface Space {
  /** Indexes the table as it stands now, in place of whatever was on that layer. */
  insert(table: Circles, layer?: number): void;
  /** Counts the circles that overlap this one, and puts their rows in `found`, lowest first. */
  overlapping(x: number, y: number, radius: number, layer?: number): number;
  /** As `overlapping`, for circles whose centres are within `range`. */
  within(x: number, y: number, range: number, layer?: number): number;
  readonly found: Int32Array;
  /** The live row whose centre is nearest and within `range`, the lowest of equals, or -1. */
  nearest(x: number, y: number, range: number, layer?: number): number;
  /**
   * Call after `advance`. Sweeps every friendly shot along its last move against the layer, and counts the contacts:
   * `contactShot[i]` met `contactRow[i]`. They come oldest shot first, and for each shot in the order it met them.
   * A shot has its style's radius times its scale, unless `shotRadius` is given. A laser meets all along its beam.
   */
  hitShots(layer?: number, shotRadius?: number): number;
  readonly contactShot: Float64Array;
  readonly contactRow: Int32Array;
}

export interface Burst {
  readonly shape: "spark" | "glow" | "ring" | "square" | "triangle";
  readonly count: number;
  /** The farthest that a particle flies, slowing as it goes. A ring grows to this radius. */
  readonly reach: number;
  /** A particle's radius, or a ring's thickness. */
  readonly size: number;
  readonly ticks: number;
  /** 0xRRGGBB. */
  readonly color: number;
  /** Covers what is behind instead of adding light: for bright backdrops. */
  readonly opaque?: boolean;
}

/** Cosmetics. They have their own random stream, never feed back, and cost nothing in a headless run. */
export interface Effects {
  burst(x: number, y: number, burst: Burst, color?: number): void;
  /** Tells the page, usually to play a sound. Games number their kinds from `FIRST_GAME_EVENT`. At most 64 a tick. */
  emit(kind: number, x: number, y: number, value?: number): void;
}
/** Kinds 0 to 3 are the pattern language's sounds. */
export const FIRST_GAME_EVENT = 16;

type TableSpecs = Readonly<Record<string, TableSpec>>;
type Globals = Readonly<Record<string, number>>;

export interface World<T extends TableSpecs = TableSpecs, G extends Globals = Globals, Data = unknown> {
  /** Ticks completed. */
  readonly tick: number;
  readonly scenario: Scenario;
  readonly field: { readonly width: number; readonly height: number };
  /** What `load` returned. It must never change: state belongs in `tables` and `globals`. */
  readonly data: Data;
  readonly tables: { readonly [Name in keyof T]: Table<T[Name]["columns"]> };
  readonly globals: { -readonly [Name in keyof G]: number };
  readonly bullets: Bullets;
  readonly player: Player;
  readonly patterns: Patterns;
  readonly space: Space;
  readonly effects: Effects;
  score: number;
  /** Setting it to "won" or "lost" ends the run. */
  outcome: Outcome;
  /** The seeded stream, in [0, 1). */
  random(): number;
  /** Runs this tick's tweens, scripts, motion and player collision. If `step` does not call it, it follows `step`. */
  advance(): void;
}

/** What a game makes of a scenario before any state exists. */
export interface Setup<Data = unknown> {
  readonly data?: Data;
  /** Default 480 × 640. */
  readonly field?: { readonly width: number; readonly height: number };
  readonly capacity?: number;
  /** This run's speeds, in place of the game's `steering`. */
  readonly steering?: { readonly speed: number; readonly focusedSpeed: number };
  /** From `compilePatterns`. */
  readonly patterns?: PatternSet;
  /** The game's own bullet styles, by name, each with its hit radius. Their pictures come from `mount`'s `art`. */
  readonly styles?: Readonly<Record<string, { readonly radius: number }>>;
  /** Pictures from the scenario's `files`. `Pen.image` numbers them on from those given to `mount`. */
  readonly images?: readonly ScenarioImage[];
  /** Overrides the capacities of tables, by name. */
  readonly rows?: Readonly<Record<string, number>>;
  /** The most shapes (default 4,096) and HUD numbers (default 256) that `draw` gives. */
  readonly shapes?: number;
  readonly hud?: number;
  /** How far outside the field a bullet may go. Default 64. */
  readonly cullMargin?: number;
}

export interface Game<T extends TableSpecs = TableSpecs, G extends Globals = Globals, Data = unknown> {
  readonly id: string;
  /** Raise it when a change to the rules makes old inputs play out differently. */
  readonly version: number;
  readonly tables?: T;
  /** Float64 numbers, with their first values. Every frame carries them to the page. */
  readonly globals?: G;
  /** Px a tick for `player.steer`. With it, the autopilot can fly the game. */
  readonly steering?: { readonly speed: number; readonly focusedSpeed: number };
  /** Parses and compiles the scenario's files. Throws a `SourceError` for a faulty one. */
  load?(scenario: Scenario): Setup<Data>;
  init?(world: World<T, G, Data>): void;
  step(world: World<T, G, Data>, input: Input): void;
  /** Applied between ticks, so it works while paused. Commands come from outside: check every number. */
  command?(world: World<T, G, Data>, command: Command): void;
  /** Only reads the world. Headless runs never call it. */
  draw?(world: World<T, G, Data>, pen: Pen): void;
  /** Enough for `init` to restart the current wave, should a saved run outlive this version of the rules. */
  checkpoint?(world: World<T, G, Data>): Json;
  /** Reports what, besides bullets, the autopilot must keep clear of: circles that moved by (dx, dy) in this tick. */
  obstacles?(world: World<T, G, Data>, report: (x: number, y: number, dx: number, dy: number, r: number) => void): void;
}

/** Declares a game: all its state and its rules. */
export function defineGame<const T extends TableSpecs, G extends Globals, Data = undefined>(
  game: Game<T, G, Data>,
): Game<T, G, Data> {
  return game;
}

/** What the tools learn of one live bullet. */
export interface BulletInfo extends Readonly<Record<PropertyName, number>> {
  readonly handle: number;
  readonly radius: number;
  readonly friendly: boolean;
  readonly firedFrom: Place | undefined;
}
