/** The particles that the rules set off. */
import type { Burst } from "../../../api/game.ts";
import type { Abyss } from "./state.ts";

const WHITE = 0xffffff;

export const BURSTS = {
  impact: { shape: "spark", count: 2, reach: 16, size: 2, ticks: 10, color: 0x9fe8ff },
  graze: { shape: "spark", count: 3, reach: 30, size: 2.5, ticks: 16, color: WHITE },
  hurt: { shape: "ring", count: 1, reach: 60, size: 5, ticks: 16, color: 0xff5060 },
  powerUp: { shape: "ring", count: 1, reach: 56, size: 3, ticks: 24, color: 0xffc070 },
  bombSpray: { shape: "spark", count: 60, reach: 380, size: 5, ticks: 60, color: 0x9ff4ff },
  bombBubbles: { shape: "glow", count: 3, reach: 320, size: 14, ticks: 50, color: 0x3fb8e8 },
} as const satisfies Record<string, Burst>;

function explosion(size: number): readonly Burst[] {
  const ticks = Math.round(22 + size / 3);
  return [
    { shape: "glow", count: 1, reach: 0, size: 2.2 * size, ticks: ticks >> 1, color: WHITE },
    { shape: "ring", count: 1, reach: 2.6 * size, size: 2 + size / 16, ticks, color: WHITE },
    { shape: "glow", count: 4 + (size >> 3), reach: 1.8 * size, size: 5 + size / 4, ticks: ticks + 10, color: WHITE },
    { shape: "spark", count: 4 + (size >> 1), reach: 3.4 * size, size: 2 + size / 24, ticks, color: WHITE },
  ];
}

export const EXPLOSIONS = { small: explosion(15), medium: explosion(30), large: explosion(60), huge: explosion(140) };

export function explode(world: Abyss, x: number, y: number, parts: readonly Burst[], color: number): void {
  for (let i = 0; i < parts.length; i++) world.effects.burst(x, y, parts[i], color);
}
