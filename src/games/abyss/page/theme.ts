/** A game of someone's own wears its own colours, or plain ones, and never Abyss's. */
import { useLayoutEffect } from "preact/hooks";
import type { Outline } from "../rules/protocol.ts";

const PLAIN = { accent: "#ffc857", background: "#121216" };
/** Text is light, so a background is darkened until no channel is above this, and an accent lightened to reach that. */
const BRIGHTEST_BACKGROUND = 64;
const DIMMEST_ACCENT = 170;

type Channels = readonly number[];
const WHITE = [255, 255, 255];
const BLACK = [0, 0, 0];

const channelsOf = (color: string): Channels => [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
const mix = (from: Channels, to: Channels, share: number): Channels => from.map((c, i) => c + (to[i] - c) * share);
const css = (channels: Channels): string => `rgb(${channels.map(Math.round).join(" ")})`;

/** The values of the site's colour variables for this game. Empty for one that looks like Abyss. */
export function themeVariables({ theme, underwater }: Pick<Outline, "theme" | "underwater">): Record<string, string> {
  if (!theme && underwater) return {};
  const given = {
    accent: channelsOf(theme?.accent ?? PLAIN.accent),
    ground: channelsOf(theme?.background ?? PLAIN.background),
  };
  const ground = mix(given.ground, BLACK, Math.max(0, 1 - BRIGHTEST_BACKGROUND / Math.max(...given.ground)));
  const brightest = Math.max(...given.accent);
  const accent = mix(given.accent, WHITE, Math.max(0, (DIMMEST_ACCENT - brightest) / (255 - brightest || 1)));
  const light = mix(accent, WHITE, 0.6);
  return {
    "--abyss": css(mix(ground, BLACK, 0.45)),
    "--deep": css(ground),
    "--surface": css(mix(ground, light, 0.05)),
    "--surface-raised": css(mix(ground, light, 0.11)),
    "--line": css(mix(ground, light, 0.22)),
    "--muted": css(mix(ground, light, 0.72)),
    "--text": css(mix(accent, WHITE, 0.9)),
    "--accent": css(accent),
    "--accent-end": css(mix(accent, WHITE, 0.35)),
    "--page-light": css(mix(ground, accent, 0.22)),
    "--on-accent": css(mix(ground, BLACK, 0.45)),
  };
}

/** Dresses the whole page, dialogs too, for as long as the component is shown. */
export function useTheme(outline: Outline): void {
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const variables = Object.entries(themeVariables(outline));
    const before = variables.map(([name]) => [name, style.getPropertyValue(name)]);
    for (const [name, value] of variables) style.setProperty(name, value);
    return () => {
      for (const [name, value] of before) style.setProperty(name, value);
    };
  }, [outline]);
}
