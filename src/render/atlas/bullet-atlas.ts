import { STYLE_RADIUS_PX, STYLES } from "../../engine/looks.ts";
import { Brush, clamp01 } from "./brush.ts";
import { BULLET_STYLES, type BulletStyle } from "./bullet-styles.ts";
import { blurred, mipmaps, type Texels } from "./mipmaps.ts";

/** The sides of the levels, in texels, are 2 to these powers and all between. Only the bubble has the largest. */
export const SMALLEST_LEVEL = 4;
const LARGEST_LEVEL = 9;
export const LEVEL_COUNT = LARGEST_LEVEL - SMALLEST_LEVEL + 1;
export const STYLES_ACROSS = 4;
const HEIGHT = 1040;
/** How soft an edge is painted, at a style's largest level. */
const EDGE_TEXELS = 3;
/** Up to this side, a sprite may be drawn as a triangle, whose tips must find only empty texels. */
const LARGEST_IN_A_TRIANGLE = 32;
/** A level is used from this many texels for each pixel, down to half as many. */
export const MOST_TEXELS_PER_PIXEL = 5;

/**
 * Every style at every size, side by side in one plain texture. A sprite has one scale all over, so the vertex shader
 * picks its level once, where a mipmapped texture would have each pixel do it. Each level is a grid of the styles.
 * A level has several texels for each pixel, and is already blurred over one. So the nearest texel is smooth enough, and
 * software GL is spared the filtering, which would be a fifth of its work.
 */
export interface BulletAtlas {
  /** Amounts of ink (see `Ink`) and alpha, which the shader turns into any colour of any palette. */
  readonly texels: Texels;
  /** For each level, in texels: the centre of its first cell, the distance between cells, and half their side. */
  readonly levels: Float32Array<ArrayBuffer>;
  /** For each style: half its length and half its width in px, its last level, and 1 if it points along its motion. */
  readonly styles: Float32Array<ArrayBuffer>;
}

function paint(style: BulletStyle, side: number): Texels {
  const texels = new Uint32Array(side * side);
  const brush = new Brush();
  const half = side / 2;
  const byte = (amount: number): number => (255 * clamp01(amount) + 0.5) | 0;
  brush.softness = (EDGE_TEXELS * style.halfWidth) / half;
  for (let row = 0; row < half; row++) {
    const y = ((row + 0.5) / half) * style.halfWidth;
    for (let column = 0; column < side; column++) {
      brush.clear();
      style.paint(brush, ((column + 0.5) / half - 1) * style.halfLength, y);
      const texel = byte(brush.color) | (byte(brush.white) << 8) | (byte(brush.deep) << 16) | (byte(brush.alpha) << 24);
      texels[(half + row) * side + column] = texel;
      texels[(half - 1 - row) * side + column] = texel;
    }
  }
  return { width: side, height: side, data: new Uint8Array(texels.buffer) };
}

/** Seen from afar, rim and body would average to mud. So the smallest levels are given back their colour. */
function brighten({ width, data }: Texels): void {
  const gain = 8 / width;
  for (let i = 0; i < data.length; i += 4) data[i] = Math.min(255, data[i] + gain * (data[i] + data[i + 1]));
}

/** Stacks the levels' grids in columns. Returns the atlas's width. */
function layOut(levels: Float32Array): number {
  let [left, top, right] = [0, 0, 0];
  for (let level = 0; level < LEVEL_COUNT; level++) {
    const side = 2 ** (SMALLEST_LEVEL + level);
    const cell = side <= LARGEST_IN_A_TRIANGLE ? 2 * side : side + 2;
    const onlyOne = level === LEVEL_COUNT - 1;
    const grid = onlyOne ? cell : STYLES_ACROSS * cell;
    if (top + grid > HEIGHT) [left, top] = [right, 0];
    levels.set([left + cell / 2, top + cell / 2, onlyOne ? 0 : cell, side / 2], 4 * level);
    top += grid;
    right = Math.max(right, left + grid);
  }
  return right;
}

/** Where a style lies at a level, in texels. */
export function cellOf(
  levels: Float32Array,
  style: number,
  level: number,
): { left: number; top: number; side: number } {
  const [x, y, pitch, half] = levels.subarray(4 * level);
  const left = x + (style % STYLES_ACROSS) * pitch - half;
  return { left, top: y + Math.floor(style / STYLES_ACROSS) * pitch - half, side: 2 * half };
}

function build(): BulletAtlas {
  const levels = new Float32Array(4 * LEVEL_COUNT);
  const styles = new Float32Array(4 * STYLES.length);
  const width = layOut(levels);
  const data = new Uint8Array(4 * width * HEIGHT);
  STYLES.forEach((name, index) => {
    if (name === "none") return;
    const style = BULLET_STYLES[name];
    const radius = STYLE_RADIUS_PX[index];
    const lastLevel = name === "bubble" ? LEVEL_COUNT - 1 : LEVEL_COUNT - 2;
    styles.set([style.halfLength * radius, style.halfWidth * radius, lastLevel, style.round ? 0 : 1], 4 * index);
    const pictures = mipmaps(paint(style, 2 ** (SMALLEST_LEVEL + lastLevel)));
    for (let level = 0; level <= lastLevel; level++) {
      const picture = level === lastLevel ? pictures[0] : blurred(pictures[lastLevel - level]);
      const { left, top, side } = cellOf(levels, index, level);
      if (side <= 64) brighten(picture);
      for (let row = 0; row < side; row++) {
        data.set(picture.data.subarray(4 * row * side, 4 * (row + 1) * side), 4 * ((top + row) * width + left));
      }
    }
  });
  return { texels: { width, height: HEIGHT, data }, levels, styles };
}

let atlas: BulletAtlas | undefined;

export function bulletAtlas(): BulletAtlas {
  atlas ??= build();
  return atlas;
}
