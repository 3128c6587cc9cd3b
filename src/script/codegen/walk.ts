/** The parts of IR nodes, for analyses that treat most kinds alike. */
import type { Block, Expression, Statement, Variable } from "../ir.ts";

export type Of<Kind extends Statement["kind"]> = Extract<Statement, { kind: Kind }>;

export const isSelf = (handle: Expression): boolean => handle.kind === "context" && handle.name === "self";
export const isPlayer = (handle: Expression): boolean => handle.kind === "context" && handle.name === "player";

export function operandsOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case "element":
      return [expression.index];
    case "unary":
      return [expression.operand];
    case "binary":
      return [expression.left, expression.right];
    case "select":
      return [expression.test, expression.yes, expression.no];
    case "math":
      return expression.args;
    case "read":
      return [expression.handle];
    case "aim":
      return [expression.from, expression.to];
    case "count":
      return [expression.value];
    default:
      return [];
  }
}

const given = (...expressions: (Expression | undefined)[]): Expression[] =>
  expressions.filter((each) => each !== undefined);

/** What a statement itself evaluates, before any of its blocks. */
export function inputsOf(statement: Statement): readonly Expression[] {
  switch (statement.kind) {
    case "set":
      return statement.target.kind === "element" ? [statement.target.index, statement.value] : [statement.value];
    case "if":
      return [statement.test];
    case "call":
    case "fork":
    case "host":
      return statement.args;
    case "return":
      return statement.values;
    case "wait":
      return [statement.ticks];
    case "fail":
      return statement.values.map(({ value }) => value);
    case "shoot":
      return given(...Object.values(statement.fields), statement.count, statement.arc).concat(
        statement.script?.args ?? [],
      );
    case "write":
      return [statement.handle, statement.value];
    case "tween":
      return [statement.handle, statement.to, statement.ticks, statement.ease];
    case "change":
      return [statement.to, statement.since, statement.ticks, statement.lane];
    case "applyChanges":
      return [statement.lane];
    case "vanish":
      return [statement.handle];
    case "eachBullet":
      return given(statement.tag, statement.near?.handle, statement.near?.within);
    case "cancel":
      return given(statement.tag);
    case "signal":
      return [statement.name, statement.value];
    case "sound":
      return [statement.sound];
    default:
      return [];
  }
}

/** The variables that a statement has set once it is over. */
export function outputsOf(statement: Statement): readonly Variable[] {
  if (statement.kind === "set") return statement.target.kind === "element" ? [] : [statement.target];
  if (statement.kind === "call") return statement.results;
  if (statement.kind === "applyChanges") return [statement.pending];
  return (statement.kind === "shoot" || statement.kind === "host") && statement.result ? [statement.result] : [];
}

export function blocksOf(statement: Statement): readonly Block[] {
  if (statement.kind === "if") return [statement.yes, statement.no];
  return "body" in statement ? [statement.body] : [];
}

/** Whether a statement itself may fire, which can move every body to another slot. */
export const mayMoveBodies = ({ kind }: Statement): boolean => kind === "shoot" || kind === "host" || kind === "call";

/** Visits all that a statement itself evaluates or assigns, with every operand. */
export function forEachExpression(statement: Statement, visit: (expression: Expression) => void): void {
  const walk = (expression: Expression): void => {
    visit(expression);
    for (const operand of operandsOf(expression)) walk(operand);
  };
  if (statement.kind === "set") visit(statement.target);
  for (const input of inputsOf(statement)) walk(input);
}

/** A copy of any part of the IR, with whatever `replace` gives in place of a node. */
export function rewrite<Node>(node: Node, replace: (node: object) => object | undefined): Node {
  if (Array.isArray(node)) return node.map((each) => rewrite(each, replace)) as Node;
  if (typeof node !== "object" || node === null) return node;
  const entries = (): [string, unknown][] => Object.entries(node).map(([key, value]) => [key, rewrite(value, replace)]);
  return (replace(node) ?? Object.fromEntries(entries())) as Node;
}

export function forEachStatement(block: Block, visit: (statement: Statement) => void): void {
  for (const statement of block) {
    visit(statement);
    for (const inner of blocksOf(statement)) forEachStatement(inner, visit);
  }
}
