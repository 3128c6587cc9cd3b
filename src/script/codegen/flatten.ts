/**
 * Writes a script out as one function, with the generators that it enters and its small helpers in place. A batch runs
 * that. It spends the same steps at the same sites as the calls would have, and fails at the same depth.
 */
import { MAX_CALL_DEPTH } from "../../engine/limits.ts";
import type { ArrayRef, Block, Expression, Program, Site, Statement, Variable } from "../ir.ts";
import { NOT_A_LOOP } from "../run/budget.ts";
import { TOO_DEEP } from "../run/frames.ts";
import { FRAME_HEADER_CELLS } from "../run/records.ts";
import type { BatchPlanner } from "./batch-plan.ts";
import { stepsOfTurn } from "./cost.ts";
import type { Waits } from "./waits.ts";
import { type Of, rewrite } from "./walk.ts";

/** Locals below this number are cells of the task's record, as are frame arrays. The rest never outlive a wait. */
export const FIRST_TEMPORARY = 2 ** 24;

export interface FlatScript {
  readonly body: Block;
  /** The cells that its variables take, which are the last of its record's. */
  readonly cells: number;
  readonly taskCells: number;
  /** It has resume points of its own, since each generator in it is a copy. They count from this one, its start. */
  readonly firstPoint: number;
}

/** What flattening needs to know of the whole program. */
export interface Unit {
  readonly program: Program;
  readonly waits: Waits;
  readonly planner: BatchPlanner;
  readonly callSteps: readonly number[];
  routine(index: number): { readonly cellOf: ReadonlyMap<number, number>; readonly firstArrayCell: number };
}

/** One place where a function is called. The generators that it hands over to by tail calls share it. */
interface Activation {
  readonly firstCell: number;
  /** A constant, plus any counts of the tail calls since the last wait. */
  readonly depth: Expression;
  readonly results: readonly Variable[];
  readonly exit: number;
  /** A tail call puts its callee's place among `members` in `chosen`, and continues the loop labelled `exit`. */
  readonly members: number[];
  readonly chosen: Variable;
  readonly tailCount: Variable;
}

/** One function, written out once. */
interface Copy {
  readonly index: number;
  readonly activation: Activation;
  /** The cell of each local that has one. A function that never waits has none. */
  readonly cellOf: ReadonlyMap<number, number>;
  readonly temporaries: Map<number, Variable>;
  readonly labels: Map<number, number>;
}

const constant = (value: number): Expression => ({ kind: "constant", value });
const local = (index: number): Variable => ({ kind: "local", index });
const set = (target: Variable, value: Expression): Statement => ({ kind: "set", target, value });
const when = (test: Expression, ...yes: Statement[]): Statement => ({ kind: "if", test, yes, no: [] });

function plus(left: Expression, right: Expression): Expression {
  if (left.kind === "constant" && right.kind === "constant") return constant(left.value + right.value);
  return { kind: "binary", operator: "+", left, right };
}

class Flattener {
  private temporaries = FIRST_TEMPORARY;
  private labels = 0;

  constructor(private readonly unit: Unit) {}

  /** The generator's variables must be set already. */
  generator(first: number, firstCell: number, depth: Expression, results: readonly Variable[]): Block {
    const activation = this.activation(firstCell, depth, results, this.unit.waits.hasDeepTailCalls);
    const { members, chosen, tailCount, exit } = activation;
    const bodies: Block[] = [];
    members.push(first);
    // Writing one member may add more.
    for (const index of members) {
      const { cellOf } = this.unit.routine(index);
      const copy = { index, activation, cellOf, temporaries: new Map(), labels: new Map() };
      bodies.push([...this.block(this.unit.program.functions[index].body, copy, 0), { kind: "break", label: exit }]);
    }
    if (!this.unit.planner.handsOver(first)) return [{ kind: "block", label: exit, body: bodies[0] }];
    const body = bodies.map((each, at) =>
      when({ kind: "binary", operator: "===", left: chosen, right: constant(at) }, ...each),
    );
    const { site } = this.unit.program.functions[first];
    return [
      set(chosen, constant(0)),
      set(tailCount, constant(0)),
      { kind: "loop", label: exit, body, site, paid: true },
    ];
  }

  /** One turn of a loop, as a block that `continue` leaves. A jump anywhere else leads to a label that is not there. */
  turn(loop: Of<"eachBullet">, cellOf: ReadonlyMap<number, number>): Block {
    const activation = this.activation(FRAME_HEADER_CELLS, constant(0), [], false);
    const copy = { index: -1, activation, cellOf, temporaries: new Map(), labels: new Map() };
    const [{ label, body }] = this.statement(loop, copy, 0) as Of<"eachBullet">[];
    const next = this.labels++;
    const continues = (node: Partial<Of<"break" | "continue">>): boolean =>
      node.kind === "continue" && node.label === label;
    return [
      {
        kind: "block",
        label: next,
        body: rewrite(body, (node) => (continues(node) ? { kind: "break", label: next } : undefined)),
      },
    ];
  }

  private activation(firstCell: number, depth: Expression, results: readonly Variable[], counts: boolean): Activation {
    const [chosen, tailCount] = [this.temporary(), this.temporary()];
    const exit = this.labels++;
    return { firstCell, depth: counts ? plus(depth, tailCount) : depth, results, exit, members: [], chosen, tailCount };
  }

  private block(block: Block, copy: Copy, nesting: number): Statement[] {
    return block.flatMap((statement) => this.statement(statement, copy, nesting));
  }

  private statement(statement: Statement, copy: Copy, nesting: number): Block {
    switch (statement.kind) {
      case "if": {
        const [yes, no] = [statement.yes, statement.no].map((block) => this.block(block, copy, nesting));
        return [{ kind: "if", test: this.rename(statement.test, copy), yes, no }];
      }
      case "block":
        return [
          { kind: "block", label: this.label(statement.label, copy), body: this.block(statement.body, copy, nesting) },
        ];
      case "loop":
      case "eachBullet": {
        const { body, ...head } = statement;
        const turn = this.spend(stepsOfTurn(body), head.site, Math.min(nesting + 1, NOT_A_LOOP - 1), copy);
        const label = this.label(head.label, copy);
        return [
          {
            ...this.rename(head, copy),
            label,
            paid: true,
            body: [...(head.paid ? [] : [turn]), ...this.block(body, copy, nesting + 1)],
          },
        ];
      }
      case "break":
      case "continue":
        return [{ kind: statement.kind, label: this.label(statement.label, copy) }];
      case "return": {
        const { results, exit } = copy.activation;
        const { statements, values } = this.evaluate(this.rename(statement.values, copy));
        const handOver = results.slice(0, values.length).map((result, at) => set(result, values[at]));
        return [...statements, ...handOver, { kind: "break", label: exit }];
      }
      case "call": {
        const call = this.rename(statement, copy);
        return this.unit.waits.inFunction(call.callee) ? this.callGenerator(call, copy) : this.callPlain(call, copy);
      }
      default:
        return [this.rename(statement, copy)];
    }
  }

  private callGenerator(call: Of<"call">, caller: Copy): Block {
    const { activation } = caller;
    const spend = this.spend(this.unit.callSteps[call.callee], call.site, NOT_A_LOOP, caller);
    if (!call.tail) {
      const firstCell = activation.firstCell + this.cellsOf(caller.index);
      const depth = call.shallow ? activation.depth : plus(activation.depth, constant(1));
      const body = this.generator(call.callee, firstCell, depth, call.results);
      return [spend, ...this.newFrame(call, firstCell), ...this.checkDepth(depth, call.site), ...body];
    }
    const { members, chosen, tailCount, depth, exit } = activation;
    if (!members.includes(call.callee)) members.push(call.callee);
    return [
      spend,
      ...this.newFrame(call, activation.firstCell),
      ...(call.shallow ? [] : [set(tailCount, plus(tailCount, constant(1))), ...this.checkDepth(depth, call.site)]),
      set(chosen, constant(members.indexOf(call.callee))),
      { kind: "continue", label: exit },
    ];
  }

  private callPlain(call: Of<"call">, caller: Copy): Block {
    const { callee, site, tail, shallow } = call;
    const outer = caller.activation;
    const results = tail ? outer.results : call.results;
    const leave: Block = tail ? [{ kind: "break", label: outer.exit }] : [];
    if (!this.unit.planner.inlines(callee)) return [{ ...call, results, tail: false, depth: outer.depth }, ...leave];

    const { body, parameters } = this.unit.program.functions[callee];
    const activation = this.activation(0, shallow ? outer.depth : plus(outer.depth, constant(1)), results, false);
    const copy: Copy = { index: callee, activation, cellOf: new Map(), temporaries: new Map(), labels: new Map() };
    const inlined = this.block(body, copy, 0);
    const { statements, values } = this.evaluate(call.args);
    const firstValue = (index: number): Expression => (index < parameters && values[index]) || constant(0);
    return [
      ...statements,
      ...[...copy.temporaries].map(([index, variable]) => set(variable, firstValue(index))),
      this.spend(this.unit.callSteps[callee], site, NOT_A_LOOP, caller),
      ...this.checkDepth(activation.depth, site),
      { kind: "block", label: activation.exit, body: inlined },
      ...leave,
    ];
  }

  /** Sets a generator's cells as a new frame would have them. */
  private newFrame({ callee, args }: Of<"call">, firstCell: number): Block {
    const { statements, values } = this.evaluate(args);
    const cells = Array.from({ length: this.cellsOf(callee) }, () => constant(0));
    for (const [index, cell] of this.unit.routine(callee).cellOf) {
      if (index < this.unit.program.functions[callee].parameters && values[index])
        cells[cell - FRAME_HEADER_CELLS] = values[index];
    }
    return [...statements, ...cells.map((value, at) => set(local(firstCell + at), value))];
  }

  private evaluate(expressions: readonly Expression[]): { statements: Block; values: Variable[] } {
    const values = expressions.map(() => this.temporary());
    return { statements: expressions.map((expression, at) => set(values[at], expression)), values };
  }

  private spend(steps: number, site: Site, nesting: number, { activation }: Copy): Statement {
    return { kind: "spend", steps, nesting, depth: activation.depth, site };
  }

  private checkDepth(depth: Expression, site: Site): Block {
    if (depth.kind === "constant" && depth.value <= MAX_CALL_DEPTH) return [];
    const test: Expression = { kind: "binary", operator: ">", left: depth, right: constant(MAX_CALL_DEPTH) };
    return [when(test, { kind: "fail", message: TOO_DEEP, values: [], site })];
  }

  /** A copy of any part of the IR, with the script's variables in place of its function's. */
  private rename<Node>(node: Node, copy: Copy): Node {
    return rewrite(node, (each) => {
      const { kind, index = 0, storage, start = 0 } = each as Partial<Variable & ArrayRef>;
      if (kind === "local") return this.variable(index, copy);
      return storage === "frame"
        ? { ...each, start: copy.activation.firstCell + this.firstArrayCell(copy.index) + start }
        : undefined;
    });
  }

  private variable(index: number, { cellOf, activation, temporaries }: Copy): Variable {
    const cell = cellOf.get(index);
    if (cell !== undefined) return local(activation.firstCell + cell - FRAME_HEADER_CELLS);
    const variable = temporaries.get(index) ?? this.temporary();
    temporaries.set(index, variable);
    return variable;
  }

  private label(label: number, { labels }: Copy): number {
    const renamed = labels.get(label) ?? this.labels++;
    labels.set(label, renamed);
    return renamed;
  }

  private temporary(): Variable {
    return local(this.temporaries++);
  }

  private firstArrayCell(index: number): number {
    return this.unit.routine(index).firstArrayCell - FRAME_HEADER_CELLS;
  }

  private cellsOf(index: number): number {
    return this.firstArrayCell(index) + this.unit.program.functions[index].arrayCells;
  }
}

/** Only for a script that the planner has passed. */
export function flatten(unit: Unit, index: number): Block {
  return new Flattener(unit).generator(index, 0, constant(0), []);
}

/** `cellOf` must have every local that the loop uses. */
export const flattenTurn = (unit: Unit, loop: Of<"eachBullet">, cellOf: ReadonlyMap<number, number>): Block =>
  new Flattener(unit).turn(loop, cellOf);
