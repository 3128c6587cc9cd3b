import type { Block, Expression, IrFunction, Statement } from "../ir.ts";
import { blocksOf, inputsOf, operandsOf } from "./walk.ts";

/**
 * A loop's turn or a call is one step, plus one for each so many operations in it. Without that, a long enough body
 * would take any time at all to reach the limit on steps.
 */
const OPERATIONS_PER_STEP = 64;
const CHEAP_MATH = new Set([
  "abs",
  "ceil",
  "clz32",
  "floor",
  "fround",
  "imul",
  "max",
  "min",
  "round",
  "sign",
  "sqrt",
  "trunc",
  "hypot",
]);
const SLOW_OPERATION = 20;
const ENGINE_CALL = 10;
const ENGINE_STATEMENTS = new Set<Statement["kind"]>([
  "shoot",
  "write",
  "tween",
  "change",
  "fork",
  "eachBullet",
  "signal",
]);

function operationsIn(expression: Expression): number {
  const { kind } = expression;
  const slow =
    (kind === "math" && !CHEAP_MATH.has(expression.name)) || (kind === "binary" && expression.operator === "**");
  const own = slow
    ? SLOW_OPERATION
    : kind === "aim" || (kind === "binary" && expression.operator === "%")
      ? ENGINE_CALL
      : 0.5;
  return operandsOf(expression).reduce((sum, operand) => sum + operationsIn(operand), own);
}

/** Inner loops pay for themselves. */
function operationsInBlock(block: Block): number {
  let sum = 0;
  for (const statement of block) {
    sum += ENGINE_STATEMENTS.has(statement.kind) ? ENGINE_CALL : 1;
    for (const input of inputsOf(statement)) sum += operationsIn(input);
    if (statement.kind === "if" || statement.kind === "block")
      sum += Math.max(...blocksOf(statement).map(operationsInBlock));
  }
  return sum;
}

export const stepsOfTurn = (body: Block): number => 1 + Math.floor(operationsInBlock(body) / OPERATIONS_PER_STEP);

export const stepsOfCall = (fn: IrFunction): number =>
  stepsOfTurn(fn.body) + Math.floor(fn.arrayCells / OPERATIONS_PER_STEP);
