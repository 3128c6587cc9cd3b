/** Arithmetic and comparison. */
import type * as Js from "acorn";
import type { BinaryOperator, Expression } from "../../ir.ts";
import { binary, constant, not, numberIn, select, unary, ZERO } from "../code.ts";
import { BOOLEAN, describe, HANDLE, isScalar, NUMBER, STRING, UNDEFINED, type Value } from "../shapes.ts";
import { testsForNothing } from "../source/model.ts";
import { NO_STRING_BUILDING } from "../source/subset.ts";
import { codeOf, NOTHING, number, scalar } from "../values.ts";
import type { Body } from "./body.ts";
import { lowerOptional } from "./conditions.ts";
import { sameString } from "./names.ts";

/** A number, or a boolean, which JavaScript counts as 0 or 1. */
export function numeric(body: Body, value: Value, operator: string): Expression {
  if (value.shape === NUMBER || value.shape === BOOLEAN) return codeOf(value);
  if (value.shape === STRING && operator === "+") throw body.error(NO_STRING_BUILDING);
  const fix = value.shape.kind === "function" ? "Call it, with ( )." : "Give a number.";
  throw body.wrongShape(value, `${operator} needs numbers`, fix);
}

const isNull = (value: Value) => value.shape === HANDLE && numberIn(codeOf(value)) === 0;

function equality(body: Body, a: Value, b: Value, loose: boolean): Expression {
  const counted = (value: Value) => value.shape === NUMBER || value.shape === BOOLEAN;
  if (a.shape === STRING && b.shape === STRING) return sameString(body, codeOf(a), codeOf(b));
  if ((a.shape === b.shape && isScalar(a.shape)) || (loose && counted(a) && counted(b))) {
    return binary("===", codeOf(a), codeOf(b));
  }
  for (const [absent, other] of [
    [a, b],
    [b, a],
  ]) {
    if (absent.shape === UNDEFINED && other.shape === HANDLE && loose) return not(codeOf(other));
    if (absent.shape !== UNDEFINED && (!isNull(absent) || other.shape === UNDEFINED)) continue;
    body.discard(other);
    return constant(Number(other.shape === UNDEFINED));
  }
  if (!isScalar(a.shape) || !isScalar(b.shape)) {
    throw body.error("arrays, objects and functions are copied, so they cannot be compared. Compare their parts.");
  }
  const problem = `this compares ${describe(a.shape)} with ${describe(b.shape)}`;
  if (loose) throw body.error(`${problem}, which == would convert. Compare values of one type.`);
  body.compilation.warn(body.place(), `${problem}, and they are never equal. Compare values of one type.`);
  for (const side of [a, b]) body.discard(side);
  return ZERO;
}

export function applyBinary(body: Body, operator: string, left: Value, right: Value): Value {
  if (/^[=!]==?$/.test(operator)) {
    const equal = equality(body, left, right, operator.length === 2);
    if (operator[0] === "=") return scalar(BOOLEAN, equal);
    return scalar(BOOLEAN, equal.kind === "binary" ? { ...equal, operator: "!==" } : not(equal));
  }
  const compares = /^[<>]=?$/.test(operator);
  const ordersStrings = compares && left.shape === STRING && right.shape === STRING;
  const operand = (side: Value): Expression =>
    ordersStrings
      ? { kind: "element", array: body.compilation.stringOrder, index: codeOf(side), site: body.site() }
      : numeric(body, side, operator);
  return scalar(compares ? BOOLEAN : NUMBER, binary(operator as BinaryOperator, operand(left), operand(right)));
}

const COMPARISON = /^([=!]==?|[<>]=?)$/;

/** `handle?.key === right`, where the left side may turn out undefined at run time. */
function compareOptional(body: Body, left: Js.AnyNode, { operator, right }: Js.BinaryExpression): Value {
  const { present, value } = lowerOptional(body, left);
  const other = body.pin(body.value(right));
  const ifAbsent = /^[<>]/.test(operator) ? ZERO : codeOf(applyBinary(body, operator, NOTHING, other));
  return scalar(BOOLEAN, select(present, codeOf(applyBinary(body, operator, value, other)), ifAbsent));
}

/** A long sum is cut into statements of this many terms, to keep the IR shallow. */
const TERMS_PER_STATEMENT = 32;

export function lowerBinary(body: Body, node: Js.BinaryExpression): Value {
  const chain = [node];
  for (let { left } = node; left.type === "BinaryExpression"; left = left.left) chain.push(left);
  chain.reverse();
  const { left: first } = chain[0];
  const optional = first.type === "ChainExpression" ? COMPARISON.test(chain[0].operator) : testsForNothing(chain[0]);
  let value = optional ? compareOptional(body, first, chain.splice(0, 1)[0]) : body.value(first);
  chain.forEach(({ operator, right }, position) => {
    value = applyBinary(body, operator, ...body.after(value, () => body.value(right)));
    if (position % TERMS_PER_STATEMENT === TERMS_PER_STATEMENT - 1) value = body.pin(value);
  });
  return value;
}

export function lowerUnary(body: Body, { operator, argument }: Js.UnaryExpression): Value {
  if (operator === "!") return scalar(BOOLEAN, not(body.test(argument)));
  const operand = numeric(body, body.value(argument), operator);
  return number(operator === "-" || operator === "~" ? unary(operator, operand) : operand);
}
