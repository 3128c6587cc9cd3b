/** `object.key`, `object[key]` and `object?.key`, for every kind of object. */
import type * as Js from "acorn";
import { suggest } from "../../../engine/errors.ts";
import type { Variable } from "../../ir.ts";
import { binary, constant, MATH_CONSTANTS, MATH_FUNCTIONS, not, numberIn, ONE, ZERO } from "../code.ts";
import { HANDLE, NUMBER, type Shape, type ShapeOf, STRING, UNDEFINED, type Value } from "../shapes.ts";
import { plainKey, quote } from "../source/model.ts";
import { notCompiled } from "../source/subset.ts";
import { codeOf, missing, NOTHING, number, partOf } from "../values.ts";
import type { Body, Chain, Optional } from "./body.ts";
import { readField } from "./handles.ts";
import { elementAt } from "./indexing.ts";
import { store } from "./storage.ts";
import { readBinding } from "./variables.ts";

export const HOW_TO_FILL = "The compiler takes only Array(8).fill(0), with a constant length.";

function adviseOnArrayKey(key: string): string {
  if (["push", "pop", "shift", "unshift", "splice"].includes(key)) {
    return "A compiled array keeps its length: make it with Array(8).fill(0), write a[i] = v, and count how many you use.";
  }
  if (key === "concat" || key === "slice") return "Use spread and destructuring: [...a, ...b], [first, ...rest].";
  return key === "fill"
    ? HOW_TO_FILL
    : "A compiled array has only length and indexes. Loop with for (const item of array).";
}

function mathMember(body: Body, key: string): Value {
  const known = MATH_CONSTANTS.find((name) => name === key);
  if (known) return number(constant(Math[known]));
  if (MATH_FUNCTIONS.includes(key)) return { shape: body.compilation.shapes.builtin(`Math.${key}`), cells: [] };
  throw body.error(`there is no Math.${key.slice(0, 60)}. ${suggest(key, [...MATH_FUNCTIONS, ...MATH_CONSTANTS])}`);
}

export function explainMissingKey({ fields }: ShapeOf<"object">, key: string): string {
  const fix = fields.size > 0 ? suggest(key, [...fields.keys()]) : "Add it to the object's literal.";
  return `the object has no key ${quote(key)}. ${fix}`;
}

export function memberNamed(body: Body, value: Value, key: string): Value {
  const { shape } = value;
  switch (shape.kind) {
    case "handle":
      return readField(body, codeOf(value), key);
    case "object": {
      const field = shape.fields.get(key);
      body.charge(field ? field.shape.size >> 4 : shape.fields.size * Math.min(key.length, 64));
      if (field) return { ...partOf(value, field), why: value.origins?.get(key)?.why };
      // JavaScript would find an inherited method here, so undefined would be another meaning.
      if (key in Object.prototype) throw body.error(explainMissingKey(shape, key));
      return missing(explainMissingKey(shape, key));
    }
    case "array":
      if (key === "length") return number(constant(shape.length));
      if (`${Number(key)}` === key) return elementAt(body, value, shape, constant(Number(key)));
      throw body.error(`an array's ${quote(key)} is outside the compiled subset. ${adviseOnArrayKey(key)}`);
    case "namespace": {
      const { exports, path } = shape.module;
      const binding = exports.get(key);
      if (binding) return readBinding(body, binding);
      throw body.error(`${quote(path)} has no export ${quote(key)}. ${suggest(key, [...exports.keys()])}`);
    }
    default:
      if (shape.kind === "string" || shape.kind === "number" || shape.kind === "function") {
        throw body.error(notCompiled(`a ${shape.kind}'s ${quote(key)}`));
      }
      if (shape.kind === "builtin" && shape.name === "Math") return mathMember(body, key);
      if (shape.kind === "builtin" && shape.name === "Array")
        throw body.error(`Array.${key} is outside the compiled subset. ${HOW_TO_FILL}`);
      throw body.wrongShape(
        value,
        `${quote(key)} must be read from an object or a handle`,
        "It has no fields or methods.",
      );
  }
}

/** The name that a computed key stands for, if that is known when compiling. */
export function constantKey(body: Body, key: Value): string | undefined {
  if (key.shape !== STRING && key.shape !== NUMBER) {
    throw body.wrongShape(key, "a key or an index must be a number or a string", "Choose with ?:, as in flag ? 1 : 0.");
  }
  const known = numberIn(codeOf(key));
  if (known === undefined) return undefined;
  return key.shape === STRING ? body.compilation.strings[known] : `${known}`;
}

/** The one shape of all the fields, which a key chosen at run time needs. */
export function commonShape(body: Body, { fields }: ShapeOf<"object">): Shape {
  const shapes = new Set([...fields.values()].map((field) => field.shape));
  if (shapes.size === 1) return [...shapes][0];
  throw body.error("a key that is chosen at run time needs fields of one shape. Write the key out, as in object.key.");
}

/** Emits `use` for each field, to run only for the one that `key` names. `key` must be pinned. With no such field, it clears `present`, or else fails. */
export function withField(
  body: Body,
  object: Value,
  key: Value,
  use: (field: Value) => void,
  present?: Variable,
): void {
  if (object.shape.kind !== "object") return;
  const [label, code] = [body.labels++, codeOf(key)];
  const { fields } = object.shape;
  body.charge(fields.size);
  const [choices] = body.collect(() => {
    for (const [name, field] of fields) {
      if (key.shape === NUMBER && (`${Number(name)}` !== name || name === "NaN")) continue;
      const id = key.shape === STRING ? body.stringId(name) : Number(name);
      body.when(binary("===", code, constant(id)), () => {
        use(partOf(object, field));
        body.emit({ kind: "break", label });
      });
    }
    const show = key.shape === STRING ? "string" : "number";
    if (present) body.emit({ kind: "set", target: present, value: ZERO });
    else body.fail('the object has no key "{0}". Add it to the object, or test for it first.', show, code);
  });
  body.emit({ kind: "block", label, body: choices });
}

export function memberAt(body: Body, value: Value, key: Value): Value {
  const name = constantKey(body, key);
  if (name !== undefined) return memberNamed(body, value, name);
  const { shape } = value;
  if (shape.kind === "array") return elementAt(body, value, shape, body.expect(key, NUMBER, "an index"));
  if (shape.kind !== "object") {
    throw body.wrongShape(
      value,
      "only an array or an object can be indexed at run time",
      "Write the field's name out.",
    );
  }
  const result = body.localsFor(commonShape(body, shape));
  const present = body.presence.has(body.node) ? body.local() : undefined;
  if (present) {
    body.emit({ kind: "set", target: present, value: ONE });
    body.presence.set(body.node, present);
  }
  withField(body, value, body.pin(key), (field) => store(body, result, field), present);
  return result;
}

/** Lowers the object of a member or the callee of a call. Returns undefined if `?.` always skips the rest. */
export function lowerLink(body: Body, link: Js.MemberExpression | Js.CallExpression): Value | undefined {
  const inner = link.type === "MemberExpression" ? link.object : link.callee;
  const { present, value } = link.optional ? body.optional(inner) : { present: ONE, value: body.operand(inner) };
  const chain = body.chains.get(link);
  if (!chain) return value;
  if (present !== ONE) {
    chain.guarded = true;
    body.when(not(present), () => body.emit({ kind: "break", label: chain.label }));
  }
  if (link.optional && value.shape === UNDEFINED) chain.cut = true;
  if (chain.cut) return undefined;
  if (!link.optional || value.shape !== HANDLE) return value;
  const handle = body.pin(value);
  chain.guarded = true;
  body.when(not(codeOf(handle)), () => body.emit({ kind: "break", label: chain.label }));
  return handle;
}

export function lowerMember(body: Body, node: Js.MemberExpression): Value {
  const object = lowerLink(body, node);
  return object ? memberOf(body, object, node) : NOTHING;
}

export function memberOf(body: Body, object: Value, node: Js.MemberExpression): Value {
  const key = plainKey(node);
  if (key !== undefined) return memberNamed(body, object, key);
  return memberAt(body, ...body.after(object, () => body.value(node.property)));
}

/** Lowers `a?.b.c`. With `used` false, only for its effects. */
export function lowerChain(body: Body, { expression }: Js.ChainExpression, used: boolean): Optional {
  const chain: Chain = { label: body.labels++, guarded: false, cut: false };
  for (let link: Js.AnyNode = expression; link.type === "MemberExpression" || link.type === "CallExpression"; ) {
    body.chains.set(link, chain);
    link = link.type === "MemberExpression" ? link.object : link.callee;
  }
  const [block, value] = body.collect(() => {
    if (used) return body.pin(body.value(expression));
    body.effect(expression);
    return NOTHING;
  });
  if (!chain.guarded) {
    body.emitAll(block);
    return { present: ONE, value };
  }
  const present: Variable = body.local();
  if (used) body.emit({ kind: "set", target: present, value: ZERO });
  if (used) block.push({ kind: "set", target: present, value: ONE });
  body.emit({ kind: "block", label: chain.label, body: block });
  return { present, value };
}
