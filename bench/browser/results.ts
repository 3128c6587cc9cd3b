export const CONTENDERS = ["hailstorm-regl", "hailstorm-webgpu", "regl-own-styles", "pixi", "phaser"] as const;
export type ContenderName = (typeof CONTENDERS)[number];
/** How many styles "regl-own-styles" draws, each in its own colour. */
export const OWN_STYLES = 64;
export const SIZES_PX = [4, 8, 16] as const;

export interface BrowserBenchOptions {
  /** Default 100,000. */
  readonly sprites?: number;
  /** Timed frames for each contender. Default 30. */
  readonly frames?: number;
  /** The side of a sprite: 8 (the default) is a plain dot, and 4 is one of Deluge's. */
  readonly sizePx?: (typeof SIZES_PX)[number];
  /** Those to race against our regl. Default: all. */
  readonly against?: readonly ContenderName[];
}

export interface Spread {
  readonly median: number;
  readonly min: number;
  readonly max: number;
}

export interface Measured {
  readonly name: ContenderName;
  readonly version: string;
  /** Placing the sprites, uploading them and issuing the draw calls. */
  readonly mainThreadMs: Spread;
  /** From the same start until the picture is finished. */
  readonly wholeFrameMs: Spread;
  /** Quads handed to the graphics API in one frame. Ours count the holes between live bullets too. */
  readonly quads: number;
  /** The mean difference of a colour channel, of 255, from our regl picture of the same tick, and of another tick. */
  readonly pictureDifference: { readonly sameTick: number; readonly otherTick: number };
  /** It drew a quad for every sprite, and its picture is much nearer ours of the same tick than of another. */
  readonly sameWork: boolean;
}

export interface Skipped {
  readonly name: ContenderName;
  readonly skipped: string;
}

export interface PageResult extends Required<BrowserBenchOptions> {
  readonly width: number;
  readonly height: number;
  readonly device: { readonly name: string; readonly software: boolean };
  readonly contenders: readonly (Measured | Skipped)[];
}

/** One median over another's: unless it says otherwise, our regl's over the lower of the peers'. */
export interface Ratio {
  readonly peer: ContenderName;
  readonly ratio: number;
  readonly target: number;
  readonly met: boolean;
}

export interface BrowserBenchResult extends PageResult {
  readonly browser: string;
  /** Missing when no peer did the same work. */
  readonly mainThread: Ratio | undefined;
  readonly wholeFrame: Ratio | undefined;
  /** The main thread's time for own styles, over that for the stock one. */
  readonly ownStyles: Ratio | undefined;
}
