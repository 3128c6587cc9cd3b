/** The colours of a heat map, in the report and in the lab. */
import type { HeatMap } from "./types.ts";

export const BACKDROP = 0x070b18;
export const HEAT_COLORS = [BACKDROP, 0x33206e, 0x9c2e7f, 0xf2634f, 0xffc65c, 0xfffbe0];
const HEAT_SHADES = 64;

export function ramp(stops: readonly number[], length: number): number[] {
  return Array.from({ length }, (_, index) => {
    const position = (index / (length - 1)) * (stops.length - 1);
    const low = Math.min(stops.length - 2, Math.floor(position));
    const channel = (shift: number): number => {
      const [from, to] = [(stops[low] >> shift) & 255, (stops[low + 1] >> shift) & 255];
      return Math.round(from + (to - from) * (position - low)) << shift;
    };
    return channel(16) | channel(8) | channel(0);
  });
}

export const HEAT_PALETTE = ramp(HEAT_COLORS, HEAT_SHADES);

/** An index into `HEAT_PALETTE` for each cell, and the share of ticks that the brightest stands for. */
export function shadeDanger({ danger }: HeatMap): { pixels: Uint8Array; dangerScale: number } {
  // The emitter's own spot is often hot all the time, and would leave the rest of the map dark.
  const touched = danger.filter((share) => share > 0).sort();
  const dangerScale = touched[Math.floor(touched.length * 0.995)] ?? 1;
  const pixels = Uint8Array.from(danger, (share) =>
    Math.ceil(Math.min(1, share / dangerScale) ** 0.7 * (HEAT_SHADES - 1)),
  );
  return { pixels, dangerScale };
}

export const cssColor = (color: number): string => `#${color.toString(16).padStart(6, "0")}`;
