import { HANDLE_STEP } from "../../engine/bullets/bodies.ts";
import { ALIVE } from "../../engine/kernels/layout.ts";
import { Property } from "../../engine/properties.ts";
import { Int } from "../../engine/state/counters.ts";
import type { BinaryOperator, Element, Expression, Site, Variable } from "../ir.ts";
import { Current, PatternRun, RUN_HEADER_CELLS, RUN_RANK_CELL, TASK_CELLS } from "../run/records.ts";
import { SCRIPT_MATH } from "../script-math.ts";
import { literal, type RoutinePlan, type Unit } from "./unit.ts";

const MATH_NAMES = Object.keys(SCRIPT_MATH);
const COMPARISONS: readonly BinaryOperator[] = ["<", "<=", ">", ">=", "===", "!=="];
const ARITHMETIC: readonly BinaryOperator[] = ["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>"];

/** Where a function's code finds its variables and its task. The last four are code. */
export interface Scope {
  /** Set if it keeps variables in a frame. */
  readonly frame?: Pick<RoutinePlan, "cellOf" | "firstArrayCell">;
  readonly selfId: string;
  readonly selfSlot: string;
  readonly run: string;
  readonly task: string;
}

export const ONE_BY_ONE: Scope = {
  selfId: `current[${Current.self}]`,
  selfSlot: `slots[current[${Current.self}]]`,
  run: `current[${Current.run}]`,
  task: `current[${Current.task}]`,
};

/** Writes the expressions of one function. `frame` is its frame, and `slot` and `amount` are scratch variables. */
export class Expressions {
  readonly runStart: string;
  /** Inside a loop over bullets that fires none, the slot of the handle `visited` is `found`. */
  visiting = false;
  private readonly plainLocals = new Set<number>();

  constructor(
    private readonly unit: Unit,
    readonly scope: Scope,
  ) {
    this.runStart = `words[2*${scope.run}+${PatternRun.startTick}]`;
  }

  /** Declares the scratch variables, and the locals that have been used outside a frame. The first `parameters` start from `passed`. */
  declareLocals(parameters: number): string {
    const declare = (local: number): string => `let local${local}=${local < parameters ? `passed[${local}]` : 0};`;
    return `let slot=0,amount=0;${[...this.plainLocals].map(declare).join("")}`;
  }

  number(expression: Expression): string {
    switch (expression.kind) {
      case "constant":
        return literal(expression.value);
      case "local":
      case "global":
      case "register":
      case "element":
        return this.place(expression);
      case "unary":
        if (expression.operator === "!") return `(${this.test(expression)}?1:0)`;
        return `(${expression.operator === "-" ? "-" : "~"}${this.number(expression.operand)})`;
      case "binary": {
        const { operator, left, right } = expression;
        if (operator === "**") return this.math("pow", [left, right]);
        if (!ARITHMETIC.includes(operator)) return `(${this.compare(operator, left, right)}?1:0)`;
        return `(${this.number(left)}${operator}${this.number(right)})`;
      }
      case "select":
        return `(${this.test(expression.test)}?${this.number(expression.yes)}:${this.number(expression.no)})`;
      case "math":
        return this.math(expression.name, expression.args);
      case "context":
        return this.context(expression.name);
      case "read":
        return this.read(expression);
      case "aim":
        return `library.aim(${this.slot(expression.from, expression.site, true)},${this.slot(expression.to, expression.site, true)})`;
      case "count":
        return this.count(expression.value, expression.what, expression.site);
    }
  }

  /** Code that is truthy when the expression is. */
  test(expression: Expression): string {
    if (expression.kind === "unary" && expression.operator === "!") return `(!${this.test(expression.operand)})`;
    if (expression.kind === "binary" && COMPARISONS.includes(expression.operator)) {
      return this.compare(expression.operator, expression.left, expression.right);
    }
    return this.number(expression);
  }

  /** Code that can be read or assigned. */
  place(target: Variable | Element): string {
    if (target.kind === "element") return this.element(target);
    const { frame, run, task } = this.scope;
    const index = literal(target.index);
    if (target.kind === "global") return `reals[${run}+${RUN_HEADER_CELLS}+${index}]`;
    if (target.kind === "register") return `reals[(${task}>>1)+${TASK_CELLS}+${index}]`;
    const cell = frame?.cellOf.get(target.index);
    if (cell !== undefined) return `reals[frame+${cell}]`;
    this.plainLocals.add(target.index | 0);
    return `local${target.index | 0}`;
  }

  /** The slot of a handle's body. */
  slot(handle: Expression, site: Site, forPosition = false): string {
    if (handle.kind === "context" && handle.name === "self") return this.scope.selfSlot;
    if (handle.kind === "context" && handle.name === "player") {
      return forPosition ? "library.locatePlayer()" : "library.playerSlot";
    }
    const lookUp = `library.${forPosition ? "locate" : "slotOf"}(${this.number(handle)},${this.unit.site(site)})`;
    const mayBeVisited = this.visiting && handle.kind === "local" && !(forPosition && this.unit.profiling);
    return mayBeVisited ? `(${this.number(handle)}===visited?found:${lookUp})` : lookUp;
  }

  count(value: Expression, what: string, site: Site): string {
    // A fraction of 1 goes to the library, which notes a wait that comes to nothing.
    if (value.kind === "constant" && Math.abs(value.value) < 2 ** 53 && !(value.value > 0 && value.value < 1))
      return literal(Math.max(0, Math.floor(value.value)));
    if (value.kind === "count") return this.number(value);
    const checked = `library.count(amount,${this.unit.text({ text: what })},${this.unit.site(site)})`;
    return `((amount=${this.number(value)})>=1&&amount<1e9?amount|0:${checked})`;
  }

  private context(name: Extract<Expression, { kind: "context" }>["name"]): string {
    const { selfId, run } = this.scope;
    return {
      self: `(generations[${selfId}]*${HANDLE_STEP}+${selfId})`,
      player: "library.playerHandle",
      rank: `reals[${run}+${RUN_RANK_CELL}]`,
      tick: `Math.max(0,ints[${Int.tick}]-${this.runStart})`,
      random: "core.random()",
      width: "core.field.width",
      height: "core.field.height",
    }[name];
  }

  private compare(operator: BinaryOperator, left: Expression, right: Expression): string {
    if (!COMPARISONS.includes(operator)) throw new TypeError("The IR has an unknown operator.");
    return `(${this.number(left)}${operator}${this.number(right)})`;
  }

  private math(name: string, args: readonly Expression[]): string {
    const index = MATH_NAMES.indexOf(name);
    if (index < 0) throw new TypeError(`Scripts have no function "${name}".`);
    this.unit.mathUsed.add(index);
    return `math${index}(${args.map((arg) => this.number(arg)).join(",")})`;
  }

  private element({ array, index, stride = 1, offset = 0, site }: Element): string {
    const checked = `library.index(${this.number(index)},${literal(Math.floor(array.length / stride))},${this.unit.site(site)})`;
    const cell = `${literal(array.start + offset)}+${checked}*${literal(stride)}`;
    if (array.storage === "constant") return `constants[${cell}]`;
    if (array.storage === "global") return `reals[${this.scope.run}+${RUN_HEADER_CELLS}+${cell}]`;
    return `reals[frame+${this.scope.frame?.firstArrayCell ?? 0}+${cell}]`;
  }

  private read({ handle, property, site }: Extract<Expression, { kind: "read" }>): string {
    const slot = this.slot(handle, site, property === "x" || property === "y");
    if (property === "alive") return `(metas[${slot}]&${ALIVE}?1:0)`;
    if (property === "x") return `xs[${slot}]`;
    if (property === "y") return `ys[${slot}]`;
    if (property === "speed") return `speeds[${slot}]`;
    if (property === "angle") return `(windings[slot=${slot}]*360+angles[slot])`;
    return `access.get(${slot},${literal(Property[property])})`;
  }
}
