/** Shorthand for writing IR. */
import type { PropertyName } from "../../engine/properties.ts";
import type { BinaryOperator, Block, Expression, Site, Statement, Variable } from "../ir.ts";

export const constant = (value: number): Expression => ({ kind: "constant", value });
export const local = (index: number): Variable => ({ kind: "local", index });
export const TICK: Expression = { kind: "context", name: "tick" };

type Operand = Expression | number;
const operand = (value: Operand): Expression => (typeof value === "number" ? constant(value) : value);

export function binary(left: Operand, operator: BinaryOperator, right: Operand): Expression {
  return { kind: "binary", operator, left: operand(left), right: operand(right) };
}

export const negate = (value: Expression): Expression => ({ kind: "unary", operator: "-", operand: value });
export const math = (name: string, ...args: Expression[]): Expression => ({ kind: "math", name, args });

export function select(test: Expression, yes: Operand, no: Operand): Expression {
  return { kind: "select", test, yes: operand(yes), no: operand(no) };
}

export function read(body: "self" | "player", property: PropertyName, site: Site): Expression {
  return { kind: "read", handle: { kind: "context", name: body }, property, site };
}

export const set = (target: Variable, value: Operand): Statement => ({ kind: "set", target, value: operand(value) });
export const when = (test: Expression, yes: Block, no: Block = []): Statement => ({ kind: "if", test, yes, no });

/** How a function's locals are shared out. The first nine are `$1` to `$9`. */
export const PARAMETERS = 9;
/** `$loop.index`. In a file that uses it, every function takes it as a tenth parameter. */
export const LOOP_INDEX = local(PARAMETERS);
export const [VALUE, TERM, FROM] = [10, 11, 12].map(local);
export const FIRST_ARGUMENT = 13;
/** Two for each level of `repeat`: the turns left, and the index of the loop outside. */
export const FIRST_COUNTER = 24;
export const FIRST_FORMULA_LOCAL = 512;

export const ownParameters = (count: number): Expression[] => Array.from({ length: count }, (_, index) => local(index));

/** A call of one of the front end's own functions, which adds no depth. */
export const helperCall = (callee: number, args: readonly Expression[], site: Site, tail = false): Statement => ({
  kind: "call",
  callee,
  args,
  results: [],
  site,
  shallow: true,
  tail,
});
