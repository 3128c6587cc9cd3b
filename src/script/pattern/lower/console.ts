/** `console.log(…)`. The text is laid out when compiling, and only numbers are passed when it runs. */
import type * as Js from "acorn";
import { HostCall, type LogPart, MOST_LOGGED_ITEMS } from "../../guest-code.ts";
import type { Expression } from "../../ir.ts";
import { constant } from "../code.ts";
import { isScalar, STRING, type Value } from "../shapes.ts";
import { CONSOLE_METHODS } from "../source/globals.ts";
import { plainKey } from "../source/model.ts";
import { codeOf, NOTHING } from "../values.ts";
import { elementsOf, fieldsOf } from "./aggregates.ts";
import type { Body } from "./body.ts";
import { applyBinary } from "./operators.ts";

/** Text, or a value that has been evaluated. `inside` says that it is in an array or an object. */
type Piece = string | { readonly value: Value; readonly inside: boolean };

function piecesOf(body: Body, value: Value, inside: boolean): Piece[] {
  const { shape } = value;
  if (isScalar(shape)) return [{ value, inside }];
  if (shape.kind !== "array" && shape.kind !== "object")
    return [shape.kind === "undefined" ? "undefined" : "[Function]"];
  const written = [...(value.origins?.keys() ?? [])];
  const items =
    shape.kind === "array"
      ? elementsOf(body, value, "logged", 0, MOST_LOGGED_ITEMS).map((element) => piecesOf(body, element, true))
      : fieldsOf(body, value)
          .sort(([a], [b]) => written.indexOf(a) - written.indexOf(b))
          .map(([key, field]) => [`${key}: `, ...piecesOf(body, field, true)]);
  if (shape.kind === "array" && shape.length > items.length) items.push([`… ${shape.length - items.length} more`]);
  const [open, close] = shape.kind === "array" ? "[]" : "{}";
  if (items.length === 0) return [open + close];
  return [`${open} `, ...items.flatMap((item, index) => (index > 0 ? [", ", ...item] : item)), ` ${close}`];
}

/** An argument as a value, or as the pieces of a string that it builds. */
function lowerArgument(body: Body, node: Js.AnyNode): Value | Piece[] {
  const asText = (part: Value | Piece[]): Piece[] => {
    if (Array.isArray(part)) return part;
    if (isScalar(part.shape) && part.shape.kind !== "handle") return [{ value: part, inside: false }];
    throw body.wrongShape(part, "compiled code joins only numbers, booleans and strings", "Log it as an argument.");
  };
  if (node.type === "TemplateLiteral") {
    return node.quasis.flatMap((quasi, index) => [
      quasi.value.cooked ?? "",
      ...(quasi.tail ? [] : asText(lowerArgument(body, node.expressions[index]))),
    ]);
  }
  if (node.type !== "BinaryExpression" || node.operator !== "+")
    return body.pin({ ...body.operand(node), writable: undefined });
  const [left, right] = [lowerArgument(body, node.left), lowerArgument(body, node.right)];
  if (Array.isArray(left) || Array.isArray(right) || left.shape === STRING || right.shape === STRING) {
    return [...asText(left), ...asText(right)];
  }
  return body.pin(applyBinary(body, "+", left, right));
}

export function isLog(body: Body, callee: Js.AnyNode): boolean {
  if (callee.type !== "MemberExpression" || !CONSOLE_METHODS.includes(plainKey(callee) ?? "")) return false;
  const object = body.compilation.names.bindings.get(callee.object);
  return object?.kind === "builtin" && object.name === "console";
}

export function lowerLog(body: Body, node: Js.CallExpression): Value {
  const pieces = node.arguments.flatMap((argument, position) => {
    const lowered = lowerArgument(body, argument);
    return [position > 0 ? " " : "", ...(Array.isArray(lowered) ? lowered : piecesOf(body, lowered, false))];
  });
  const values: Expression[] = [];
  const parts = pieces.map((piece): LogPart => {
    if (typeof piece === "string") return piece;
    values.push(codeOf(piece.value));
    const kind = piece.value.shape.kind as "number" | "boolean" | "string" | "handle";
    return { show: kind === "string" && piece.inside ? "quoted" : kind };
  });
  body.checkCopy(values.length);
  const format = body.compilation.logs.push({ place: body.place(), parts }) - 1;
  body.emit({ kind: "host", call: HostCall.log, args: [constant(format), ...values], site: body.site() });
  return NOTHING;
}
