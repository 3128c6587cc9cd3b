/**
 * `hailstorm/pattern`: the library of the pattern language. Hailstorm runs a pattern from its text, so these names have no code here.
 * Units are pixels, ticks (60 a second) and degrees. Angle 0 points right and 90 down.
 */

/**
 * A sprite and its hit radius: `dot`, `needle` 2; `rice`, `shard` 2.5; `ball`, `ring`, `star` 4; `orb` 8; `bubble` 20.
 * `none` is invisible and harmless.
 */
export type Style = "dot" | "needle" | "rice" | "shard" | "ball" | "ring" | "star" | "orb" | "bubble" | "none";

/** A bullet's colour: a name, or `"#rrggbb"`. */
export type Color =
  `#${string}` | "red" | "orange" | "yellow" | "green" | "cyan" | "blue" | "violet" | "pink" | "white";

/**
 * What a body does at the edge of the field. `cull` removes it 64 px outside, `keep` never does, `bounce` reflects it,
 * `walls` does too but has no floor, and `wrap` moves it to the opposite edge.
 */
export type Edge = "cull" | "keep" | "enter" | "bounce" | "walls" | "wrap";

/** The curve of a tween. `in` and `out` are quadratic, and `inOut` is smoothstep. */
export type Ease = "linear" | "in" | "out" | "inOut";

declare const own: unique symbol;
/** The name of a style that `defineStyle` made. */
export type OwnStyle = string & { readonly [own]: "style" };
/** The name of a sound that `defineSound` made. */
export type OwnSound = string & { readonly [own]: "sound" };

/** The dim styles of a player's shots. */
export type ShotStyle = "bolt" | "dart" | "pellet" | "missile";

/** A picture as a bullet. */
export interface Look {
  /** A PNG, WebP, JPEG or SVG file, from this file's folder. */
  image: string;
  /** The hit radius in px. */
  radius: number;
  /** The longer side of a frame in px, at scale 1. Default: the frame's own. */
  size?: number;
  /** The part of a sheet to use. Default: the whole picture. */
  rect?: readonly [x: number, y: number, width: number, height: number];
  /** Equal frames, left to right. Default 1. */
  frames?: number;
  /** Ticks for each frame. Default 6. */
  framePeriod?: number;
  /** The way the picture faces, or `"none"` to stay upright. Default `"right"`. */
  points?: "right" | "up" | "down" | "left" | "none";
  /** Whether a shot's `color`, when it gives one, multiplies the picture. Default true. */
  tint?: boolean;
  /** `"add"` adds light to what is behind. Default `"normal"`. */
  blend?: "normal" | "add";
  /** No smoothing. */
  pixelated?: boolean;
}

/** A sound effect. */
export type Sound = "shot" | "charge" | "burst" | "chime";

/**
 * One of these names. TypeScript widens the names in arrays and objects to `string`, so where `Given` is that, any
 * string passes. The pattern compiler checks them all.
 */
export type Named<Name extends string, Given extends string> = Name | (string extends Given ? Given & {} : never);

/** The numbers of a body, which `tween` can ease. */
export interface Numbers {
  /** Pixels from the left. A shot starts at `self.x`. */
  x: number;
  /** Pixels from the top. A shot starts at `self.y`. */
  y: number;
  /** Its heading in degrees, never wrapped. Default 90: down. */
  angle: number;
  /** Pixels a tick along `angle`. Default 1. */
  speed: number;
  /** Added to `speed` each tick. */
  accel: number;
  /** Added to `angle` each tick. */
  turn: number;
  /** The lowest speed, while `accel` is not 0. Default -1000. */
  minSpeed: number;
  /** The highest speed, while `accel` is not 0. Default 1000. */
  maxSpeed: number;
  /** Extra velocity to the right. */
  driftX: number;
  /** Extra velocity downwards. */
  driftY: number;
  /** Added to `driftX` each tick. */
  ax: number;
  /** Added to `driftY` each tick: gravity. */
  ay: number;
  /** Degrees a tick that it swings round its parent, angle and all. */
  orbit: number;
  /** Multiplies its size. Default 1. */
  scale: number;
  /** A shot with a length is a straight laser from `x`, `y` along `angle`. Other bodies read 0 and ignore writes. */
  length: number;
  /** The width of a straight laser. Default 12. */
  width: number;
  /** Its opacity, from 0 to 1. It hits just the same. Default 1. */
  alpha: number;
  /** Degrees a tick that its picture turns. */
  spin: number;
  /** With health, friendly shots wear it down until it vanishes. */
  health: number;
  /** What it deals, as a friendly shot. Default 1. */
  damage: number;
}

/** What a shot sets and a handle reads and writes. */
export interface Properties<Given extends string = string> extends Numbers {
  /** Stops its own motion, but not its scripts, tweens or life. */
  frozen: boolean;
  /** Bombs and a bare `cancel()` spare it. */
  sturdy: boolean;
  /** A body that it moves with until that dies. */
  parent: Handle | null;
  /** Its sprite and hit radius. Default `"ball"`. */
  style: Named<Style | ShotStyle | OwnStyle, Given>;
  /** Its colour. Default `"red"`. */
  color: Named<Color, Given>;
  /** What it does at the edge of the field. Default `"cull"`. */
  edge: Named<Edge, Given>;
  /** A name for `bullets` and `cancel`. */
  tag: string;
}

/** The emitter, a bullet or the player. Once dead it ignores writes, and from the next tick reads as the defaults. */
export interface Handle extends Properties {
  /** False once it has vanished, run out of life or left the field. */
  readonly alive: boolean;
  /** Removes it. Its scripts end with it: a running one at its next wait. */
  vanish(): void;
}

// biome-ignore lint/suspicious/noExplicitAny: no other type lets a generator both return anything and have no return
type AnyResult = any;

/** A running script. It yields ticks to wait; a bare `yield` waits one. */
export type Script<Result = AnyResult> = Generator<number | undefined, Result, undefined>;

/** A bullet to fire. Every field is optional. */
export interface Shot<Given extends string = string> extends Partial<Properties<Given>> {
  /** Starts this far along its angle. */
  offset?: number;
  /** Makes it a curvy laser over its last so many positions, up to 128. */
  trail?: number;
  /** Ticks that it is harmless and still. */
  delay?: number;
  /** Ticks that it stays harmless after its delay. */
  warn?: number;
  /** Ticks until it vanishes, after its delay and warning. */
  life?: number;
  /** How often it bounces or wraps before it flies out. Default: no limit. */
  bounces?: number;
  /** Called at the bullet's first run, with the bullet as `self`, and its index in the ring or fan. */
  script?: (index: number) => Script;
}

/** Which bullets `bullets` gives. */
export interface Query {
  /** Only those with this tag. */
  tag?: string;
  /** Only those within `within` of this body, itself left out. */
  near?: Handle;
  /** The greatest distance from `near`, between centres. */
  within?: number;
}

/** Fires one bullet and returns its handle: a dead one if the shot was dropped. */
export declare function fire<Given extends string = never>(shot?: Shot<Given>): Handle;

/** Fires `n` bullets around a circle, starting from the shot's angle. */
export declare function ring<Given extends string = never>(n: number, shot?: Shot<Given>): void;

/** Fires `n` bullets from end to end of an arc of `arc` degrees, centred on the shot's angle. */
export declare function fan<Given extends string = never>(n: number, arc: number, shot?: Shot<Given>): void;

/** Fires a straight laser: `fire` with the defaults `length` 800, `speed` 0 and `warn` 30. */
export declare function laser<Given extends string = never>(shot?: Shot<Given>): Handle;

/** Starts another script on `self`, at the end of this tick's queue. */
export declare function fork(script: () => Script): void;

/**
 * Eases numbers without waiting, and returns `ticks`, so `yield tween(…)` waits for it.
 * A write or a new tween ends a property's tween.
 */
export declare function tween<Given extends string = never>(
  handle: Handle,
  values: Partial<Numbers>,
  ticks: number,
  ease?: Named<Ease, Given>,
): number;

/** This run's live bullets, oldest first. Bullets fired while you loop over it are left out. */
export declare function bullets(query?: Query): Iterable<Handle>;

/** Turns the bullets with this tag, or all of this run's, into sparks. */
export declare function cancel(tag?: string): void;

/** The angle from one body (default `self`) to another (default `player`), within 180 of `from.angle`. */
export declare function aim(from?: Handle, to?: Handle): number;

/** A seeded draw from `min` up to `max`. */
export declare function random(min: number, max: number): number;

/** The sine of an angle in degrees. */
export declare function sin(degrees: number): number;

/** The cosine of an angle in degrees. */
export declare function cos(degrees: number): number;

/** The angle of the vector (x, y), in degrees. */
export declare function atan2(y: number, x: number): number;

/** Plays a sound effect. */
export declare function sound<Given extends string = never>(name: Named<Sound | OwnSound, Given>): void;

/** Makes a picture a bullet style, and returns its name. Call it at the top level, with its arguments written out. */
export declare function defineStyle(name: string, look: Look): OwnStyle;

/** Makes a file a sound, and returns its name. Call it at the top level, with its arguments written out. */
export declare function defineSound(name: string, file: string): OwnSound;

/** A colour as `"#rrggbb"`, from three numbers from 0 to 255. */
export declare function rgb(r: number, g: number, b: number): `#${string}`;

/** A colour as `"#rrggbb"`, from a hue in degrees, a saturation (default 1) and a lightness (default 0.5). */
export declare function hsl(hue: number, s?: number, l?: number): `#${string}`;

/** The number that the game, level, lab or `--param` gives this run now, or `fallback`. `range` is for the lab's slider. */
export declare function param(name: string, fallback: number, range?: { min?: number; max?: number }): number;

/** Tells the game's rules, in this tick. `value` defaults to 0. */
export declare function signal(name: string, value?: number): void;

/** The body that this script runs on: the emitter or a bullet. */
export declare const self: Handle;

/** The player. Writes to it are ignored. */
export declare const player: Readonly<Handle>;

/** The field's size. */
export declare const field: {
  /** In pixels: 480 in the arena. */
  readonly width: number;
  /** In pixels: 640 in the arena. */
  readonly height: number;
};

/** The difficulty, from 0 to 1. */
export declare const rank: number;

/** Ticks since this run of the pattern began. */
export declare const tick: number;
