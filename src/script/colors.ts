/** Own colours: `"#rrggbb"` to a pattern, and `OWN_COLOR + 0xRRGGBB` to the engine. */
import { OWN_COLOR } from "../engine/looks.ts";

const clamp = (value: number, most: number): number => Math.min(Math.max(value, 0), most);
const channel = (value: number): number => Math.round(clamp(value, 255));

/** Channels are rounded, and held within 0 to 255. NaN in any gives NaN. */
export function rgbColor(red: number, green: number, blue: number): number {
  return OWN_COLOR + 65536 * channel(red) + 256 * channel(green) + channel(blue);
}

/** One channel of the CSS conversion. `twelfths` is the hue, in twelfths of a turn past that channel's own. */
function hslChannel(twelfths: number, spread: number, light: number): number {
  const place = twelfths % 12;
  return 255 * (light - spread * Math.max(-1, Math.min(place - 3, 9 - place, 1)));
}

export function hslColor(hue: number, saturation: number, lightness: number): number {
  const twelfths = (((hue % 360) + 360) % 360) / 30;
  const light = clamp(lightness, 1);
  const spread = clamp(saturation, 1) * Math.min(light, 1 - light);
  return rgbColor(
    hslChannel(twelfths, spread, light),
    hslChannel(twelfths + 8, spread, light),
    hslChannel(twelfths + 4, spread, light),
  );
}

export const colorText = (color: number): string => `#${(color - OWN_COLOR).toString(16).padStart(6, "0")}`;

/** The number of `"#rrggbb"`, in either case. */
export function colorNumber(text: string): number | undefined {
  return /^#[\da-f]{6}$/i.test(text) ? OWN_COLOR + Number.parseInt(text.slice(1), 16) : undefined;
}
