/** The IR's expressions and variables as WebAssembly. It mirrors codegen/expressions.ts. */
import { FLOAT32_OVERFLOW } from "../../engine/bullets/values.ts";
import { FIRST_TEMPORARY, type FlatScript } from "../codegen/flatten.ts";
import { isPlayer, isSelf } from "../codegen/walk.ts";
import type { ArrayRef, BinaryOperator, Element, Expression, Variable } from "../ir.ts";
import { PatternRun, RUN_HEADER_CELLS, RUN_RANK_CELL, TASK_CELLS } from "../run/records.ts";
import { Bodies, type Body } from "./bodies.ts";
import { type Code, call, F64, f64, I32, i32 } from "./encoding.ts";
import { choose, Maths } from "./maths.ts";
import type { Held, Turn } from "./turn.ts";

type Operators = Partial<Record<BinaryOperator, (left: Code, right: Code) => Code>>;
const ARITHMETIC: Operators = { "+": f64.add, "-": f64.sub, "*": f64.mul, "/": f64.div };
const BITWISE: Operators = { "&": i32.and, "|": i32.or, "^": i32.xor, "<<": i32.shl, ">>": i32.shr };
const COMPARISONS: Operators = { "<": f64.lt, "<=": f64.le, ">": f64.gt, ">=": f64.ge, "===": f64.eq, "!==": f64.ne };

export class Values {
  readonly bodies: Bodies;
  /** How many nodes of the IR it has written. */
  written = 0;
  readonly maths: Maths;

  constructor(
    private readonly turn: Turn,
    private readonly plan: FlatScript,
    /** Every array that the script indexes. Their cells are read from memory, so no turn may change one. */
    private readonly arrays: readonly ArrayRef[],
  ) {
    const { locals, settings } = turn.kernel;
    const { table, shared } = settings;
    const callOut = (name: string, args: readonly Code[]): Code =>
      shared
        ? turn.decline()
        : call(
            turn.kernel.importOf(name),
            [0, 1, 2].map((at) => args[at] ?? f64.of(0)),
          );
    this.maths = new Maths(locals, table, (test) => turn.require(test), callOut);
    this.bodies = new Bodies(turn, this.maths);
  }

  number(expression: Expression): Code {
    this.written++;
    switch (expression.kind) {
      case "constant":
        return f64.of(expression.value);
      case "local":
      case "global":
      case "register":
        return this.variable(expression).value;
      case "element":
        return this.element(expression);
      case "unary":
        if (expression.operator === "!") return f64.fromI32(this.test(expression));
        if (expression.operator === "-") return f64.neg(this.number(expression.operand));
        return f64.fromI32(i32.xor(this.int32(expression.operand), i32.of(-1)));
      case "binary":
        return this.binary(expression);
      case "select":
        return choose(this.test(expression.test), this.number(expression.yes), this.number(expression.no));
      case "math":
        return this.maths.call(
          expression.name,
          expression.args.map((arg) => this.number(arg)),
        );
      case "context":
        return this.context(expression.name);
      case "read": {
        const { handle, property } = expression;
        const body = this.body(handle, property === "x" || property === "y", property === "alive");
        return [body.find, this.bodies.read(body, property)];
      }
      case "aim":
        return this.bodies.aim(this.body(expression.from, true, false), this.body(expression.to, true, false));
      case "count":
        return this.count(expression.value);
    }
  }

  /** An i32 that is 0 when the expression is false. */
  test(expression: Expression): Code {
    if (expression.kind === "unary" && expression.operator === "!") return i32.isZero(this.test(expression.operand));
    const compare = expression.kind === "binary" && COMPARISONS[expression.operator];
    if (compare) return compare(this.number(expression.left), this.number(expression.right));
    return f64.gt(f64.abs(this.number(expression)), f64.of(0));
  }

  count(value: Expression): Code {
    return this.turn.kernel.locals.hold(this.number(value), (amount) => [
      this.turn.require(f64.lt(f64.abs(amount), f64.of(FLOAT32_OVERFLOW))),
      choose(f64.lt(amount, f64.of(1)), f64.of(0), f64.floor(amount)),
    ]);
  }

  /** Gives nothing if a kernel cannot set it. */
  assign(target: Variable | Element, value: Expression): Code | undefined {
    if (target.kind === "element") return undefined;
    const storage = target.kind === "local" ? "frame" : target.kind;
    const holds = ({ start, length }: ArrayRef): boolean => target.index >= start && target.index < start + length;
    if (this.arrays.some((array) => array.storage === storage && holds(array))) return undefined;
    return this.variable(target).set(this.number(value));
  }

  private variable({ kind, index }: Variable): Held {
    const { turn } = this;
    const key = `${kind}${index}`;
    if (kind === "global") return turn.inMemory(key, F64, turn.run, turn.heap + 8 * (RUN_HEADER_CELLS + index));
    if (index >= FIRST_TEMPORARY) return turn.hold(key, F64, f64.of(0));
    const cell = kind === "register" ? TASK_CELLS + index : this.firstCell + index;
    return turn.inMemory(key, F64, turn.kernel.task, turn.heap + 8 * cell);
  }

  private get firstCell(): number {
    return this.plan.taskCells - this.plan.cells;
  }

  private element({ array, index, stride = 1, offset = 0 }: Element): Code {
    const { turn } = this;
    const { locals, task } = turn.kernel;
    const { constants } = turn.kernel.settings;
    if (array.storage === "constant" && constants === 0) return turn.decline();
    const [base, address] =
      array.storage === "constant"
        ? [i32.of(0), constants]
        : array.storage === "global"
          ? [turn.run, turn.heap + 8 * RUN_HEADER_CELLS]
          : [task, turn.heap + 8 * this.firstCell];
    return locals.hold(this.number(index), (at) => [
      turn.require(i32.and(f64.ge(at, f64.of(0)), f64.lt(at, f64.of(Math.floor(array.length / stride))))),
      turn.require(f64.eq(f64.trunc(at), at)),
      f64.load(i32.add(base, i32.mul(i32.wrap(at), i32.of(8 * stride))), address + 8 * (array.start + offset)),
    ]);
  }

  private binary(expression: Extract<Expression, { kind: "binary" }>): Code {
    const { operator, left, right } = expression;
    const [arithmetic, bitwise] = [ARITHMETIC[operator], BITWISE[operator]];
    if (arithmetic) return arithmetic(this.number(left), this.number(right));
    if (bitwise) return f64.fromI32(bitwise(this.int32(left), this.int32(right)));
    if (operator === ">>>") return f64.fromUnsigned(i32.shrUnsigned(this.int32(left), this.int32(right)));
    if (operator === "%") return this.maths.remainder(this.number(left), this.number(right));
    if (operator === "**") return this.maths.call("pow", [this.number(left), this.number(right)]);
    return f64.fromI32(this.test(expression));
  }

  int32(expression: Expression): Code {
    return expression.kind === "constant" ? i32.of(expression.value) : this.maths.int32(this.number(expression));
  }

  private body(handle: Expression, forPosition: boolean, mayBeDead: boolean): Body {
    if (isSelf(handle)) return this.bodies.self;
    if (isPlayer(handle)) return this.bodies.player(forPosition);
    return this.bodies.named(this.number(handle), forPosition, mayBeDead);
  }

  private context(name: Extract<Expression, { kind: "context" }>["name"]): Code {
    const { turn } = this;
    const { now, locals, settings, stream } = turn.kernel;
    switch (name) {
      case "self":
        return this.bodies.selfHandle;
      case "player":
        return this.bodies.playerHandle;
      case "rank":
        return f64.load(turn.run, turn.heap + 8 * RUN_RANK_CELL);
      case "tick": {
        const age = i32.sub(now, i32.load(turn.run, turn.heap + 4 * PatternRun.startTick));
        return f64.fromI32(
          locals.hold(age, (ticks) => i32.and(ticks, i32.xor(i32.shr(ticks, i32.of(31)), i32.of(-1))), I32),
        );
      }
      case "random":
        return settings.shared ? turn.decline() : stream.draw(turn);
      default:
        return f64.of(turn.core.field[name]);
    }
  }
}
