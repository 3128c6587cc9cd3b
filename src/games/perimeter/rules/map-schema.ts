/** A map as its author writes it. docs/perimeter.md describes every field. */
import * as v from "valibot";
import { count, whole } from "./data/fields.ts";
import { FORMS } from "./data/towers.ts";

export const MAX_TOWERS = 512;

const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));

const Color = v.pipe(
  v.string(),
  v.regex(/^#([\da-fA-F]{3}){1,2}$/, 'this is not a colour. Write it like "#35c4a0".'),
  v.transform((hex) => Number.parseInt(hex.length === 4 ? hex.slice(1).replace(/./g, "$&$&") : hex.slice(1), 16)),
);
const Point = v.strictTuple([v.number(), v.number()]);
const Path = v.pipe(v.array(Point), v.minLength(2), v.maxLength(256));
const Side = v.pipe(whole, v.minValue(320), v.maxValue(8192));

const Backdrop = v.strictObject({
  top: v.optional(Color, "#b4f2cf"),
  bottom: v.optional(Color, "#7fe0c3"),
  road: v.optional(Color, "#27305a"),
  kerb: v.optional(Color, "#ffffff"),
  ornaments: v.optional(v.picklist(["triangles", "squares", "hexagons", "circles", "none"]), "triangles"),
});

const Swarm = v.strictObject({
  /** Creeps in the first wave, and how many more each wave brings. */
  firstWave: v.pipe(whole, v.minValue(1), v.maxValue(20_000)),
  growth: v.optional(v.pipe(count, v.maxValue(2000)), 0),
  creepRadius: v.optional(between(2, 20), 4),
  payEvery: v.optional(v.pipe(whole, v.minValue(1)), 50),
});

const Tower = v.strictObject({
  form: v.picklist(FORMS.map((form) => form.name)),
  at: v.strictTuple([whole, whole]),
});

export const MapSchema = v.strictObject({
  $schema: v.optional(v.string()),
  name: v.optional(v.pipe(v.string(), v.nonEmpty(), v.maxLength(40))),
  field: v.optional(v.strictObject({ width: Side, height: Side }), { width: 980, height: 720 }),
  backdrop: v.optional(Backdrop, {}),
  path: Path,
  otherPaths: v.optional(v.pipe(v.array(Path), v.maxLength(7)), []),
  pathWidth: v.optional(between(16, 400), 44),
  towers: v.optional(v.pipe(v.array(Tower), v.maxLength(MAX_TOWERS)), []),
  swarm: v.optional(Swarm),
});
export type MapFile = v.InferOutput<typeof MapSchema>;
