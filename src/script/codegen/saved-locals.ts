import type { Block, Expression, IrFunction, Statement, Variable } from "../ir.ts";
import type { Waits } from "./waits.ts";
import { blocksOf, forEachExpression, forEachStatement, inputsOf, operandsOf, outputsOf } from "./walk.ts";

/**
 * Finds the locals that must live in a routine's frame: those that may be read before they have been set since the
 * routine was last entered. The others can be plain variables.
 */
function findSavedLocals(fn: IrFunction, waits: Waits): number[] {
  const saved = new Set<number>();
  // A local is surely set if it was set in the present stretch, that is, with no way in from outside since.
  const setIn = new Map<number, number>();
  const undo: [local: number, stretch: number | undefined][] = [];
  let stretches = 0;
  let stretch = 0;

  function read(expression: Expression): void {
    if (expression.kind === "local" && setIn.get(expression.index) !== stretch) saved.add(expression.index);
    for (const operand of operandsOf(expression)) read(operand);
  }

  function write({ kind, index }: Variable): void {
    if (kind !== "local" || setIn.get(index) === stretch) return;
    undo.push([index, setIn.get(index)]);
    setIn.set(index, stretch);
  }

  /** Walks a block that may not run to its end, and returns the locals that it newly sets. */
  function branch(block: Block, first?: Variable): number[] {
    const [mark, before] = [undo.length, stretch];
    if (first) write(first);
    for (const statement of block) visit(statement);
    const undone = undo.splice(mark).reverse();
    for (const [local, earlier] of undone) setIn.set(local, earlier ?? -1);
    stretch = before;
    return undone.map(([local]) => local);
  }

  function visit(statement: Statement): void {
    for (const input of inputsOf(statement)) read(input);
    const resumes = waits.inStatement(statement);
    if (resumes && statement.kind === "loop") stretch = ++stretches;
    const first = statement.kind === "eachBullet" ? statement.variable : undefined;
    const [yes, no] = blocksOf(statement).map((block) => branch(block, first));
    if (resumes) {
      stretch = ++stretches;
    } else if (statement.kind === "if") {
      const setByNo = new Set(no);
      for (const index of yes) if (setByNo.has(index)) write({ kind: "local", index });
    }
    for (const output of outputsOf(statement)) write(output);
  }

  branch(fn.body);
  return [...saved].sort((a, b) => a - b);
}

/** For each local, the first and the last of the function's outermost statements that name it. */
function spansOf({ body }: IrFunction): Map<number, { first: number; last: number }> {
  const spans = new Map<number, { first: number; last: number }>();
  for (const [at, outermost] of body.entries()) {
    const note = (each: Expression): void => {
      if (each.kind === "local") spans.set(each.index, { first: spans.get(each.index)?.first ?? at, last: at });
    };
    forEachStatement([outermost], (statement) => {
      forEachExpression(statement, note);
      for (const output of outputsOf(statement)) note(output);
      if (statement.kind === "eachBullet") note(statement.variable);
    });
  }
  return spans;
}

/**
 * Numbers the cells of a routine's saved locals, from 0. A crowd of tasks waits on memory more than on arithmetic, so a
 * local that starts from a parameter takes over its cell, if nothing needs the parameter afterwards.
 */
export function assignCells(fn: IrFunction, waits: Waits): { cellOf: Map<number, number>; cells: number } {
  const saved = new Set(findSavedLocals(fn, waits));
  const spans = spansOf(fn);
  const heirs = new Map<number, number>();
  for (const [at, statement] of fn.body.entries()) {
    if (statement.kind !== "set" || statement.target.kind !== "local") continue;
    const heir = statement.target.index;
    const named: number[] = [];
    forEachExpression(statement, (each) => each.kind === "local" && named.push(each.index));
    const isNew = heir >= fn.parameters && spans.get(heir)?.first === at && named.lastIndexOf(heir) === 0;
    const spent = named.find((index) => index < fn.parameters && saved.has(index) && spans.get(index)?.last === at);
    if (isNew && saved.has(heir) && spent !== undefined) heirs.set(heir, spent);
  }
  const cellOf = new Map([...saved].filter((index) => !heirs.has(index)).map((index, cell) => [index, cell]));
  const cells = cellOf.size;
  for (const [heir, parameter] of heirs) cellOf.set(heir, cellOf.get(parameter) ?? 0);
  return { cellOf, cells };
}
