/** Making arrays and objects. */
import type * as Js from "acorn";
import type { Expression } from "../../ir.ts";
import { numberIn } from "../code.ts";
import { adviseOnMismatch, describe, NUMBER, type Origin, type Shape, UNDEFINED, type Value } from "../shapes.ts";
import { asFill, plainKey } from "../source/model.ts";
import { cellsOf, elementOf, isConstant, numbersOf, partOf } from "../values.ts";
import type { Body } from "./body.ts";
import { constantKey } from "./members.ts";
import { allocate, fill, inConstantTable } from "./storage.ts";
import { bindingOf } from "./variables.ts";

function joinCells(body: Body, shape: Shape, parts: Iterable<Value>): Value {
  body.charge(body.checkLimits(shape).size);
  const cells: Expression[] = [];
  for (const part of parts) for (const cell of cellsOf(part)) cells.push(cell);
  return { shape, cells };
}

export function makeArray(body: Body, elements: readonly Value[]): Value {
  const shape = elements.at(0)?.shape ?? UNDEFINED;
  const odd = elements.find((element) => element.shape !== shape);
  if (odd) {
    const problem = `an array's elements must have one shape, but here are ${describe(shape)} and ${describe(odd.shape)}.`;
    const mixesTypes = odd.shape.kind !== shape.kind && odd.shape.size > 0;
    const fix = mixesTypes ? "Use an object for values of mixed types." : adviseOnMismatch(shape, odd.shape);
    throw body.error(`${problem} ${fix}`);
  }
  return joinCells(body, body.compilation.shapes.array(elements.length, shape), elements);
}

export function makeObject(body: Body, fields: ReadonlyMap<string, Value>, origins?: Map<string, Origin>): Value {
  body.charge(fields.size);
  const shape = body.compilation.shapes.object(new Map([...fields].map(([key, field]) => [key, field.shape])));
  const sorted = [...shape.fields.keys()].flatMap((key) => fields.get(key) ?? []);
  return { ...joinCells(body, shape, sorted), origins };
}

/** The elements of a value that must be an array, from `first` on and at most `most`. */
export function elementsOf(body: Body, value: Value, verb: string, first = 0, most = Infinity): Value[] {
  const { shape } = value;
  if (shape.kind !== "array") throw body.wrongShape(value, `only an array can be ${verb}`, "Put the values in [ ].");
  const length = Math.max(0, Math.min(most, shape.length - first));
  body.charge(length * (1 + (shape.element.size >> 4)));
  return Array.from({ length }, (_, index) => elementOf(value, shape.element, first + index));
}

export function fieldsOf(body: Body, value: Value): [string, Value][] {
  if (value.shape.kind !== "object") return [];
  body.charge(value.shape.fields.size);
  return [...value.shape.fields].map(([key, field]) => [
    key,
    { ...partOf(value, field), why: value.origins?.get(key)?.why },
  ]);
}

type Item = Js.Expression | Js.SpreadElement;

export const lowerItem = (body: Body, node: Item): Value =>
  body.value(node.type === "SpreadElement" ? node.argument : node);

/** Replaces each spread among `values` by its elements. */
export function spreadOut(body: Body, nodes: readonly Item[], values: readonly Value[]): Value[] {
  return values.flatMap((value, i) =>
    nodes[i].type === "SpreadElement" ? elementsOf(body, value, "spread") : [value],
  );
}

export function lowerArray(body: Body, node: Js.ArrayExpression): Value {
  const items = node.elements.filter((element) => element !== null);
  const values = body.inOrder(items, (item) => lowerItem(body, item));
  return makeArray(body, spreadOut(body, items, values));
}

/** The key of a property in a literal or a pattern, which must be known when compiling. */
export function keyOf(body: Body, property: Js.Property | Js.AssignmentProperty): string {
  const key = plainKey(property) ?? constantKey(body, body.value(property.key));
  if (key !== undefined) return key;
  throw body.error("an object's keys must be known when compiling. Write the key out, or use an array.", property);
}

export function lowerObject(body: Body, node: Js.ObjectExpression): Value {
  const keys: string[] = [];
  const values = body.inOrder(node.properties, (property, position) => {
    if (property.type === "SpreadElement") return body.value(property.argument);
    keys[position] = keyOf(body, property);
    return body.value(property.value);
  });
  const fields = new Map<string, Value>();
  const origins = new Map<string, Origin>();
  node.properties.forEach((property, position) => {
    const [value, place] = [values[position], body.place(property)];
    if (property.type === "Property") {
      fields.set(keys[position], value);
      origins.set(keys[position], { place, why: value.why });
    } else if (value.shape.kind !== "object" && value.shape !== UNDEFINED) {
      throw body.wrongShape(
        value,
        "only an object can be spread into an object",
        "Name the fields: { x: it.x }.",
        place,
      );
    }
    for (const [key, field] of property.type === "SpreadElement" ? fieldsOf(body, value) : []) {
      fields.set(key, field);
      origins.set(key, value.origins?.get(key) ?? { place });
    }
  });
  return makeObject(body, fields, origins);
}

interface Filled {
  readonly shape: Shape;
  /** Pinned. */
  readonly element: Value;
}

/** Lowers the operands of `Array(length).fill(element)`, if that is what `node` is. */
export function lowerFillOperands(body: Body, node: Js.AnyNode): Filled | undefined {
  const parts = asFill(node);
  if (!parts || bindingOf(body, parts.array).kind !== "builtin") return undefined;
  const length = numberIn(body.expect(body.value(parts.length), NUMBER, "an array's length", parts.length));
  if (length === undefined) {
    const fix = "Use a constant that is large enough, and count how many elements you use.";
    throw body.error(`an array's length must be a constant, known when compiling. ${fix}`, parts.length);
  }
  if (!Number.isInteger(length) || length < 0) {
    throw body.error(`an array cannot have the length ${length}. Give a whole number, 0 or more.`, parts.length);
  }
  const element = body.pin(body.value(parts.value));
  return { shape: body.checkLimits(body.compilation.shapes.array(Math.abs(length), element.shape)), element };
}

/** A filled array that is never written. */
export function readOnlyFill(body: Body, { shape, element }: Filled): Value {
  if (shape.size === 0) return { shape, cells: [] };
  if (isConstant(element)) {
    const numbers = numbersOf(element);
    const repeated = Array.from({ length: shape.size }, (_, cell) => numbers[cell % numbers.length]);
    return inConstantTable(body, shape, repeated);
  }
  const array = allocate(body, shape, "frame", false);
  fill(body, array, element);
  return array;
}
