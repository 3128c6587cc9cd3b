/** What the data of towers, creeps and spells have in common. */
import * as v from "valibot";

export const TICKS_PER_SECOND = 60;

export const RESOURCES = ["points", "lines", "polygons"] as const;
/** An amount of each of `RESOURCES`. */
export type Amounts = readonly [points: number, lines: number, polygons: number];

export const whole = v.pipe(v.number(), v.integer());
export const count = v.pipe(whole, v.minValue(0));
export const ticks = v.pipe(whole, v.minValue(1));
export const positive = v.pipe(v.number(), v.gtValue(0));
export const percent = v.pipe(whole, v.minValue(1), v.maxValue(100));
export const rgb = v.pipe(count, v.maxValue(0xffffff));
export const name = v.pipe(v.string(), v.nonEmpty());
export const price = v.strictTuple([count, count, count]);
export const gainOrLoss = v.strictTuple([whole, whole, whole]);

/** Checks a table of data as it loads, and fills in its defaults. */
export function validated<Schema extends v.GenericSchema>(
  schema: Schema,
  rows: readonly v.InferInput<Schema>[],
): readonly v.InferOutput<Schema>[] {
  return v.parse(v.array(schema), rows);
}
