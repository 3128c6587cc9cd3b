/** How patterns and games describe pictures and sounds of their own. The simulation reads only names and radii. */
import type { Place } from "./errors.ts";

/** `[x, y, width, height]` in a picture's own pixels. */
export type Rect = readonly [x: number, y: number, width: number, height: number];

/** How a picture is cut and drawn as a bullet. */
export interface StyleLook {
  /** The longer side of a frame in px, at scale 1. Default: the frame's own. */
  readonly size?: number;
  /** The part of a sheet to use. Default: the whole picture. */
  readonly rect?: Rect;
  /** Equal frames, left to right. Default 1. */
  readonly frames?: number;
  /** Ticks for each frame. Default 6. */
  readonly framePeriod?: number;
  /** The way the picture faces, or "none" to stay upright. Default "right". */
  readonly points?: "right" | "up" | "down" | "left" | "none";
  /** Whether a shot's colour, when it gives one, multiplies the picture. Default true. */
  readonly tint?: boolean;
  /** Default "normal". */
  readonly blend?: "normal" | "add";
  /** No smoothing. */
  readonly pixelated?: boolean;
}

/** A file that a pattern names, and where it does. `file` is a key of the scenario's `files`. */
export interface NamedFile {
  readonly name: string;
  readonly file: string;
  readonly place: Place;
}

/** What `defineStyle` said. */
export interface OwnStyle extends NamedFile, StyleLook {
  readonly radius: number;
}

/** One of a scenario's pictures, for `Pen.image`. `width` and `height` are its usual size in field px. */
export interface ScenarioImage {
  /** A key of the scenario's `files`. */
  readonly file: string;
  readonly width: number;
  readonly height: number;
  readonly rect?: Rect;
  readonly pixelated?: boolean;
  /** Copies of it are drawn edge to edge, so its edges must not fade. */
  readonly tiled?: boolean;
  /** The image is this many copies of the picture, across and down, so that a tiny tile takes few shapes. */
  readonly copies?: readonly [number, number];
  /** The sheet holds it turned 90° clockwise. `rect` is the part of the sheet that it covers. */
  readonly rotated?: boolean;
}

/** What a pattern's `param` call says of a parameter, where that is written out. */
export interface ParamInfo {
  readonly name: string;
  readonly fallback: number;
  readonly min?: number;
  readonly max?: number;
  readonly place: Place;
}

/** What a run asks the page to show and play, and the parameters that its patterns read. */
export interface RunArt {
  /** In the order of their numbers: the patterns' styles, and then the game's, whose pictures the page has. */
  readonly styles: readonly (OwnStyle | { readonly name: string; readonly radius: number })[];
  readonly sounds: readonly NamedFile[];
  readonly images: readonly ScenarioImage[];
  readonly params: readonly ParamInfo[];
}

export const MAX_OWN_STYLES = 1024;
export const MAX_OWN_SOUNDS = 256;

/** An own sound's event has a kind below 0, clear of the stock sounds and of every game's events. */
export const eventOfSound = (index: number): number => -1 - index;
export const soundOfEvent = (kind: number): number => -1 - kind;
