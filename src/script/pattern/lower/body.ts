/** One function while it is being lowered: where statements go, its locals, and its errors. */
import type * as Js from "acorn";
import { type Place, SourceError } from "../../../engine/errors.ts";
import type { Block, Expression, Site, Statement, Variable } from "../../ir.ts";
import { isSettled, isTrivial, ONE } from "../code.ts";
import type { Compilation, Slot, Version } from "../compilation.ts";
import { MAX_COPY_SIZE, MAX_SHAPE_DEPTH, MAX_STRINGS, MAX_VALUE_SIZE } from "../limits.ts";
import { describe, type Shape, type Value } from "../shapes.ts";
import { type Binding, type Module, quote } from "../source/model.ts";
import { cellsOf, codeOf } from "../values.ts";
import type { Note } from "./capture-check.ts";

/** The four ways to lower a node. They are handed in, so that the files that call each other import no cycle. */
export interface Lowerings {
  operand(body: Body, node: Js.AnyNode): Value;
  test(body: Body, node: Js.AnyNode): Expression;
  effect(body: Body, node: Js.AnyNode): void;
  statement(body: Body, node: Js.AnyNode): void;
  /** Lowers a version of one of the pattern's functions. */
  version(compilation: Compilation, version: Version): void;
}

/** A statement that `break` or `continue` can leave. */
export interface JumpTarget {
  readonly names: readonly string[];
  /** Only loops and switches take a `break` with no label. */
  readonly kind: "loop" | "bullets" | "switch" | "label";
  readonly exit: number;
  readonly next?: number;
}

/** What `?.` does when it meets nothing: it leaves the block around the whole chain. */
export interface Chain {
  readonly label: number;
  /** Whether a handle is tested at run time. */
  guarded: boolean;
  /** Whether it met a value that is always undefined. */
  cut: boolean;
}

/** A value that is there only when `present` is true. */
export interface Optional {
  readonly present: Expression;
  readonly value: Value;
}

/** Thrown to give up on a statement or a branch that needs a shape that is not known yet. */
const NOT_YET = Symbol("a shape is not known yet");

const HOW_TO_GET_A_NUMBER: Partial<Record<Shape["kind"], string>> = {
  boolean: "Choose with ?:, as in flag ? 1 : 0.",
  function: "Call it, with ( ).",
  builtin: "Call it, with ( ).",
};

export class Body {
  readonly slots = new Map<Binding, Slot>();
  readonly jumps: JumpTarget[] = [];
  /** The `next` labels that a `continue` goes to. */
  readonly continued = new Set<number>();
  readonly chains = new Map<Js.Node, Chain>();
  /** For the expressions that `optional` is lowering: the test that each is not undefined. */
  readonly presence = new Map<Js.Node, Expression>();
  readonly notes = new Map<Statement, Note>();
  block: Statement[] = [];
  locals = 0;
  arrayCells = 0;
  labels = 0;
  /** Something was given up on, so this attempt serves only to find shapes. */
  incomplete = false;
  /** Whether a `return` has been lowered. */
  returns = false;
  /** In top-level code, the `order` of the latest module-level declaration. */
  progress = 0;

  constructor(
    readonly compilation: Compilation,
    readonly version: Version,
    public module: Module,
    /** The node being lowered, which errors name unless they know better. */
    public node: Js.Node,
    readonly lowerings: Lowerings,
  ) {}

  /** Lowers an expression that may name a writable array or object. */
  operand(node: Js.AnyNode): Value {
    const outer = this.enter(node);
    const value = this.lowerings.operand(this, node);
    this.leave(outer);
    return value;
  }

  value(node: Js.AnyNode): Value {
    return this.copyable(this.operand(node), node);
  }

  /** Lowers an operand whose user tests for undefined: an unset `let`, a missing key, or a call that returns nothing. */
  optional(node: Js.AnyNode): Optional {
    this.presence.set(node, ONE);
    const value = this.operand(node);
    const present = this.presence.get(node) ?? ONE;
    this.presence.delete(node);
    return { present, value };
  }

  /** Lowers an expression to something that is 0 or NaN exactly when it is falsy. */
  test(node: Js.AnyNode): Expression {
    const outer = this.enter(node);
    const test = this.lowerings.test(this, node);
    this.leave(outer);
    return test;
  }

  /** Lowers an expression whose value is not used. */
  effect(node: Js.AnyNode): void {
    const outer = this.enter(node);
    this.lowerings.effect(this, node);
    this.leave(outer);
  }

  statement(node: Js.AnyNode): void {
    const outer = this.enter(node);
    this.tentatively(() => this.lowerings.statement(this, node));
    this.leave(outer);
  }

  private enter(node: Js.Node): Js.Node {
    const outer = this.node;
    this.node = node;
    this.compilation.depth++;
    this.charge(1);
    return outer;
  }

  private leave(outer: Js.Node): void {
    this.node = outer;
    this.compilation.depth--;
  }

  /** Gives up, until a later attempt. */
  postpone(): never {
    this.incomplete = true;
    throw NOT_YET;
  }

  /** Returns undefined if `lower` gave up. */
  tentatively<T>(lower: () => T): T | undefined {
    const { block, node } = this;
    const [depth, jumps] = [this.compilation.depth, this.jumps.length];
    try {
      return lower();
    } catch (error) {
      if (error !== NOT_YET) throw error;
      this.block = block;
      this.node = node;
      this.compilation.depth = depth;
      this.jumps.length = jumps;
      return undefined;
    }
  }

  place(node: Js.Node = this.node): Place {
    return this.module.locate(node.start);
  }

  site(node: Js.Node = this.node): Site {
    return this.compilation.site(this.module, node);
  }

  error(problem: string, where: Js.Node | Place = this.node): SourceError {
    const place = "file" in where ? where : this.place(where);
    const { calledAt, args } = this.version;
    const elsewhere = calledAt && args.length > 0 && (calledAt.file !== place.file || calledAt.line !== place.line);
    return new SourceError(place, elsewhere ? `${problem} (As called at ${calledAt.file}:${calledAt.line}.)` : problem);
  }

  /** An error that interpreting would not mend. Any other only says why the code is not compiled. */
  mistake(problem: string, where?: Js.Node | Place): SourceError {
    const error = this.error(problem, where);
    this.compilation.mistakes.add(error);
    return error;
  }

  /** An error for a value of the wrong shape. `wanted` reads like "angle must be a number". */
  wrongShape(value: Value, wanted: string, fix: string, where?: Js.Node | Place): SourceError {
    return this.error(
      `${wanted}, but this is ${describe(value.shape)}${value.why ? `: ${value.why}` : `. ${fix}`}`,
      where,
    );
  }

  /** The one cell of a value that must have this scalar shape. */
  expect(value: Value, shape: Shape, what: string, where?: Js.Node | Place): Expression {
    if (value.shape === shape) return codeOf(value);
    const fix = (shape.kind === "number" && HOW_TO_GET_A_NUMBER[value.shape.kind]) || `Give ${describe(shape)}.`;
    throw this.wrongShape(value, `${what} must be ${describe(shape)}`, fix, where);
  }

  copyable(value: Value, node: Js.Node): Value {
    if (!value.writable) return value;
    const { name, writtenAt } = value.writable;
    const problem = `${quote(name)} is written on line ${writtenAt?.line}, so it cannot be passed, copied or returned.`;
    throw this.error(`${problem} Use its parts by name; declare it at the top of the module to share it.`, node);
  }

  charge(work: number): void {
    this.compilation.workLeft -= work;
    if (this.compilation.workLeft >= 0) return;
    throw this.error(
      "the pattern passes the limit on compiled size. Copy fewer large arrays, and call functions with fewer shapes.",
    );
  }

  stringId(text: string): number {
    const id = this.compilation.stringId(text);
    if (id < MAX_STRINGS) return id;
    throw this.error(`the pattern passes the limit of ${MAX_STRINGS} different strings. Use numbers for some.`);
  }

  checkLimits(shape: Shape): Shape {
    if (shape.size > MAX_VALUE_SIZE || (shape.kind === "array" && shape.length > MAX_VALUE_SIZE)) {
      throw this.error(`this holds more than the limit of ${MAX_VALUE_SIZE} values. Make it smaller.`);
    }
    if (shape.depth > MAX_SHAPE_DEPTH) {
      const problem = `this value's shape is nested past the limit of ${MAX_SHAPE_DEPTH} deep.`;
      throw this.error(`${problem} Recursion must pass the same shapes each time, so wrap nothing further in it.`);
    }
    return shape;
  }

  /** The cells of a value that is about to be copied one by one. */
  cells(value: Value): readonly Expression[] {
    this.checkCopy(value.shape.size);
    return cellsOf(value);
  }

  checkCopy(size: number): void {
    if (size > MAX_COPY_SIZE) {
      const problem = `this copies ${size} values, over the limit of ${MAX_COPY_SIZE}.`;
      throw this.error(`${problem} Keep a large array in a const at the top of the module, and index it by name.`);
    }
    this.charge(size);
  }

  emit(statement: Statement): void {
    this.block.push(statement);
  }

  emitAll(block: Block): void {
    for (const statement of block) this.block.push(statement);
  }

  /** Runs `lower` with a block of its own to emit into. */
  collect<T>(lower: () => T): [Statement[], T] {
    const outer = this.block;
    const inner: Statement[] = [];
    this.block = inner;
    const result = lower();
    this.block = outer;
    return [inner, result];
  }

  /** Emits `if (test) { … }`. */
  when(test: Expression, lower: () => void): void {
    if (test.kind !== "constant") this.emit({ kind: "if", test, yes: this.collect(lower)[0], no: [] });
    else if (test.value) lower();
  }

  fail(message: string, show?: "number" | "string", value?: Expression): void {
    this.emit({ kind: "fail", message, values: show && value ? [{ show, value }] : [], site: this.site() });
  }

  local(): Variable {
    return { kind: "local", index: this.locals++ };
  }

  /** Fresh locals for a value of this shape. */
  localsFor(shape: Shape): { shape: Shape; cells: Variable[] } {
    this.checkCopy(shape.size);
    return { shape, cells: Array.from({ length: shape.size }, () => this.local()) };
  }

  /** Evaluates `code` now, unless that makes no difference. */
  pinCode(code: Expression): Expression {
    if (isSettled(code)) return code;
    const target = this.local();
    this.emit({ kind: "set", target, value: code });
    return target;
  }

  /** The same value, safe from whatever is emitted next, and cheap to use any number of times. */
  pin(value: Value): Value {
    if (value.writable || ("at" in value && !value.at.changes)) return value;
    this.charge(value.shape.size >> 4);
    if ("cells" in value && value.cells.every(isSettled)) return value;
    const { shape, origins } = value;
    return { shape, origins, cells: this.cells(value).map((cell) => this.pinCode(cell)) };
  }

  /** Evaluates an unused value, since that may fail. */
  discard(value: Value): void {
    if ("cells" in value) for (const cell of value.cells) if (!isTrivial(cell)) this.pinCode(cell);
  }

  /** Lowers operands from left to right. Earlier ones are pinned only if a later one emits statements. */
  inOrder<T>(items: readonly T[], lower: (item: T, position: number) => Value): Value[] {
    const values: Value[] = [];
    let pinned = 0;
    for (const item of items) {
      const [block, value] = this.collect(() => lower(item, values.length));
      if (block.length > 0) for (; pinned < values.length; pinned++) values[pinned] = this.pin(values[pinned]);
      this.emitAll(block);
      values.push(value);
    }
    return values;
  }

  /** Lowers one more operand after `earlier`. */
  after(earlier: Value, lower: () => Value): [Value, Value] {
    const [block, later] = this.collect(lower);
    const kept = block.length > 0 ? this.pin(earlier) : earlier;
    this.emitAll(block);
    return [kept, later];
  }
}
