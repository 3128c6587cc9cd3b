/** The names that a pattern can use, as data: the compiler checks against them, and editors show them. */
import { COLORS, PATTERN_STYLE_COUNT, STYLES } from "../../engine/looks.ts";
import { EASES, EDGES, FIELD_NAMES, FIELDS, type Field, type ShotFieldName, SOUNDS } from "../../engine/properties.ts";

export const LIBRARY_SPECIFIER = "hailstorm/pattern";

export interface Help {
  readonly signature: string;
  readonly help: string;
}

const entry = (signature: string, help: string): Help => ({ signature, help });

/** What `hailstorm/pattern` exports. */
export const LIBRARY_HELP = {
  fire: entry("fire(shot?): Handle", "Fires one bullet and returns its handle."),
  ring: entry("ring(n, shot?)", "Fires n bullets around a circle, starting from the shot's angle."),
  fan: entry("fan(n, arc, shot?)", "Fires n bullets from end to end of an arc centred on the shot's angle."),
  laser: entry("laser(shot?): Handle", "Fires a straight laser: fire with length 800, speed 0 and warn 30."),
  fork: entry("fork(script)", "Starts another script on self, later in this tick."),
  tween: entry("tween(handle, values, ticks, ease?): number", "Eases numbers without waiting, and returns ticks."),
  bullets: entry("bullets({ tag?, near?, within? }?)", "Live bullets, oldest first, to loop over or to spread."),
  cancel: entry("cancel(tag?)", "Turns the bullets with this tag, or all but the sturdy, into sparks."),
  aim: entry("aim(from = self, to = player): number", "The angle between two handles, within 180 of from.angle."),
  random: entry("random(min, max): number", "A seeded draw from min up to max."),
  sin: entry("sin(degrees): number", "The sine of an angle in degrees."),
  cos: entry("cos(degrees): number", "The cosine of an angle in degrees."),
  atan2: entry("atan2(y, x): number", "The angle of a vector, in degrees."),
  sound: entry("sound(name)", 'Plays "shot", "charge", "burst", "chime", or a sound of your own.'),
  defineStyle: entry(
    "defineStyle(name, { image, radius }): string",
    "Makes a picture a bullet style, and returns name.",
  ),
  defineSound: entry("defineSound(name, file): string", "Makes a file a sound, and returns name."),
  rgb: entry("rgb(r, g, b): string", 'A colour as "#rrggbb", from three numbers from 0 to 255.'),
  hsl: entry("hsl(hue, s = 1, l = 0.5): string", 'A colour as "#rrggbb", from degrees and two numbers from 0 to 1.'),
  param: entry("param(name, fallback, { min?, max? }?): number", "The number that this run is given now, or fallback."),
  signal: entry("signal(name, value = 0)", "Tells the game's rules, in this tick."),
  self: entry("self: Handle", "The body that this script runs on: the emitter or a bullet."),
  player: entry("player: Handle", "The player. Writes to it are ignored."),
  field: entry("field: { width, height }", "The size of the field in pixels."),
  rank: entry("rank: number", "The difficulty, from 0 to 1."),
  tick: entry("tick: number", "Ticks since this run of the pattern began. There are 60 in a second."),
} as const;
export type LibraryName = keyof typeof LIBRARY_HELP;

/** How a pattern would write the field's default. */
function signatureOf(name: ShotFieldName): string {
  const { type, initial, optional }: Field = FIELDS[name];
  if (optional) return name;
  if (name === "x" || name === "y") return `${name} = self.${name}`;
  const choices = { style: STYLES, color: COLORS, edge: EDGES, tag: [""], boolean: [false, true], handle: [null] };
  return `${name} = ${JSON.stringify(type === "number" ? initial : choices[type][initial])}`;
}

export const SHOT_FIELD_HELP = {
  ...Object.fromEntries(FIELD_NAMES.map((name) => [name, entry(signatureOf(name), FIELDS[name].help)])),
  script: entry(
    "script(index)",
    "A generator function, or a function that returns a generator call, run as the bullet.",
  ),
} as Readonly<Record<ShotFieldName | "script", Help>>;

/** What a handle has besides the shot fields that are in `Property`. */
export const HANDLE_HELP = {
  alive: entry("alive: boolean", "False once it has vanished, run out of life or left the field."),
  vanish: entry("vanish()", "Removes it. Its scripts end with it."),
} as const;

/** The strings that each choice accepts, in the engine's order. */
export const CHOICES = {
  style: STYLES.slice(0, PATTERN_STYLE_COUNT),
  color: COLORS,
  edge: EDGES,
  ease: EASES,
  sound: SOUNDS,
} as const satisfies Record<string, readonly string[]>;
export type Choice = keyof typeof CHOICES;
