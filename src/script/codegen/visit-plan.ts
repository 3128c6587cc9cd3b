/** Turns the body of a loop over bullets into a script of one turn, run as the visited bullet, for a kernel. */
import type { Block, Expression, Statement, Variable } from "../ir.ts";
import { MOST_VISIT_CELLS, TASK_CELLS } from "../run/records.ts";
import { sizeOfBlock } from "./batch-plan.ts";
import { FIRST_TEMPORARY, type FlatScript, flattenTurn, type Unit } from "./flatten.ts";
import { forEachExpression, forEachStatement, isSelf, type Of, outputsOf, rewrite } from "./walk.ts";

const LONGEST_VISIT = 300;
const SELF: Expression = { kind: "context", name: "self" };

export interface VisitPlan extends FlatScript {
  /** What its cells hold: the handle of the script's own body, and then these locals of the function round the loop. */
  readonly locals: readonly Variable[];
}

/** The locals that are set once, to the visited bullet, by the call of an inlined helper. */
function aliasesOf(visited: number, body: Block): Set<number> {
  const sets: Of<"set">[] = [];
  forEachStatement(body, (statement) => statement.kind === "set" && sets.push(statement));
  const aliases = new Set([visited]);
  for (const { target, value } of sets) {
    if (target.kind !== "local" || target.index < FIRST_TEMPORARY) continue;
    const once =
      sets.filter((other) => other.target.kind === "local" && other.target.index === target.index).length === 1;
    if (once && value.kind === "local" && aliases.has(value.index)) aliases.add(target.index);
  }
  return aliases;
}

/** Gives nothing for a loop that a kernel cannot take. */
export function planVisit(unit: Unit, loop: Of<"eachBullet">): VisitPlan | undefined {
  const { variable } = loop;
  if (loop.near || variable.kind !== "local" || sizeOfBlock(loop.body) > LONGEST_VISIT) return undefined;
  const used = new Set<number>();
  let suits = true;
  forEachStatement(loop.body, (statement) => {
    for (const { kind, index } of outputsOf(statement)) {
      if (kind === "local") used.add(index);
      if (kind === "local" && index === variable.index) suits = false;
    }
    forEachExpression(statement, (each) => {
      if (each.kind === "local") used.add(each.index);
      if (each.kind === "element" && each.array.storage === "frame") suits = false;
    });
  });
  used.delete(variable.index);
  if (!suits || used.size >= MOST_VISIT_CELLS) return undefined;

  const cells = 1 + used.size;
  // The loop's variable is given the cell after the last, and then replaced.
  const turn = flattenTurn(unit, loop, new Map([...used, variable.index].map((index, at) => [index, 1 + at])));
  const aliases = aliasesOf(cells, turn);
  const isAlias = (each: Expression | undefined): boolean => each?.kind === "local" && aliases.has(each.index);
  const body = rewrite(turn, (node) => {
    const statement = node as Statement;
    if (statement.kind === "set" && isAlias(statement.target)) return { kind: "block", label: -1, body: [] };
    if (isSelf(node as Expression)) return { kind: "local", index: 0 };
    return isAlias(node as Expression) ? SELF : undefined;
  });
  return {
    body: [...body, { kind: "wait", ticks: { kind: "constant", value: 1 }, site: loop.site }],
    cells,
    taskCells: TASK_CELLS + cells,
    firstPoint: 0,
    locals: [...used].map((index) => ({ kind: "local", index })),
  };
}
