/** The IR's expressions and variables as WebAssembly. It mirrors codegen/expressions.ts. */
import { FLOAT32_OVERFLOW } from "../../engine/bullets/values.ts";
import { FIRST_TEMPORARY, type FlatScript } from "../codegen/flatten.ts";
import { isPlayer, isSelf } from "../codegen/walk.ts";
import type { ArrayRef, BinaryOperator, Element, Expression, Variable } from "../ir.ts";
import { PatternRun, RUN_HEADER_CELLS, RUN_RANK_CELL, TASK_CELLS } from "../run/records.ts";
import { Bodies, type Body } from "./bodies.ts";
import { type Code, call, f64x2, i32 } from "./encoding.ts";
import { Maths } from "./maths.ts";
import type { Held, Turn } from "./turn.ts";

type Operators<Name> = Partial<Record<BinaryOperator, Name>>;
const ARITHMETIC: Operators<"add" | "sub" | "mul" | "div"> = { "+": "add", "-": "sub", "*": "mul", "/": "div" };
const BITWISE: Operators<typeof i32.and> = { "&": i32.and, "|": i32.or, "^": i32.xor, "<<": i32.shl, ">>": i32.shr };
const COMPARISONS: Operators<"lt" | "le" | "gt" | "ge" | "eq" | "ne"> = {
  "<": "lt",
  "<=": "le",
  ">": "gt",
  ">=": "ge",
  "===": "eq",
  "!==": "ne",
};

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
    const callOut = (name: string, args: readonly Code[]): Code => {
      const [a, b = turn.real.of(0), c = turn.real.of(0)] = args;
      return turn.inCompany ? turn.decline() : call(turn.kernel.importOf(name), a, b, c);
    };
    this.maths = new Maths(turn.real, callOut);
    this.bodies = new Bodies(turn, this.maths);
  }

  number(expression: Expression): Code {
    const { real } = this.turn;
    this.written++;
    switch (expression.kind) {
      case "constant":
        return real.of(expression.value);
      case "local":
      case "global":
      case "register":
        return this.variable(expression).value;
      case "element":
        return this.element(expression);
      case "unary":
        if (expression.operator === "!") return real.fromI32(this.test(expression));
        if (expression.operator === "-") return real.neg(this.number(expression.operand));
        return real.fromI32(i32.xor(this.int32(expression.operand), i32.of(-1)));
      case "binary":
        return this.binary(expression);
      case "select":
        return real.choose(this.test(expression.test), this.number(expression.yes), this.number(expression.no));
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
    const { real } = this.turn;
    if (expression.kind === "unary" && expression.operator === "!") return i32.isZero(this.test(expression.operand));
    const compare = expression.kind === "binary" && COMPARISONS[expression.operator];
    if (compare) return real[compare](this.number(expression.left), this.number(expression.right));
    return real.gt(real.abs(this.number(expression)), real.of(0));
  }

  /** For a pair: all ones in the lane of each task for which the expression is true. */
  mask(expression: Expression): Code {
    const { real } = this.turn;
    const compare = expression.kind === "binary" && COMPARISONS[expression.operator];
    if (compare) return f64x2[compare](this.number(expression.left), this.number(expression.right));
    return f64x2.gt(real.abs(this.number(expression)), real.of(0));
  }

  count(value: Expression): Code {
    const { real } = this.turn;
    return real.hold(this.number(value), (amount) => [
      this.turn.require(real.lt(real.abs(amount), real.of(FLOAT32_OVERFLOW))),
      real.choose(real.lt(amount, real.of(1)), real.of(0), real.floor(amount)),
    ]);
  }

  /** Gives nothing if a kernel cannot set it. */
  assign(target: Variable | Element, value: Expression): Code | undefined {
    if (target.kind === "element" || (target.kind === "global" && this.turn.inCompany)) return undefined;
    const storage = target.kind === "local" ? "frame" : target.kind;
    const holds = ({ start, length }: ArrayRef): boolean => target.index >= start && target.index < start + length;
    if (this.arrays.some((array) => array.storage === storage && holds(array))) return undefined;
    return this.turn.change(this.variable(target), this.number(value));
  }

  private variable({ kind, index }: Variable): Held {
    const { real } = this.turn;
    const { turn } = this;
    const key = `${kind}${index}`;
    if (kind === "global")
      return turn.inMemory(key, real.wide, () => turn.run, turn.heap + 8 * (RUN_HEADER_CELLS + index));
    if (index >= FIRST_TEMPORARY) return turn.hold(key, real.wide.type, real.of(0));
    const cell = kind === "register" ? TASK_CELLS + index : this.firstCell + index;
    return turn.inMemory(key, real.wide, ({ task }) => task, turn.heap + 8 * cell);
  }

  private get firstCell(): number {
    return this.plan.taskCells - this.plan.cells;
  }

  private element({ array, index, stride = 1, offset = 0 }: Element): Code {
    const { real } = this.turn;
    const { turn } = this;
    const { constants } = turn.kernel.settings;
    if (array.storage === "constant" && constants === 0) return turn.decline();
    const [bases, address] =
      array.storage === "constant"
        ? [turn.lanes.map(() => i32.of(0)), constants]
        : array.storage === "global"
          ? [turn.lanes.map(() => turn.run), turn.heap + 8 * RUN_HEADER_CELLS]
          : [turn.lanes.map(({ task }) => task), turn.heap + 8 * this.firstCell];
    return real.hold(this.number(index), (at) => [
      turn.require(i32.and(real.ge(at, real.of(0)), real.lt(at, real.of(Math.floor(array.length / stride))))),
      turn.require(real.eq(real.trunc(at), at)),
      real.holdInteger(i32.mul(real.wrap(at), i32.of(8 * stride)), (bytes) =>
        real.wide.gather(
          bases.map((base) => i32.add(base, bytes)),
          address + 8 * (array.start + offset),
        ),
      ),
    ]);
  }

  private binary(expression: Extract<Expression, { kind: "binary" }>): Code {
    const { real } = this.turn;
    const { operator, left, right } = expression;
    const [arithmetic, bitwise] = [ARITHMETIC[operator], BITWISE[operator]];
    if (arithmetic) return real[arithmetic](this.number(left), this.number(right));
    if (bitwise) return real.fromI32(bitwise(this.int32(left), this.int32(right)));
    if (operator === ">>>") return real.fromUnsigned(i32.shrUnsigned(this.int32(left), this.int32(right)));
    if (operator === "%") return this.maths.remainder(this.number(left), this.number(right));
    if (operator === "**") return this.maths.call("pow", [this.number(left), this.number(right)]);
    return real.fromI32(this.test(expression));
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
    const { real } = this.turn;
    const { turn } = this;
    const { now } = turn.kernel;
    switch (name) {
      case "self":
        return this.bodies.selfHandle;
      case "player":
        return this.bodies.playerHandle;
      case "rank":
        return real.load(turn.run, turn.heap + 8 * RUN_RANK_CELL);
      case "tick": {
        const age = i32.sub(now, i32.load(turn.run, turn.heap + 4 * PatternRun.startTick));
        return real.fromI32(
          real.holdInteger(age, (ticks) => i32.and(ticks, i32.xor(i32.shr(ticks, i32.of(31)), i32.of(-1)))),
        );
      }
      case "random":
        return turn.draw();
      default:
        return real.of(turn.core.field[name]);
    }
  }
}
