/** Truth, and the operators that evaluate only one side: `?:`, `&&`, `||` and `??`. */
import type * as Js from "acorn";
import type { Expression } from "../../ir.ts";
import { constant, not, numberIn, ONE, select, ZERO } from "../code.ts";
import { adviseOnMismatch, BOOLEAN, describe, HANDLE, isScalar, UNDEFINED, type Value } from "../shapes.ts";
import { codeOf, NOTHING, number } from "../values.ts";
import type { Body, Optional } from "./body.ts";
import { lowerChain } from "./members.ts";
import { store } from "./storage.ts";

/** The empty string and null are both 0, so a scalar's cell is its truth. */
function truthOf(value: Value): Expression {
  return isScalar(value.shape) ? codeOf(value) : constant(Number(value.shape !== UNDEFINED));
}

/** The value of `yes` or of `no`. A side that a constant rules out is not lowered, so it may have any shape. */
export function choose(body: Body, test: Expression, yes: () => Value, no: () => Value, advice?: string): Value {
  if (test.kind === "constant") return test.value ? yes() : no();
  const [[yesBlock, yesValue], [noBlock, noValue]] = [yes, no].map((side) =>
    body.collect(() => body.tentatively(side)),
  );
  // In a recursive function, one side may have to wait for the shape that the other gives.
  const { shape } = yesValue ?? noValue ?? body.postpone();
  if (yesValue && noValue) {
    if (noValue.shape !== shape) {
      const problem = `the two sides must have one shape, but are ${describe(shape)} and ${describe(noValue.shape)}.`;
      throw body.error(`${problem} ${yesValue.why ?? noValue.why ?? advice ?? adviseOnMismatch(shape, noValue.shape)}`);
    }
    if (isScalar(shape) && yesBlock.length + noBlock.length === 0) {
      return { shape, cells: [select(test, codeOf(yesValue), codeOf(noValue))] };
    }
  }
  const result = body.localsFor(shape);
  const stores = (value?: Value) => body.collect(() => value && store(body, result, value))[0];
  body.emit({ kind: "if", test, yes: yesBlock.concat(stores(yesValue)), no: noBlock.concat(stores(noValue)) });
  return result;
}

/** Runs one of two things for its effects. */
export function branch(body: Body, test: Expression, yes: () => void, no: () => void): void {
  const side = (lower: () => void) => () => {
    lower();
    return NOTHING;
  };
  choose(body, test, side(yes), side(no));
}

/** The test under which `left && …`, `left || …` or `left ?? …` goes on to its right side. `left` must be pinned. */
export function needsRight(operator: string, left: Value): Expression {
  if (operator === "&&") return truthOf(left);
  if (operator === "||" || left.shape === HANDLE) return not(truthOf(left));
  return constant(Number(left.shape === UNDEFINED));
}

export function lowerOptional(body: Body, node: Js.AnyNode): Optional {
  if (node.type === "ChainExpression") return lowerChain(body, node, true);
  const { present, value } = body.optional(node);
  return { present, value: body.copyable(value, node) };
}

const ONE_TYPE = "Here && and || give one of their sides; for true or false, compare: handle !== null && n > 0.";

export function lowerLogical(body: Body, { operator, left, right }: Js.LogicalExpression): Value {
  const first = operator === "&&" ? { present: ONE, value: body.value(left) } : lowerOptional(body, left);
  const value = body.pin(first.value);
  const goesOn = needsRight(operator, value);
  const advice = operator !== "??" && (value.shape === HANDLE || value.shape === BOOLEAN) ? ONE_TYPE : undefined;
  const test = select(first.present, goesOn, ONE);
  const [lowerRight, keepLeft] = [() => body.value(right), () => value];
  return choose(body, test, lowerRight, keepLeft, advice);
}

export function lowerChainValue(body: Body, node: Js.ChainExpression): Value {
  const { present, value } = lowerChain(body, node, true);
  if (present.kind === "constant" || value.shape === UNDEFINED) return value;
  throw body.error("?. gives undefined when the handle is null. Add a default, as in handle?.x ?? 0.");
}

export function lowerTest(body: Body, node: Js.AnyNode): Expression {
  if (node.type === "UnaryExpression" && node.operator === "!") return not(body.test(node.argument));
  const side = (part: Js.AnyNode) => () => number(body.test(part));
  if (node.type === "ConditionalExpression") {
    return codeOf(choose(body, body.test(node.test), side(node.consequent), side(node.alternate)));
  }
  if (node.type === "LogicalExpression" && node.operator !== "??") {
    const left = body.test(node.left);
    if (node.operator === "&&") return codeOf(choose(body, left, side(node.right), () => number(ZERO)));
    return codeOf(choose(body, left, () => number(ONE), side(node.right)));
  }
  const { present, value } = lowerOptional(body, node);
  if (!isScalar(value.shape)) body.discard(value);
  const truth = truthOf(value);
  return numberIn(truth) === 0 ? ZERO : select(present, truth, ZERO);
}

export function lowerLogicalEffect(body: Body, { operator, left, right }: Js.LogicalExpression): void {
  let test: Expression;
  if (operator === "??") {
    const { present, value } = lowerOptional(body, left);
    test = select(present, needsRight(operator, value), ONE);
  } else test = operator === "&&" ? body.test(left) : not(body.test(left));
  body.when(test, () => body.tentatively(() => body.effect(right)));
}
