import type { Skill } from "./types.ts";

/** A simulated player's limits. Times are in ticks. */
export interface Limits {
  /** How late it sees. */
  readonly reaction: number;
  /** The shortest key press, and the most by which a press may run over. */
  readonly press: number;
  readonly jitter: number;
  /** The chance, on a busy screen, that it loses track for a moment and leaves its keys as they are. */
  readonly lapse: number;
  /** How many threats it follows one by one. */
  readonly attention: number;
  /** The standard error of a guessed place, as a share of the distance to it, and of a guessed velocity. */
  readonly placeError: number;
  readonly velocityError: number;
  /** How much of a curve or a change of speed it allows for, from 0 to 1. */
  readonly curveSense: number;
  /** How far ahead it reads where the field will be crowded. */
  readonly foresight: number;
}

export const LIMITS: Readonly<Record<Skill, Limits>> = {
  novice: {
    reaction: 18,
    press: 5,
    jitter: 3,
    lapse: 0.2,
    attention: 8,
    placeError: 0.11,
    velocityError: 0.21,
    curveSense: 0.4,
    foresight: 50,
  },
  regular: {
    reaction: 15,
    press: 4,
    jitter: 2,
    lapse: 0.12,
    attention: 12,
    placeError: 0.08,
    velocityError: 0.14,
    curveSense: 0.7,
    foresight: 70,
  },
  expert: {
    reaction: 12,
    press: 3,
    jitter: 1,
    lapse: 0.06,
    attention: 20,
    placeError: 0.05,
    velocityError: 0.09,
    curveSense: 0.9,
    foresight: 85,
  },
};

export const SKILLS = Object.keys(LIMITS) as readonly Skill[];
