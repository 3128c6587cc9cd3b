/** Builds IR expressions, and works out those whose operands are constant. */
import type { BinaryOperator, Expression, UnaryOperator, Variable } from "../ir.ts";
import { SCRIPT_MATH } from "../script-math.ts";

const MATH: Readonly<Record<string, (...args: number[]) => number>> = SCRIPT_MATH;

export const constant = (value: number): Expression => ({ kind: "constant", value });
export const ZERO = constant(0);
export const ONE = constant(1);

export const context = (name: Extract<Expression, { kind: "context" }>["name"]): Expression => ({
  kind: "context",
  name,
});

export const numberIn = (code: Expression): number | undefined => (code.kind === "constant" ? code.value : undefined);

/** A variable that the pattern assigns to. All others hold one value for as long as anything refers to them. */
export function changing(kind: "local" | "global", index: number): Variable {
  const variable = { kind, index, changes: true };
  return variable;
}

/** Whether it costs nothing, cannot fail, and gives the same number whenever it is evaluated. */
export function isSettled(code: Expression): boolean {
  if (code.kind === "context") return code.name !== "tick" && code.name !== "random";
  return code.kind === "constant" || ((code.kind === "local" || code.kind === "global") && !("changes" in code));
}

/** Whether it is cheap and safe to evaluate twice in a row, or not at all. */
export function isTrivial({ kind }: Expression): boolean {
  return kind === "constant" || kind === "local" || kind === "global" || kind === "context";
}

const FOLD: Readonly<Record<BinaryOperator, (a: number, b: number) => number | boolean>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "**": (a, b) => MATH.pow(a, b),
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => a >>> b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "===": (a, b) => a === b,
  "!==": (a, b) => a !== b,
};

export function binary(operator: BinaryOperator, left: Expression, right: Expression): Expression {
  if (left.kind !== "constant" || right.kind !== "constant") return { kind: "binary", operator, left, right };
  return constant(Number(FOLD[operator](left.value, right.value)));
}

export function unary(operator: UnaryOperator, operand: Expression): Expression {
  if (operand.kind !== "constant") return { kind: "unary", operator, operand };
  const { value } = operand;
  return constant({ "-": -value, "~": ~value, "!": Number(!value) }[operator]);
}

export const not = (operand: Expression): Expression => unary("!", operand);

/** `code + amount`, for whole numbers. */
export const plus = (code: Expression, amount: number): Expression =>
  amount === 0 ? code : binary("+", code, constant(amount));

export function select(test: Expression, yes: Expression, no: Expression): Expression {
  if (test.kind === "constant") return test.value ? yes : no;
  return { kind: "select", test, yes, no };
}

export function math(name: string, ...args: Expression[]): Expression {
  const numbers = args.flatMap((code) => numberIn(code) ?? []);
  return numbers.length === args.length ? constant(MATH[name](...numbers)) : { kind: "math", name, args };
}

export const MATH_CONSTANTS = ["E", "LN10", "LN2", "LOG10E", "LOG2E", "PI", "SQRT1_2", "SQRT2"] as const;

/** The functions that a pattern reaches as `Math.name`. */
export const MATH_FUNCTIONS = ["random", ...Object.keys(MATH).filter((name) => !/(Degrees|Color)$/.test(name))];

/** Text that differs whenever the numbers do. */
export const keyOfNumbers = (numbers: readonly number[]): string =>
  numbers.map((number) => (Object.is(number, -0) ? "-0" : number)).join();
