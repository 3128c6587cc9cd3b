/** How bullets look: the vocabulary that patterns, the engine and the renderer share. */

export { LOOK_DRESSED, LOOK_FRIENDLY } from "./kernels/layout.ts";

/** A style's position here is its sprite number. The first ten are the pattern language's; the rest are for shots. */
export const STYLES = [
  ...["none", "dot", "needle", "rice", "shard", "ball", "ring", "star", "orb", "bubble"],
  ...["bolt", "dart", "pellet", "missile"],
] as const;
export const PATTERN_STYLE_COUNT = 10;
export const isShotStyle = (style: number): boolean => style >= PATTERN_STYLE_COUNT && style < STYLES.length;
export const STYLE_RADIUS_PX: readonly number[] = [0, 2, 2, 2.5, 2.5, 4, 4, 4, 8, 20, 5, 4, 4, 4];

export const COLORS = ["red", "orange", "yellow", "green", "cyan", "blue", "violet", "pink", "white"] as const;
/** 0xRRGGBB for each of `COLORS`. */
export const PALETTE: readonly number[] = [
  0xff3b4e, 0xff8f2e, 0xffdf3d, 0x43e86b, 0x35e0f2, 0x4a7dff, 0xa862ff, 0xff62c4, 0xe6eeff,
];

/** Own styles are numbered from here: those of the world's patterns, and then those of its `Setup`. */
export const FIRST_OWN_STYLE = 32;
/** An own colour's number is this plus 0xRRGGBB. */
export const OWN_COLOR = 2 ** 24;

export type StyleName = (typeof STYLES)[number];
export type ColorName = (typeof COLORS)[number];

/**
 * A look is a whole number below 2²¹, so a float texture carries it exactly:
 * `style + 32 × color + 512 × size + 2¹⁸ × ghost + 2¹⁹ × dressed + 2²⁰ × friendly`. Style 0 draws nothing.
 * A ghost is still harmless (delayed or warning), and is drawn faint. A dressed sprite has more in `SpriteRows.dress`.
 * A game's plain shots are not marked as friendly: their styles tell them apart.
 */
export const LOOK_COLOR_SHIFT = 5;
export const LOOK_SIZE_SHIFT = 9;
export const LOOK_GHOST = 1 << 18;
export const LOOK_STYLE_MASK = 31;
export const LOOK_COLOR_MASK = 15 << LOOK_COLOR_SHIFT;
export const LOOK_SIZE_MASK = 511 << LOOK_SIZE_SHIFT;

/** Flags in the second word of a dress: it has an own colour; its shot gave a colour. */
export const DRESS_OWN_COLOR = 1 << 14;
export const DRESS_COLORED = 1 << 15;

/** How a laser's look is packed into its quad: see `Shape.laser`. */
export const LASER_COLORED = 1 << 16;
export const LASER_FRIENDLY = 1 << 17;
export const TRAIL_SEGMENTS = 256;

/** The drawn scale is `2 ** ((size - SIZE_OF_SCALE_ONE) / SIZES_PER_DOUBLING)`. */
export const SIZE_OF_SCALE_ONE = 192;
export const SIZES_PER_DOUBLING = 48;

/** 0xRRGGBB for the number of a stock or an own colour. */
export const rgbOf = (color: number): number => (color >= OWN_COLOR ? color - OWN_COLOR : PALETTE[color]);
