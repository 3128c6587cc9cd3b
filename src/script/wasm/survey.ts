/** What a kernel can do with a script, and what it needs to know of one before it starts. */
import { Property } from "../../engine/properties.ts";
import type { FlatScript } from "../codegen/flatten.ts";
import { blocksOf, forEachExpression, forEachStatement, isSelf, type Of } from "../codegen/walk.ts";
import type { ArrayRef, Block, Expression, Statement } from "../ir.ts";
import { isWritable } from "./bodies.ts";
import { canChange } from "./changes.ts";

/** A script, with what is worked out once for all its stretches. */
export interface Script {
  readonly plan: FlatScript;
  readonly arrays: readonly ArrayRef[];
  /** The resume point that follows each wait. */
  readonly points: ReadonlyMap<Statement, number>;
  /** For each resume point but the first, the statements from the outermost to its wait. */
  readonly paths: readonly (readonly Statement[])[];
}

export function outlineScript(plan: FlatScript): Script {
  const script = { plan, arrays: [] as ArrayRef[], points: new Map<Statement, number>(), paths: [[]] as Statement[][] };
  const findWaits = (statements: Block, outer: readonly Statement[]): void => {
    for (const statement of statements) {
      const path = [...outer, statement];
      if (statement.kind === "wait") script.points.set(statement, plan.firstPoint + script.paths.push(path) - 1);
      for (const inner of blocksOf(statement)) findWaits(inner, path);
    }
  };
  findWaits(plan.body, []);
  forEachStatement(plan.body, (statement) =>
    forEachExpression(statement, (each) => each.kind === "element" && script.arrays.push(each.array)),
  );
  return script;
}

function evaluates(statement: Statement, test: (expression: Expression) => boolean): boolean {
  let found = false;
  forEachExpression(statement, (each) => (found ||= test(each)));
  return found;
}

const isDraw = (each: Expression): boolean => each.kind === "context" && each.name === "random";
const draws = (statement: Statement): boolean => evaluates(statement, isDraw);
/** Reading the player's position is noted, for the dodge solver. */
const hasEffect = (each: Expression): boolean =>
  isDraw(each) || each.kind === "aim" || (each.kind === "read" && !isSelf(each.handle));

const callsEngine = (statement: Statement): boolean =>
  statement.kind === "change" ||
  statement.kind === "tween" ||
  (statement.kind === "write" && statement.property === "scale");

/** Whether a kernel can also do it while other threads take other turns. */
export const needsNoOrder = (statement: Statement): boolean =>
  isKnown(statement) && !draws(statement) && !callsEngine(statement);

/** Whether two neighbours are likely to get through a turn of this loop together. */
export function suitsPairs({ body }: Of<"loop">): boolean {
  let [drawing, waitsVary] = [0, false];
  forEachStatement(body, (statement) => {
    if (draws(statement)) drawing++;
    waitsVary ||= statement.kind === "wait" && statement.ticks.kind !== "constant";
  });
  return drawing <= (waitsVary ? 0 : 1) && surely(body, (statement) => isKnown(statement) && !callsEngine(statement));
}

/** Whether it only sets numbers and steers, so that a pair can do all of it and keep what applies to each. */
export function canBeMasked(statement: Statement): boolean {
  if (statement.kind === "if")
    return [...statement.yes, ...statement.no].every((each) => !evaluates(each, hasEffect) && canBeMasked(each));
  if (statement.kind === "write") return isSelf(statement.handle) && Property[statement.property] <= Property.ay;
  return statement.kind === "set" && statement.target.kind === "local";
}

/** Whether every path through the block meets only statements that pass the test, as far as its branches' tests show. */
export const surely = (block: Block, test: (statement: Statement) => boolean): boolean =>
  block.every((statement) => test(statement) && (statement.kind !== "block" || surely(statement.body, test)));

/** Whether a kernel can do this statement, leaving aside any in its blocks. */
export function isKnown(statement: Statement): boolean {
  if (statement.kind === "write") return isSelf(statement.handle) && isWritable(statement.property);
  if (statement.kind === "change") return canChange(statement.property);
  if (statement.kind === "tween") return isSelf(statement.handle) && canChange(statement.property);
  if (statement.kind === "set") return statement.target.kind !== "element";
  return ["if", "block", "loop", "break", "continue", "spend", "wait"].includes(statement.kind);
}
