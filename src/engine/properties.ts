/** What a body's handle reads and writes, and what a shot can say. All are numbers; `frozen` is 0 or 1. */
export const Property = {
  x: 0,
  y: 1,
  angle: 2,
  speed: 3,
  accel: 4,
  turn: 5,
  minSpeed: 6,
  maxSpeed: 7,
  driftX: 8,
  driftY: 9,
  ax: 10,
  ay: 11,
  scale: 12,
  orbit: 13,
  length: 14,
  width: 15,
  frozen: 16,
  /** A handle, or 0 for none. */
  parent: 17,
  /** Indexes into `STYLES`, `COLORS` and `EDGES`. */
  style: 18,
  color: 19,
  edge: 20,
  /** 0 to 65,535; 0 is no tag. */
  tag: 21,
} as const;
export type PropertyName = keyof typeof Property;

/** The properties, then the fields that only a shot has. */
export const ShotField = { ...Property, offset: 22, trail: 23, delay: 24, warn: 25, life: 26, bounces: 27 } as const;
export type ShotFieldName = keyof typeof ShotField;

/** Properties below this one can be tweened. */
export const FIRST_UNTWEENABLE = Property.frozen;

export const EDGES = ["cull", "keep", "bounce", "walls", "wrap"] as const;
export const EASES = ["linear", "in", "out", "inOut"] as const;
/** A sound's position here is the kind of its event. */
export const SOUNDS = ["shot", "charge", "burst", "chime"] as const;
