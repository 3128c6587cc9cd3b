import { COLORS, type ColorName, PALETTE, STYLES } from "../../../src/engine/looks.ts";
import { bulletAtlas, cellOf, SMALLEST_LEVEL } from "../../../src/render/atlas/bullet-atlas.ts";
import { mipmaps } from "../../../src/render/atlas/mipmaps.ts";

/** Our dot as an ordinary image for the peers, of exactly the size at which it is drawn, so they need no mipmaps. */
export function dotImage(color: ColorName, sizePx: number): HTMLCanvasElement {
  const { texels, levels } = bulletAtlas();
  const { left, top, side } = cellOf(levels, STYLES.indexOf("dot"), Math.log2(4 * sizePx) - SMALLEST_LEVEL);
  const cell = new Uint8Array(4 * side * side);
  for (let row = 0; row < side; row++) {
    const from = 4 * ((top + row) * texels.width + left);
    cell.set(texels.data.subarray(from, from + 4 * side), 4 * row * side);
  }
  const [, , inks] = mipmaps({ width: side, height: side, data: cell });

  const tint = [16, 8, 0].map((shift) => ((PALETTE[COLORS.indexOf(color)] >> shift) & 255) / 255);
  const image = new ImageData(sizePx, sizePx);
  for (let at = 0; at < inks.data.length; at += 4) {
    const [ink, white, deep, cover] = inks.data.subarray(at, at + 4);
    const light = tint.map((channel) => Math.min(255, (deep * channel + ink) * channel + white));
    // An ordinary image cannot add light, so its glow covers instead.
    const alpha = Math.max(cover, ...light, 1);
    image.data.set([...light.map((channel) => (255 * channel) / alpha), alpha], at);
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: sizePx, height: sizePx });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
