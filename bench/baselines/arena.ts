/** The arena's rules for a ring of dots every tick, which every baseline follows. */
export const EMITTER = { x: 240, y: 160 } as const;
export const RADIANS = Math.PI / 180;
export const SPEED = 2;
export const RING_STEP_DEGREES = 0.618;
export const HIT = 1;
const GRAZED = 2;

export interface Baseline {
  tick(): void;
  /** For checking that it did the same work as the engine. */
  work(): { live: number; hits: number };
}

export const isCulled = (x: number, y: number): boolean => x < -64 || x > 544 || y < -64 || y > 704;

/** Whether a bullet that moves 2 px a tick could have come within grazing range of the player. */
export const isNear = (x: number, y: number): boolean => Math.abs(y - 560) < 29 && Math.abs(x - 240) < 29;

/** The swept test: flags for a dot that has just moved by (dx, dy) to (x, y). */
export function touch(x: number, y: number, dx: number, dy: number): number {
  const back = Math.max(0, Math.min(1, ((x - 240) * dx + (y - 560) * dy) / (dx * dx + dy * dy)));
  const distance2 = (x - 240 - back * dx) ** 2 + (y - 560 - back * dy) ** 2;
  return distance2 < 4.5 ** 2 ? HIT | GRAZED : distance2 < 26 ** 2 ? GRAZED : 0;
}

/** Three frames of five floats a sprite, as the engine publishes. */
export const newFrames = (capacity: number): Float32Array[] => [0, 1, 2].map(() => new Float32Array(5 * capacity));
