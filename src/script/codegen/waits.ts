import type { Block, Program, Statement } from "../ir.ts";
import { blocksOf, forEachStatement } from "./walk.ts";

/** Which functions and statements of a program can wait, and how each function is reached. */
export class Waits {
  readonly called = new Set<number>();
  /** The functions that start a task, but for the emitter's. */
  readonly launched: Set<number>;
  /** Whether any tail call adds to the depth of calls. */
  hasDeepTailCalls = false;
  /** The most numbers that a call passes or returns. */
  passedCells = 0;
  private readonly waitingFunctions = new Set<number>();
  private readonly known = new Map<Statement, boolean>();

  constructor(program: Program) {
    this.launched = new Set(program.launchable);
    if (program.setup !== undefined) this.called.add(program.setup);
    const callers = program.functions.map((): number[] => []);
    for (const [index, { body, parameters }] of program.functions.entries()) {
      this.passedCells = Math.max(this.passedCells, parameters);
      forEachStatement(body, (statement) => {
        if (statement.kind === "wait") this.waitingFunctions.add(index);
        if (statement.kind === "fork") this.launched.add(statement.callee);
        if (statement.kind === "shoot" && statement.script) this.launched.add(statement.script.callee);
        if (statement.kind === "return") this.passedCells = Math.max(this.passedCells, statement.values.length);
        if (statement.kind !== "call") return;
        if (statement.tail && !statement.shallow) this.hasDeepTailCalls = true;
        this.called.add(statement.callee);
        callers[statement.callee].push(index);
      });
    }
    // A set's iteration includes what is added on the way.
    for (const callee of this.waitingFunctions) for (const caller of callers[callee]) this.waitingFunctions.add(caller);
  }

  inFunction(index: number): boolean {
    return this.waitingFunctions.has(index);
  }

  /** Whether the function can be resumed somewhere inside this statement. */
  inStatement(statement: Statement): boolean {
    if (statement.kind === "wait") return true;
    if (statement.kind === "call") return !statement.tail && this.inFunction(statement.callee);
    const blocks = blocksOf(statement);
    if (blocks.length === 0) return false;
    const waits = this.known.get(statement) ?? blocks.some((block) => this.inBlock(block));
    this.known.set(statement, waits);
    return waits;
  }

  private inBlock(block: Block): boolean {
    return block.some((statement) => this.inStatement(statement));
  }
}
