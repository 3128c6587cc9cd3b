import { Shape } from "../engine/frame.ts";
import {
  COLORS,
  LOOK_COLOR_SHIFT,
  LOOK_GHOST,
  LOOK_SIZE_SHIFT,
  SIZE_OF_SCALE_ONE,
  SIZES_PER_DOUBLING,
  STYLES,
} from "../engine/looks.ts";
import type { ImageAtlas } from "./atlas/image-atlas.ts";
import { DEEPEST_LEVEL } from "./atlas/packing.ts";
import { BATCH } from "./passes.ts";

/** The numbers that the GLSL and the WGSL share. Each back end declares them ahead of its shaders. */
export function shaderConstants({ levels, cells }: ImageAtlas): [name: string, value: number][] {
  return Object.entries({
    BATCH,
    STYLE_COUNT: STYLES.length,
    COLOR_COUNT: COLORS.length,
    LOOK_COLOR: 1 << LOOK_COLOR_SHIFT,
    LOOK_SIZE: 1 << LOOK_SIZE_SHIFT,
    LOOK_GHOST,
    SIZE_OF_SCALE_ONE,
    SIZES_PER_DOUBLING,
    GHOST_ALPHA: 0.33,
    // A sprite smaller than this, in device pixels, would twinkle as it crossed them. It is drawn larger and fainter.
    LEAST_HALF_SIZE: 1.75,

    SHAPE_ELLIPSE: Shape.ellipse,
    SHAPE_RECTANGLE: Shape.rectangle,
    SHAPE_GLOW: Shape.glow,
    SHAPE_POLYGON: Shape.polygon,
    SHAPE_IMAGE: Shape.image,
    IMAGE_CELLS: cells.length / 4,
    ATLAS_WIDTH: levels[0].width,
    ATLAS_HEIGHT: levels[0].height,
    DEEPEST_LEVEL,
    // Leaning toward the sharper of two mipmap levels keeps small sprites crisp.
    LEVEL_BIAS: -0.4,

    WARNING_RADIUS_PX: 0.7,
    WIDEST_HALO_PX: 14,
  });
}
