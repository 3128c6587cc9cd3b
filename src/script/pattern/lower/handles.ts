/** A handle's fields, and the conversions between the pattern's values and the engine's numbers. */
import type * as Js from "acorn";
import type { Place } from "../../../engine/errors.ts";
import type { Expression } from "../../ir.ts";
import { explainHandleKey, isChoice, isProperty, typeOfField } from "../fields.ts";
import { BOOLEAN, HANDLE, NUMBER, type Shape, STRING, UNDEFINED, type Value } from "../shapes.ts";
import { scalar } from "../values.ts";
import type { Body } from "./body.ts";
import { choiceNumber, choiceString, plainString } from "./names.ts";

const SHAPES = { number: NUMBER, boolean: BOOLEAN, string: STRING, handle: HANDLE, function: UNDEFINED };
const shapeOfField = (name: string): Shape => SHAPES[typeOfField(name)];

/** The engine's number for a value given as the field or argument `name`. It changes no variable of the pattern. */
export function toEngine(body: Body, name: string, value: Value, where?: Js.Node | Place): Expression {
  const code = body.expect(value, shapeOfField(name), name, where);
  if (name === "tag") return plainString(body, name, code);
  return isChoice(name) ? choiceNumber(body, name, code, where) : code;
}

export function readField(body: Body, handle: Expression, property: string): Value {
  if (property !== "alive" && !isProperty(property)) throw body.error(explainHandleKey(property));
  const read: Expression = { kind: "read", handle, property, site: body.site() };
  return scalar(shapeOfField(property), isChoice(property) ? choiceString(body, property, read) : read);
}

export function writeField(body: Body, handle: Expression, property: string, value: Value): void {
  if (!isProperty(property)) throw body.mistake(explainHandleKey(property));
  body.emit({ kind: "write", handle, property, value: toEngine(body, property, value), site: body.site() });
}
