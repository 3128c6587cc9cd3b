import type { Burst } from "../../../../api/game.ts";
import { FORMS } from "../data/towers.ts";
import { WHITE } from "./colors.ts";

/** Added light would vanish on the bright backdrops, so particles cover. */
function flat(shape: Burst["shape"], count: number, reach: number, size: number, ticks: number, color = WHITE): Burst {
  return { shape, count, reach, size, ticks, color, opaque: true };
}

export const BURSTS = {
  square: flat("square", 5, 44, 4.5, 24),
  circle: flat("triangle", 5, 44, 5, 24),
  swarmPop: flat("triangle", 1, 46, 7, 16),
  bossShards: flat("triangle", 28, 150, 10, 48),
  bossRing: flat("ring", 1, 130, 9, 28),
  impact: flat("ring", 1, 22, 3, 9),
  embers: flat("triangle", 8, 62, 6, 22, 0xff8a2a),
  frost: flat("square", 6, 36, 3.5, 26, 0x62d6ff),
  flames: flat("triangle", 22, 104, 9, 22, 0xff6f1f),
  flameRing: flat("ring", 1, 100, 9, 16, 0xffc233),
  built: flat("ring", 1, 52, 6, 20),
  rubble: flat("square", 14, 60, 5, 32),
  cast: flat("triangle", 14, 90, 6, 28),
  baseHurt: flat("triangle", 14, 100, 8, 32, 0xff2f4f),
  healed: flat("square", 10, 80, 5, 36, 0x20d47a),
} as const;

const BLAST_RINGS: readonly Burst[] = FORMS.map(({ shot }) => flat("ring", 1, shot?.blast ?? 0, 6, 16));

/** A ring as wide as the blast of this form's shots. */
export function blastRing(form: number): Burst {
  return BLAST_RINGS[form];
}
