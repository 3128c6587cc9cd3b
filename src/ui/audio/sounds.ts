import type { Voice } from "./voice.ts";

export interface Sound {
  readonly voices: readonly Voice[];
  /** The least time between two plays, in seconds. */
  readonly gap: number;
  /** How far each play's pitch may stray, as a fraction. Tunes keep their key. */
  readonly variation: number;
}

const effect = (gap: number, ...voices: Voice[]): Sound => ({ voices, gap, variation: 0.07 });

/** Bells, one after another, at these semitones from A4. */
function jingle(semitones: readonly number[], step: number, decay: number, gain = 0.16): Sound {
  const voices = semitones.map(
    (semitone, i): Voice => ({ wave: "sine", hz: 440 * 2 ** (semitone / 12), chime: 2, wait: i * step, decay, gain }),
  );
  return { voices, gap: 0.15, variation: 0 };
}

function blast(gap: number, decay: number, gain: number): Sound {
  return effect(
    gap,
    { wave: "noise", hz: 1800, toHz: 70, decay, gain: 1.6 * gain },
    { wave: "sine", hz: 150, toHz: 32, decay, gain },
  );
}

export const SOUNDS = {
  move: effect(0.03, { wave: "sine", hz: 620, toHz: 880, decay: 0.07, gain: 0.08 }),
  select: jingle([3, 10], 0.05, 0.3, 0.1),
  refuse: effect(0.15, { wave: "square", hz: 150, toHz: 110, brightness: 5, hold: 0.08, decay: 0.12, gain: 0.1 }),

  shot: effect(0.08, { wave: "triangle", hz: 1150, toHz: 420, decay: 0.07, gain: 0.05 }),
  enemyShot: effect(0.07, { wave: "sine", hz: 380, toHz: 820, decay: 0.11, gain: 0.1 }),
  laser: effect(0.2, { wave: "sawtooth", hz: 980, toHz: 160, brightness: 5, hold: 0.1, decay: 0.45, gain: 0.09 }),
  charge: effect(0.4, { wave: "triangle", hz: 140, toHz: 1100, attack: 0.6, decay: 0.25, gain: 0.14 }),
  chime: effect(0.12, { wave: "sine", hz: 1568, chime: 3.5, decay: 0.6, gain: 0.09 }),
  missile: effect(0.1, { wave: "noise", hz: 500, toHz: 2600, attack: 0.04, decay: 0.3, gain: 0.22 }),
  freeze: effect(0.12, { wave: "sine", hz: 2400, toHz: 1500, chime: 1.41, decay: 0.3, gain: 0.07 }),
  flame: effect(0.15, { wave: "noise", hz: 900, toHz: 220, attack: 0.05, decay: 0.5, gain: 0.45 }),
  zap: effect(
    0.1,
    { wave: "sawtooth", hz: 2200, toHz: 90, chime: 0.37, decay: 0.3, gain: 0.1 },
    { wave: "noise", hz: 5000, toHz: 900, decay: 0.35, gain: 0.3 },
  ),

  hit: effect(0.06, { wave: "noise", hz: 1500, toHz: 700, decay: 0.05, gain: 0.16 }),
  pop: effect(0.04, { wave: "sine", hz: 260, toHz: 1100, decay: 0.09, gain: 0.18 }),
  graze: effect(0.05, { wave: "noise", hz: 6000, toHz: 9000, decay: 0.07, gain: 0.2 }),
  explosion: blast(0.06, 0.45, 0.26),
  bigExplosion: blast(0.25, 1.8, 0.45),
  hurt: effect(0.15, { wave: "sawtooth", hz: 320, toHz: 70, brightness: 6, decay: 0.35, gain: 0.26 }),
  death: effect(
    0.3,
    { wave: "sawtooth", hz: 880, toHz: 45, brightness: 4, hold: 0.2, decay: 0.9, gain: 0.2 },
    { wave: "noise", hz: 3000, toHz: 90, decay: 1.2, gain: 0.6 },
  ),
  bomb: effect(
    0.3,
    { wave: "sine", hz: 110, toHz: 27, hold: 0.4, decay: 1.8, gain: 0.5 },
    { wave: "noise", hz: 200, toHz: 5200, attack: 0.25, decay: 1.7, gain: 0.5 },
    { wave: "sine", hz: 330, toHz: 1320, chime: 1.5, attack: 0.1, decay: 1.6, gain: 0.1 },
  ),

  pickup: effect(0.05, { wave: "sine", hz: 1480, toHz: 1980, decay: 0.08, gain: 0.06 }),
  powerUp: jingle([3, 7, 10, 15], 0.055, 0.35),
  heal: jingle([-2, 3, 10], 0.08, 0.6),
  bonus: jingle([3, 10, 15, 19, 22, 27], 0.07, 0.9),
  spell: jingle([0, 7, 14, 19], 0.04, 0.9, 0.12),
  build: effect(
    0.05,
    { wave: "triangle", hz: 210, toHz: 90, decay: 0.16, gain: 0.4 },
    { wave: "sine", hz: 880, chime: 2, wait: 0.06, decay: 0.2, gain: 0.1 },
  ),
  sell: jingle([22, 15], 0.07, 0.3, 0.11),
  wave: jingle([-12, -5, 0], 0.14, 1.1),
  countdown: jingle([15], 0, 0.15, 0.12),
  warning: {
    gap: 1,
    variation: 0,
    voices: [0, 0.7, 1.4].map(
      (wait): Voice => ({
        wave: "sawtooth",
        hz: 110,
        toHz: 165,
        brightness: 7,
        wait,
        attack: 0.3,
        decay: 0.6,
        gain: 0.2,
      }),
    ),
  },
  win: jingle([-9, -2, 3, 7, 10, 15, 19], 0.12, 1.8),
  lose: jingle([0, -4, -7, -12, -19], 0.24, 1.8),
} as const satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;

/** What the pattern language's event kinds 0 to 3 sound like. */
export const PATTERN_SOUNDS: readonly SoundName[] = ["enemyShot", "charge", "explosion", "chime"];
