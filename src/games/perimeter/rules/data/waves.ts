/** What each wave holds. `luck` is the wave's one random draw, from 0 to 1. */
import { creepKind } from "./creeps.ts";
import { TICKS_PER_SECOND } from "./fields.ts";

export const WINNING_WAVE = 40;
export const FIRST_BOSS_WAVE = 20;
export const LAST_WAVE = 1000;
export const TICKS_BETWEEN_WAVES = 4 * TICKS_PER_SECOND;

const times = (repeats: number, ...ids: string[]): number[] =>
  Array.from({ length: repeats }, () => ids.map(creepKind)).flat();
const opening = (gapSeconds: number, ...extra: number[][]) => ({ gapSeconds, kinds: times(5, "S1").concat(...extra) });

const OPENINGS = [
  opening(1),
  opening(0.75),
  opening(1, times(5, "S2")),
  opening(0.5, times(5, "S2")),
  opening(1, times(5, "S3")),
  opening(0.9, times(7, "C1", "S4")),
  opening(1, times(15, "C2"), times(5, "S4")),
  opening(1, times(12, "C3", "S5")),
  opening(0.8, times(8, "C4", "S6", "S5")),
  opening(1),
];

const fifths = (wave: number): number => Math.floor(wave / 5);

function greatBosses(wave: number): number {
  if (wave < 42 || wave % 7 !== 0) return 0;
  const bosses = (2 * (wave - 35)) / 7;
  return wave < 50 ? bosses : bosses * bosses;
}

/** The groups of every later wave, in the order they enter. */
const GROUPS: readonly { readonly kind: number; size(wave: number, luck: number): number }[] = [
  { kind: creepKind("S6"), size: (wave, luck) => Math.ceil(wave / 2 - 5 * luck) + fifths(wave) },
  { kind: creepKind("C6"), size: (wave) => 2 * fifths(wave) },
  { kind: creepKind("S5"), size: fifths },
  { kind: creepKind("Boss A"), size: (wave) => (wave >= FIRST_BOSS_WAVE && wave % 5 === 0 ? 2 * fifths(wave) - 7 : 0) },
  { kind: creepKind("Boss B"), size: greatBosses },
];

/** The kind of a wave's creep number `index`, or -1 past its last. */
export function kindInWave(wave: number, luck: number, index: number): number {
  if (wave <= OPENINGS.length) return OPENINGS[wave - 1].kinds[index] ?? -1;
  let before = 0;
  for (const group of GROUPS) {
    before += group.size(wave, luck);
    if (index < before) return group.kind;
  }
  return -1;
}

export function waveSize(wave: number, luck: number): number {
  if (wave <= OPENINGS.length) return OPENINGS[wave - 1].kinds.length;
  return GROUPS.reduce((sum, group) => sum + group.size(wave, luck), 0);
}

/** Ticks from one creep to the next; `roll` is another draw. */
export function gapInWave(wave: number, roll: number): number {
  return TICKS_PER_SECOND * (wave <= OPENINGS.length ? OPENINGS[wave - 1].gapSeconds : Math.max(0.08, 0.4 * roll));
}
