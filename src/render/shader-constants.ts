import { Shape } from "../engine/frame.ts";
import {
  COLORS,
  DRESS_COLORED,
  DRESS_OWN_COLOR,
  FIRST_OWN_STYLE,
  LASER_COLORED,
  LASER_FRIENDLY,
  LOOK_COLOR_SHIFT,
  LOOK_DRESSED,
  LOOK_FRIENDLY,
  LOOK_GHOST,
  LOOK_SIZE_SHIFT,
  PATTERN_STYLE_COUNT,
  SIZE_OF_SCALE_ONE,
  SIZES_PER_DOUBLING,
  STYLES,
  TRAIL_SEGMENTS,
} from "../engine/looks.ts";
import { LEVEL_COUNT, MOST_TEXELS_PER_PIXEL, SMALLEST_LEVEL, STYLES_ACROSS } from "./atlas/bullet-atlas.ts";
import { DEEPEST_LEVEL } from "./atlas/packing.ts";
import type { BackendSetup } from "./backend.ts";
import { BATCH } from "./passes.ts";

/** The numbers that the GLSL and the WGSL share. Each back end declares them ahead of its shaders. */
export function shaderConstants({ bullets, images }: BackendSetup): [name: string, value: number][] {
  return Object.entries({
    BATCH,
    STYLE_COUNT: STYLES.length,
    FIRST_SHOT_STYLE: PATTERN_STYLE_COUNT,
    COLOR_COUNT: COLORS.length,
    LOOK_COLOR: 1 << LOOK_COLOR_SHIFT,
    LOOK_SIZE: 1 << LOOK_SIZE_SHIFT,
    LOOK_GHOST,
    LOOK_DRESSED,
    LOOK_FRIENDLY,
    DRESS_OWN_COLOR,
    DRESS_COLORED,
    SIZE_OF_SCALE_ONE,
    SIZES_PER_DOUBLING,
    GHOST_ALPHA: 0.38,
    // In device pixels. A smaller sprite would twinkle as it crossed them, so it is drawn at this size and fainter. At
    // exactly four texels a pixel its light is steadiest, so slightly larger sprites take this size too.
    LEAST_HALF_SIZE: 2,
    LEAST_OWN_HALF_SIZE: 2.5,
    // Up to this half size, one triangle around a sprite costs software GL less than the two of its quad.
    MOST_TRIANGLE_HALF_SIZE: 3.5,
    BULLETS_WIDTH: bullets.texels.width,
    BULLETS_HEIGHT: bullets.texels.height,
    STYLES_ACROSS,
    LEVEL_COUNT,
    // Added to log2 of a sprite's half width, it gives its level.
    LEVEL_OFFSET: Math.log2(2 * MOST_TEXELS_PER_PIXEL) - SMALLEST_LEVEL,

    SHAPE_ELLIPSE: Shape.ellipse,
    SHAPE_RECTANGLE: Shape.rectangle,
    SHAPE_GLOW: Shape.glow,
    SHAPE_POLYGON: Shape.polygon,
    SHAPE_IMAGE: Shape.image,
    IMAGE_COUNT: images.imageCount,
    TABLE_LENGTH: images.table.length / 4,
    TABLE_ROWS: Math.ceil(images.table.length / 4 / BATCH),
    FIRST_STYLE_ENTRY: images.firstStyle,
    FIRST_OWN_STYLE,
    OWN_STYLE_COUNT: images.styleCount,
    HAS_PIXEL_ART: Number(images.hasPixelArt),
    IMAGES_WIDTH: images.levels[0].width,
    IMAGES_HEIGHT: images.levels[0].height,
    DEEPEST_LEVEL,
    // Leaning toward the sharper of two mipmap levels keeps small sprites crisp.
    LEVEL_BIAS: -0.4,
    // A bias or level that marks pixel art. It is also low enough to pick the sharpest level.
    UNSMOOTHED: -15,

    LASER_COLORED,
    LASER_FRIENDLY,
    TRAIL_SEGMENTS,
    WARNING_RADIUS_PX: 0.7,
    WIDEST_HALO_PX: 16,
  });
}
