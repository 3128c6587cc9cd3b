/** The small pieces that level files are described with. */
import * as v from "valibot";

const TICKS_IN_AN_HOUR = 216_000;

export const about = <Schema extends v.GenericSchema>(description: string, schema: Schema) =>
  v.pipe(schema, v.description(description));
export const number = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
export const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
export const list = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.nonEmpty(), v.maxLength(most));
export const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
export const pair = (most: number) => v.pipe(v.array(number(-most, most)), v.length(2));
export const file = (kind: string) => about(`${kind}, relative to this file.`, v.pipe(v.string(), v.nonEmpty()));

export const ticks = (least: number) => whole(least, TICKS_IN_AN_HOUR);
export const title = text(80);
export const point = pair(10_000);
export const patternFile = file("A pattern (.js or .ts) or BulletML (.xml) file");
export const imageFile = file("A PNG, WebP, JPEG or SVG picture");
export const color = v.pipe(
  v.string(),
  v.regex(/^#[0-9a-fA-F]{6}$/, 'this is not a colour. Write one like "#ffcc33".'),
);
