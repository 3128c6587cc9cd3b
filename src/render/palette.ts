import { PALETTE } from "../engine/looks.ts";

/** For each of `COLORS`. They differ in lightness and along the blue–yellow axis, which red–green blindness spares. */
export const COLOR_BLIND_PALETTE: readonly number[] = [
  0xd4480a, 0xf5a000, 0xfff56b, 0x00a88a, 0x6fd6ff, 0x1f52f0, 0x9a7dff, 0xe0609c, 0xf4f4f4,
];

/** Writes 0xRRGGBB and an alpha as four premultiplied floats. */
export function writeColor(to: Float32Array, at: number, color: number, alpha: number): void {
  to[at] = (((color >> 16) & 255) / 255) * alpha;
  to[at + 1] = (((color >> 8) & 255) / 255) * alpha;
  to[at + 2] = ((color & 255) / 255) * alpha;
  to[at + 3] = alpha;
}

export function writePalette(to: Float32Array, colorBlind: boolean): void {
  const colors = colorBlind ? COLOR_BLIND_PALETTE : PALETTE;
  for (let i = 0; i < colors.length; i++) writeColor(to, 4 * i, colors[i], 1);
}
