/** `Math.name(…)`. */
import type { Expression } from "../../ir.ts";
import { binary, constant, context, math, select, ZERO } from "../code.ts";
import type { Value } from "../shapes.ts";
import { number } from "../values.ts";
import type { Body } from "./body.ts";
import { numeric } from "./operators.ts";

const TAKE_TWO = new Set(["atan2", "imul", "pow", "atan2Degrees"]);
/** Functions of any number of arguments, and their results for none. */
const TAKE_ANY = new Map([
  ["min", Infinity],
  ["max", -Infinity],
  ["hypot", 0],
]);

/** Draws now, since no other expression has an effect. */
export const drawRandom = (body: Body): Expression => body.pinCode(context("random"));

/** Pairs the operands up, so that the expression is shallow however many there are. */
function combine(join: (a: Expression, b: Expression) => Expression, operands: readonly Expression[]): Expression {
  if (operands.length === 1) return operands[0];
  const half = (operands.length + 1) >> 1;
  return join(combine(join, operands.slice(0, half)), combine(join, operands.slice(half)));
}

const inPairs = (name: string, operands: readonly Expression[]) => combine((a, b) => math(name, a, b), operands);

function hypot(body: Body, operands: readonly Expression[]): Expression {
  if (operands.length <= 2) return math(operands.length === 1 ? "abs" : "hypot", ...operands);
  // One root keeps whole results whole, as in hypot(1, 2, 2). Pairs are for sizes whose squares leave float64's range.
  const sides = operands.map((operand) => body.pinCode(operand));
  const squares = sides.map((side) => binary("*", side, side));
  const sum = body.pinCode(combine((a, b) => binary("+", a, b), squares));
  const inRange = select(binary(">", sum, constant(1e-280)), binary("<", sum, constant(Infinity)), ZERO);
  return select(inRange, math("sqrt", sum), inPairs("hypot", sides));
}

/** `name` is a key of `SCRIPT_MATH`, or "random". `shown` is what the pattern calls it. */
export function callMath(body: Body, name: string, shown: string, args: readonly Value[]): Value {
  const ofNone = TAKE_ANY.get(name);
  if (ofNone !== undefined) {
    const operands = args.map((value) => numeric(body, value, shown));
    if (operands.length === 0) return number(constant(ofNone));
    return number(name === "hypot" ? hypot(body, operands) : inPairs(name, operands));
  }
  const wanted = name === "random" ? 0 : 1 + Number(TAKE_TWO.has(name));
  if (args.length < wanted) throw body.error(`${shown} needs ${wanted === 1 ? "a number" : "two numbers"}. Give more.`);
  for (const extra of args.slice(wanted)) body.discard(extra);
  if (name === "random") return number(drawRandom(body));
  return number(math(name, ...args.slice(0, wanted).map((value) => numeric(body, value, shown))));
}
