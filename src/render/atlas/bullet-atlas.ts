import { STYLE_RADIUS_PX, STYLES } from "../../engine/looks.ts";
import { Brush, clamp01 } from "./brush.ts";
import { BULLET_STYLES, type BulletStyle } from "./bullet-styles.ts";
import { mipmaps, type Texels } from "./mipmaps.ts";

const SIDE = 1024;
const CELL = 256;
const CELLS_ACROSS = SIDE / CELL;

export interface BulletAtlas {
  /**
   * Texels hold amounts of ink (see `Ink`) and alpha, which the shader turns into any colour of any palette. That sum is
   * linear, so mipmaps stay right.
   */
  readonly levels: readonly Texels[];
  /** For each style: the centre and half size of its cell, as fractions of the atlas. */
  readonly cells: Float32Array<ArrayBuffer>;
  /** For each style: half its length and half its width in px, and two unused numbers. */
  readonly extents: Float32Array<ArrayBuffer>;
}

function paintCell(texels: Uint32Array, left: number, top: number, side: number, style: BulletStyle): void {
  const brush = new Brush();
  const half = side / 2;
  const byte = (amount: number): number => (255 * clamp01(amount) + 0.5) | 0;
  brush.texel = (1.25 * style.halfWidth) / half;
  for (let row = 0; row < half; row++) {
    const y = ((row + 0.5) / half) * style.halfWidth;
    for (let column = 0; column < side; column++) {
      brush.clear();
      style.paint(brush, ((column + 0.5) / half - 1) * style.halfLength, y);
      const texel = byte(brush.color) | (byte(brush.white) << 8) | (byte(brush.deep) << 16) | (byte(brush.alpha) << 24);
      texels[(top + half + row) * SIDE + left + column] = texel;
      texels[(top + half - 1 - row) * SIDE + left + column] = texel;
    }
  }
}

function build(): BulletAtlas {
  const texels = new Uint32Array(SIDE * SIDE);
  const cells = new Float32Array(4 * STYLES.length);
  const extents = new Float32Array(4 * STYLES.length);
  // The bubble, by far the largest, takes the four cells at the top left.
  const free = Array.from({ length: CELLS_ACROSS ** 2 }, (_, i) => [
    i % CELLS_ACROSS,
    Math.floor(i / CELLS_ACROSS),
  ]).filter(([column, row]) => column > 1 || row > 1);
  let used = 0;
  STYLES.forEach((name, index) => {
    if (name === "none") return;
    const style = BULLET_STYLES[name];
    const [column, row] = name === "bubble" ? [0, 0] : free[used++];
    const side = name === "bubble" ? 2 * CELL : CELL;
    paintCell(texels, column * CELL, row * CELL, side, style);
    const half = side / 2 / SIDE;
    cells.set([column / CELLS_ACROSS + half, row / CELLS_ACROSS + half, half, half], 4 * index);
    extents.set([style.halfLength * STYLE_RADIUS_PX[index], style.halfWidth * STYLE_RADIUS_PX[index]], 4 * index);
  });
  return { levels: mipmaps({ width: SIDE, height: SIDE, data: new Uint8Array(texels.buffer) }), cells, extents };
}

let atlas: BulletAtlas | undefined;

export function bulletAtlas(): BulletAtlas {
  atlas ??= build();
  return atlas;
}
