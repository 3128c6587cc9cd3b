import type { Layout } from "../../guest-code.ts";
import { BOOLEAN, HANDLE, NUMBER, type Shape, type Shapes, STRING } from "../shapes.ts";

const SCALARS = { number: NUMBER, boolean: BOOLEAN, string: STRING, handle: HANDLE };

export const isData = (layout: unknown): layout is Exclude<Layout, string> => typeof layout === "object";

export const sameLayout = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Keys are sorted as `Shapes.object` sorts them. */
export function objectLayout(fields: ReadonlyMap<string, Layout>): Layout {
  const sorted = [...fields].sort(([a], [b]) => (a < b ? -1 : 1));
  return { keys: sorted.map(([key]) => key), fields: sorted.map(([, field]) => field) };
}

/** The layouts that indexing with `key` can give. With no key, that is any of its parts. */
export function partsOf(layout: Exclude<Layout, string>, key?: string): readonly Layout[] {
  if ("element" in layout) return key === "length" ? ["number"] : [layout.element];
  return layout.fields.filter((_, index) => key === undefined || layout.keys[index] === key);
}

export function shapeOf(shapes: Shapes, layout: Layout): Shape {
  if (!isData(layout)) return SCALARS[layout];
  if ("element" in layout) return shapes.array(layout.length, shapeOf(shapes, layout.element));
  return shapes.object(new Map(layout.keys.map((key, index) => [key, shapeOf(shapes, layout.fields[index])])));
}
