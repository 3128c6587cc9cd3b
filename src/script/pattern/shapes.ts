/** A shape is all that is known of a value when compiling. The rest is `size` numbers, its cells. */

import type { Place } from "../../engine/errors.ts";
import type { ArrayRef, Expression, Site } from "../ir.ts";
import type { Binding, Module, SourceFunction } from "./source/model.ts";

/** `null` is the handle 0. */
type ScalarKind = "number" | "boolean" | "string" | "handle";

/** A part of a larger value, whose cells start at `offset`. */
export interface Part {
  readonly shape: Shape;
  readonly offset: number;
}

/** A local that a closure carries. A constant needs no cells, so it is `fixed` in the shape. */
export type Capture = { readonly binding: Binding } & (Part | { readonly fixed: Value });

type Layout =
  | { readonly kind: ScalarKind | "undefined" }
  | { readonly kind: "array"; readonly length: number; readonly element: Shape }
  | { readonly kind: "object"; readonly fields: ReadonlyMap<string, Part> }
  | { readonly kind: "function"; readonly source: SourceFunction; readonly captures: readonly Capture[] }
  | { readonly kind: "builtin"; readonly name: string }
  | { readonly kind: "namespace"; readonly module: Module };

/** Equal shapes are the same object. */
export type Shape = Layout & { readonly id: number; readonly size: number; readonly depth: number };
export type ShapeOf<Kind extends Shape["kind"]> = Extract<Shape, { kind: Kind }>;

/** Where a value lies in indexable storage: from cell `offset + shift` of `region`. */
export interface Address {
  readonly region: ArrayRef;
  readonly offset: number;
  /** Already checked against the bounds. */
  readonly shift?: Expression;
  /** The contents of a region of constants. */
  readonly numbers?: readonly number[];
  /** What was stored in a region that never changes. The constants among them need not be read back. */
  readonly stored?: readonly Expression[];
  /** Whether the pattern can write there. */
  readonly changes: boolean;
  readonly site: Site;
}

/** Its cells are expressions with no effect that have not been evaluated yet: see `Body.pin`. */
export type Value = ({ readonly cells: readonly Expression[] } | { readonly at: Address }) & {
  readonly shape: Shape;
  /** Set on a writable `const` itself, which must not be copied. */
  readonly writable?: Binding;
  /** For errors: where each key of an object was written. */
  readonly origins?: ReadonlyMap<string, Origin>;
  /** For errors: why this is undefined. */
  readonly why?: string;
};

export interface Origin {
  readonly place: Place;
  readonly why?: string;
}

const primitive = (kind: ScalarKind | "undefined", id: number, size = 1): Shape => ({ kind, id, size, depth: 0 });
export const NUMBER = primitive("number", 0);
export const BOOLEAN = primitive("boolean", 1);
export const STRING = primitive("string", 2);
export const HANDLE = primitive("handle", 3);
export const UNDEFINED = primitive("undefined", 4, 0);
const FIRST_COMPOUND_ID = 5;

export const isScalar = (shape: Shape): boolean => shape.id < UNDEFINED.id;

/** Makes the compound shapes of one compilation. */
export class Shapes {
  private readonly known = new Map<string, Shape>();

  private intern(key: string, size: number, parts: readonly Shape[], layout: Layout): Shape {
    let shape = this.known.get(key);
    if (!shape) {
      const depth = 1 + parts.reduce((deepest, part) => Math.max(deepest, part.depth), 0);
      shape = { ...layout, id: FIRST_COMPOUND_ID + this.known.size, size, depth };
      this.known.set(key, shape);
    }
    return shape;
  }

  array(length: number, elementShape: Shape): Shape {
    const element = length === 0 ? UNDEFINED : elementShape;
    return this.intern(`[${length} ${element.id}`, length * element.size, [element], {
      kind: "array",
      length,
      element,
    });
  }

  /** Keys are laid out in sorted order: nothing in the subset can see the order they were written in. */
  object(shapes: ReadonlyMap<string, Shape>): ShapeOf<"object"> {
    const fields = new Map<string, Part>();
    let [key, size] = ["{", 0];
    for (const [name, shape] of [...shapes].sort(([a], [b]) => (a < b ? -1 : 1))) {
      fields.set(name, { shape, offset: size });
      size += shape.size;
      key += `${this.keyId(name)}:${shape.id} `;
    }
    return this.intern(key, size, [...shapes.values()], { kind: "object", fields }) as ShapeOf<"object">;
  }

  private readonly keyIds = new Map<string, number>();

  /** Keeps a shape's key short, however long its names are. */
  private keyId(name: string): number {
    if (!this.keyIds.has(name)) this.keyIds.set(name, this.keyIds.size);
    return this.keyIds.get(name) ?? 0;
  }

  /** `fixedKey` tells apart the values of the fixed captures. */
  closure(source: SourceFunction, captures: readonly Capture[], size: number, fixedKey: string): Shape {
    const parts = captures.map((capture) => ("fixed" in capture ? capture.fixed.shape : capture.shape));
    const key = `f${source.id} ${parts.map((part) => part.id)} ${fixedKey}`;
    return this.intern(key, size, parts, { kind: "function", source, captures });
  }

  builtin(name: string): Shape {
    return this.intern(`b${name}`, 0, [], { kind: "builtin", name });
  }

  namespace(module: Module): Shape {
    return this.intern(`n${module.path}`, 0, [], { kind: "namespace", module });
  }
}

function sketch(shape: Shape, depth: number): string {
  if (shape.kind === "array") return depth > 2 ? "[…]" : `[${shape.length} × ${sketch(shape.element, depth + 1)}]`;
  if (shape.kind === "function") return `function of line ${shape.source.module.locate(shape.source.node.start).line}`;
  if (shape.kind !== "object") return shape.kind === "builtin" ? shape.name : shape.kind;
  if (depth > 2) return "{…}";
  const fields = [...shape.fields].slice(0, 12).map(([key, field]) => {
    const name = key.slice(0, 30).replace(/\s/g, " ");
    return field.shape === NUMBER ? name : `${name}: ${sketch(field.shape, depth + 1)}`;
  });
  return `{ ${fields.join(", ")}${shape.fields.size > 12 ? ", …" : ""} }`;
}

/** A shape in words, such as "a number" or "an object { x, y }". */
export function describe(shape: Shape): string {
  switch (shape.kind) {
    case "undefined":
      return "undefined";
    case "handle":
      return "a handle or null";
    case "array":
      return shape.length === 0 ? "an empty array" : `an array ${sketch(shape, 0)}`;
    case "object":
      return `an object ${sketch(shape, 0)}`;
    case "function":
      return `the ${sketch(shape, 0)}`;
    case "builtin":
      return `the built-in ${shape.name}`;
    case "namespace":
      return "a module";
    default:
      return `a ${shape.kind}`;
  }
}

/** How to make two different shapes into one. */
export function adviseOnMismatch(a: Shape, b: Shape): string {
  const kinds = new Set([a.kind, b.kind]);
  if (kinds.has("function") || kinds.has("builtin")) {
    return "Which function it is counts as its shape, so choose inside one function: if (…) first(); else second();";
  }
  if (kinds.size === 1)
    return a.kind === "array" ? "Give both one length and one type." : "Give both the same keys and types.";
  if (kinds.has("handle")) return "Only a handle can be null; for other types use a value such as -1, or a boolean.";
  return "Give both one type, or use two variables.";
}
