/** Every field of a shot, declared once. docs/extending.md says how to add one. */
import * as K from "./kernels/layout.ts";
import { STYLES } from "./looks.ts";

export interface Field {
  /** What a pattern gives. The engine holds a number: a boolean is 0 or 1, and a string is an index or an own number. */
  readonly type: "number" | "boolean" | "handle" | "tag" | "style" | "color" | "edge";
  /** The engine's number for it in a shot that does not give it. */
  readonly initial: number;
  /** "tween": a handle reads, writes and tweens it. "write": a handle reads and writes it. "shot": only a shot has it. */
  readonly access: "tween" | "write" | "shot";
  /**
   * A column of kernels/layout.ts; "rare" for a column that is made for it, which no kernel reads; or "special" for
   * one that bullets/access.ts or bullets/spawner.ts puts away itself.
   */
  readonly storage: number | "rare" | "special";
  /** Giving it matters even at its initial value. */
  readonly optional?: boolean;
  readonly help: string;
}

const tweenable = (initial: number, storage: Field["storage"], help: string) =>
  ({ type: "number", initial, access: "tween", storage, help }) as const;
const writable = <Type extends Field["type"]>(type: Type, initial: number, storage: Field["storage"], help: string) =>
  ({ type, initial, access: "write", storage, help }) as const;
const shotOnly = (help: string) => ({ type: "number", initial: 0, access: "shot", storage: "special", help }) as const;

/** New fields go last: a field's place here is its number. */
export const FIELDS = {
  x: tweenable(0, K.X, "Pixels from the left."),
  y: tweenable(0, K.Y, "Pixels from the top."),
  angle: tweenable(90, K.ANGLE, "Its heading in degrees: 0 is right and 90 is down."),
  speed: tweenable(1, K.SPEED, "Pixels a tick along its angle."),
  accel: tweenable(0, K.ACCEL, "Added to speed each tick."),
  turn: tweenable(0, K.TURN, "Added to angle each tick."),
  minSpeed: tweenable(-1000, K.MIN_SPEED, "The lowest speed, while accel is not 0."),
  maxSpeed: tweenable(1000, K.MAX_SPEED, "The highest speed, while accel is not 0."),
  driftX: tweenable(0, K.DRIFT_X, "Extra velocity to the right."),
  driftY: tweenable(0, K.DRIFT_Y, "Extra velocity downwards."),
  ax: tweenable(0, K.AX, "Added to driftX each tick."),
  ay: tweenable(0, K.AY, "Added to driftY each tick: gravity."),
  scale: tweenable(1, K.SCALE, "Multiplies its size."),
  orbit: tweenable(0, K.ORBIT, "Degrees a tick that it swings round its parent, angle and all."),
  length: { ...tweenable(0, K.LENGTH, "Fired with a length, it is a straight laser along its angle."), optional: true },
  width: tweenable(12, K.WIDTH, "The width of a straight laser."),
  frozen: writable("boolean", 0, "special", "Stops its own motion, but not its scripts, tweens or life."),
  parent: writable("handle", 0, "special", "A handle that it moves with until that dies."),
  style: writable(
    "style",
    STYLES.indexOf("ball"),
    "special",
    'Its sprite and hit radius. "none" is invisible and harmless.',
  ),
  color: writable("color", 0, "special", 'Its colour: a name, or "#rrggbb".'),
  edge: writable("edge", 0, "special", "What it does at the edge of the field."),
  tag: writable("tag", 0, "special", "A name for bullets() and cancel()."),
  offset: shotOnly("Starts this far along its angle."),
  trail: shotOnly("Makes it a curvy laser over its last so many positions, up to 128."),
  delay: shotOnly("Ticks that it is harmless and still."),
  warn: shotOnly("Ticks that it stays harmless after its delay."),
  life: { ...shotOnly("Ticks until it vanishes, after its delay and warning."), optional: true },
  bounces: { ...shotOnly("How often it bounces or wraps before it flies out."), optional: true },
  alpha: tweenable(1, K.ALPHA, "Its opacity, from 0 to 1. It hits just the same."),
  spin: tweenable(0, K.SPIN, "Degrees a tick that its picture turns."),
  sturdy: writable("boolean", 0, "rare", "Bombs and a bare cancel() spare it."),
  health: tweenable(0, "rare", "With health, friendly shots wear it down until it vanishes."),
  damage: tweenable(1, "rare", "What it deals, as a friendly shot."),
} as const satisfies Record<string, Field>;

type Fields = typeof FIELDS;
type NamesWith<Wanted> = { [Name in keyof Fields]: Fields[Name] extends Wanted ? Name : never }[keyof Fields];
export type ShotFieldName = keyof Fields;
/** What a handle reads and writes. */
export type PropertyName = NamesWith<{ access: "tween" | "write" }>;
export type FieldNameOfType<Type extends Field["type"]> = NamesWith<{ type: Type }>;

/** A ring's or fan's count, and a fan's arc, travel with the fields under these numbers. */
export const SHOT_COUNT = 28;
export const SHOT_ARC = 29;
/** A shot's fields are named by bits. Those numbered from here have theirs in a second word. */
export const FIRST_FURTHER_FIELD = 30;

export const FIELD_NAMES = Object.keys(FIELDS) as ShotFieldName[];
export const ShotField = Object.fromEntries(
  FIELD_NAMES.map((name, index) => [name, index < SHOT_COUNT ? index : index + 2]),
) as Readonly<Record<ShotFieldName, number>>;

const PROPERTY_NAMES = FIELD_NAMES.filter((name) => FIELDS[name].access !== "shot");
export const Property = Object.fromEntries(PROPERTY_NAMES.map((name) => [name, ShotField[name]])) as Readonly<
  Record<PropertyName, number>
>;
export const TWEENABLE: readonly string[] = FIELD_NAMES.filter((name) => FIELDS[name].access === "tween");

/** One entry for each number that a shot can have. */
export function byField<T>(ofField: (field: Field, name: ShotFieldName) => T, ofCount: T, ofArc = ofCount): T[] {
  const entries = FIELD_NAMES.map((name) => ofField(FIELDS[name], name));
  entries.splice(SHOT_COUNT, 0, ofCount, ofArc);
  return entries;
}

/** The two words of bits that `Spawner.prepare` takes for the fields with these numbers. */
export function maskOf(fields: readonly number[]): [given: number, further: number] {
  const bitsFrom = (first: number): number =>
    fields.reduce((bits, field) => (field >= first && field < first + 30 ? bits | (1 << (field - first)) : bits), 0);
  return [bitsFrom(0), bitsFrom(FIRST_FURTHER_FIELD)];
}

export const EDGES = ["cull", "keep", "bounce", "walls", "wrap", "enter"] as const;
export const EASES = ["linear", "in", "out", "inOut"] as const;
/** A sound's position here is the kind of its event. */
export const SOUNDS = ["shot", "charge", "burst", "chime"] as const;
