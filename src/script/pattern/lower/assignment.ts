/** Assignment, `++` and `--`, and destructuring. */
import type * as Js from "acorn";
import { binary, ONE, select } from "../code.ts";
import { adviseOnMismatch, describe, type Shape, UNDEFINED, type Value } from "../shapes.ts";
import { plainKey, quote } from "../source/model.ts";
import { codeOf, missing, NOTHING, number } from "../values.ts";
import { elementsOf, fieldsOf, keyOf, makeArray, makeObject } from "./aggregates.ts";
import type { Body } from "./body.ts";
import { choose, needsRight } from "./conditions.ts";
import { readField, writeField } from "./handles.ts";
import { commonShape, constantKey, explainMissingKey, memberAt, memberNamed, withField } from "./members.ts";
import { applyBinary, numeric } from "./operators.ts";
import { inLocals, overwrite } from "./storage.ts";
import { assign, bindingOf, declare, readBinding } from "./variables.ts";

/** Something to assign to, whose handle or index has been evaluated. */
interface Target {
  read(): Value;
  write(value: Value): void;
}

function checkShape(body: Body, shape: Shape, value: Value): void {
  if (value.shape === shape) return;
  const wanted = `this holds ${describe(shape)} and must keep that shape`;
  throw body.wrongShape(value, wanted, adviseOnMismatch(shape, value.shape));
}

function readOnly(body: Body, object: Value): Error {
  if (object.shape.kind !== "array" && object.shape.kind !== "object") {
    return body.wrongShape(object, "only a handle, an array or an object has parts to assign", "Use a let.");
  }
  return body.error(
    `this ${object.shape.kind} is read-only. Only a const set to a flat literal or to Array(n).fill(v) can be ` +
      "written, and only by its name. Otherwise make a changed copy, as in point = { ...point, x: 1 }.",
  );
}

function memberTarget(body: Body, node: Js.MemberExpression): Target {
  const object = body.pin(body.operand(node.object));
  const { shape } = object;
  const computed = plainKey(node) === undefined ? body.pin(body.value(node.property)) : undefined;
  const name = computed ? constantKey(body, computed) : plainKey(node);
  if (shape.kind === "handle") {
    if (name === undefined) throw body.error("a handle's field must be named when compiling. Write handle.speed.");
    const handle = codeOf(object);
    return { read: () => readField(body, handle, name), write: (value) => writeField(body, handle, name, value) };
  }
  if (!object.writable) throw readOnly(body, object);
  if (shape.kind === "array" && name === "length") {
    throw body.error("an array keeps its length. Count how many elements you use in a let.");
  }
  if (shape.kind === "object" && name !== undefined && !shape.fields.has(name)) {
    throw body.error(`an object keeps its keys, and ${explainMissingKey(shape, name)}`);
  }
  const read = () => (computed ? memberAt(body, object, computed) : memberNamed(body, object, name ?? ""));
  const write = (value: Value) => {
    if (shape.kind === "object" && computed && name === undefined) {
      checkShape(body, commonShape(body, shape), value);
      const pinned = body.pin(value);
      withField(body, object, computed, (field) => overwrite(body, field, pinned));
    } else {
      const part = read();
      if (shape.kind === "array" && shape.length === 0) return;
      checkShape(body, part.shape, value);
      overwrite(body, part, value);
    }
  };
  return { read, write };
}

function targetOf(body: Body, node: Js.AnyNode): Target {
  if (node.type === "MemberExpression") return memberTarget(body, node);
  const binding = bindingOf(body, node);
  return { read: () => readBinding(body, binding), write: (value) => assign(body, binding, value) };
}

/** A parameter is declared like a variable, but never counts as a constant: it has only a shape. */
type BindingMode = "declare" | "parameter" | "assign";

/** Gives the names in `pattern` their parts of `value`. */
export function bindPattern(body: Body, pattern: Js.Pattern, value: Value, mode: BindingMode): void {
  body.charge(1);
  const fallback = pattern.type === "AssignmentPattern" ? pattern.right : undefined;
  const left = pattern.type === "AssignmentPattern" ? pattern.left : pattern;
  const isPattern = left.type === "ArrayPattern" || left.type === "ObjectPattern";
  // JavaScript finds the target before it evaluates the default.
  const given = left.type === "MemberExpression" ? body.pin(value) : value;
  const target = mode === "assign" && !isPattern ? targetOf(body, left) : undefined;
  const chosen = fallback && given.shape === UNDEFINED ? body.value(fallback) : given;
  if (left.type === "ArrayPattern") bindArray(body, left, body.pin(chosen), mode);
  else if (left.type === "ObjectPattern") bindObject(body, left, body.pin(chosen), mode);
  else if (target) target.write(chosen);
  else declare(body, bindingOf(body, left), mode === "parameter" ? inLocals(body, chosen) : chosen);
}

function bindArray(body: Body, { elements }: Js.ArrayPattern, array: Value, mode: BindingMode): void {
  const values = elementsOf(body, array, "destructured with [ ]", 0, elements.length);
  elements.forEach((element, index) => {
    if (element?.type === "RestElement") {
      bindPattern(body, element.argument, makeArray(body, elementsOf(body, array, "destructured", index)), mode);
    } else if (element) {
      const value = values.at(index) ?? missing(`the array has only ${values.length} elements. Give it more.`);
      bindPattern(body, element, value, mode);
    }
  });
}

function bindObject(body: Body, { properties }: Js.ObjectPattern, object: Value, mode: BindingMode): void {
  if (object.shape === UNDEFINED) {
    throw body.wrongShape(object, "only an object can be destructured with { }", "Pass one, or give a default: = {}.");
  }
  const taken = new Set<string>();
  for (const property of properties) {
    if (property.type === "Property") {
      const key = keyOf(body, property);
      taken.add(key);
      bindPattern(body, property.value, memberNamed(body, object, key), mode);
    } else if (object.shape.kind === "object") {
      const rest = new Map(fieldsOf(body, object).filter(([key]) => !taken.has(key)));
      bindPattern(body, property.argument, makeObject(body, rest, new Map(object.origins)), mode);
    } else throw body.wrongShape(object, "...rest needs an object", "Name each field that you want.", property);
  }
}

export function lowerAssignment(body: Body, { operator, left, right }: Js.AssignmentExpression, used: boolean): Value {
  if (left.type === "ArrayPattern" || left.type === "ObjectPattern") {
    const value = body.pin(body.value(right));
    bindPattern(body, left, value, "assign");
    return value;
  }
  const target = targetOf(body, left);
  const finish = (value: Value) => {
    const kept = used ? body.pin(value) : value;
    target.write(kept);
    return used ? kept : NOTHING;
  };
  const applied = operator.slice(0, -1);
  if (applied === "") return finish(body.value(right));
  if (applied !== "&&" && applied !== "||" && applied !== "??") {
    return finish(applyBinary(body, applied, ...body.after(target.read(), () => body.value(right))));
  }
  const mayBeUnset = left.type === "Identifier" && applied !== "&&";
  const { present, value: held } = mayBeUnset ? body.optional(left) : { present: ONE, value: target.read() };
  const before = body.pin(held);
  const [assignRight, keep] = [() => finish(body.value(right)), () => (used ? before : NOTHING)];
  return choose(body, select(present, needsRight(applied, before), ONE), assignRight, keep);
}

export function lowerUpdate(body: Body, { operator, argument, prefix }: Js.UpdateExpression, used: boolean): Value {
  const target = targetOf(body, argument);
  const current = target.read();
  const code = numeric(body, current, operator);
  const before = used ? body.pinCode(code) : code;
  const after = binary(operator === "++" ? "+" : "-", before, ONE);
  target.write(number(after));
  return used ? number(prefix ? after : before) : NOTHING;
}

/** Refuses a written `const` whose literal holds arrays or objects. */
export function checkFlat(body: Body, name: string, { shape }: Value): void {
  const parts = shape.kind === "object" ? [...shape.fields.values()].map((field) => field.shape) : [];
  if (shape.kind === "array") parts.push(shape.element);
  if (!parts.some((part) => part.kind === "array" || part.kind === "object")) return;
  throw body.error(
    `${quote(name)} is written, so it must be flat, with no arrays or objects inside. ` +
      "Use one flat array for each key, or one long array indexed by row * width + column.",
  );
}
