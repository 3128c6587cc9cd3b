/** Decides which scripts get a batch. A batch holds the code and the variables of every generator that it can enter. */
import { MAX_CALL_DEPTH } from "../../engine/limits.ts";
import type { Expression, Program, Site, Statement } from "../ir.ts";
import { FRAME_HEADER_CELLS, MOST_TASK_CELLS, TASK_CELLS } from "../run/records.ts";
import type { Waits } from "./waits.ts";
import { forEachStatement, inputsOf, type Of, operandsOf } from "./walk.ts";

/** Sizes count nodes of the IR. Engines do not optimise a function that is much longer than this. */
const LONGEST_BATCH = 2500;
const LONGEST_INLINED_HELPER = 160;
const DEEPEST_INLINED_HELPER = 4;
const EFFECT_SIZE = 10;
/** Scripts may share a long generator, so together their batches may be only so many times as long as the program. */
const MOST_GROWTH = 4;
const CHEAP_STATEMENTS = new Set<Statement["kind"]>(["set", "if", "block", "break", "continue", "return"]);

type Call = Of<"call">;

/** What a generator takes, with everything that it calls. */
export interface Extent {
  readonly size: number;
  readonly waits: number;
  readonly cells: number;
}

export interface Obstacle {
  readonly site: Site;
  readonly reason: string;
}

interface Outline {
  readonly size: number;
  readonly waits: number;
  readonly calls: readonly Call[];
  /** Whether it fires or starts a task, which takes far longer than a call. */
  readonly fires: boolean;
}

const sizeOf = (expression: Expression): number => operandsOf(expression).reduce((sum, each) => sum + sizeOf(each), 1);

function outlineOf(body: readonly Statement[]): Outline {
  const outline = { size: 0, waits: 0, calls: [] as Call[], fires: false };
  forEachStatement(body, (statement) => {
    outline.size += CHEAP_STATEMENTS.has(statement.kind) ? 1 : EFFECT_SIZE;
    for (const input of inputsOf(statement)) outline.size += sizeOf(input);
    if (statement.kind === "wait") outline.waits++;
    if (statement.kind === "call") outline.calls.push(statement);
    if (statement.kind === "shoot" || statement.kind === "fork") outline.fires = true;
  });
  return outline;
}

export const sizeOfBlock = (body: readonly Statement[]): number => outlineOf(body).size;

const RECURSIVE =
  "this yield* leads back to itself, so its depth has no fixed bound. Use a loop in place of the recursion.";
const TOO_LONG = "it is too long, with the generators that it calls. Move work that never waits into plain functions.";
const TOO_MANY = "this pattern has too many long scripts to give each a loop of its own. Share one, with arguments.";

export class BatchPlanner {
  private readonly outlines: readonly Outline[];
  private readonly extents = new Map<number, Extent | Obstacle>();
  private readonly helperSizes = new Map<number, number>();
  private readonly entered = new Set<number>();
  private sizeLeft: number;

  constructor(
    private readonly program: Program,
    private readonly waits: Waits,
    /** The cells of a routine's frame, with its header. */
    private readonly frameCells: (index: number) => number,
  ) {
    this.outlines = program.functions.map(({ body }) => outlineOf(body));
    this.sizeLeft = this.outlines.reduce((sum, { size }) => sum + MOST_GROWTH * size, 16 * LONGEST_BATCH);
  }

  /** Call it once for each function that starts tasks. */
  plan(index: number): Extent | Obstacle {
    const extent = this.extentOf(index);
    if ("reason" in extent) return extent;
    const { site } = this.program.functions[index];
    const mostCells = MOST_TASK_CELLS - TASK_CELLS - this.program.registers;
    if (extent.cells > mostCells) {
      const reason = `it keeps ${extent.cells} numbers, and a batch has room for ${mostCells}. Make its arrays shorter, or move those that never change to the top of the file.`;
      return { site, reason };
    }
    if (extent.size > this.sizeLeft) return { site, reason: TOO_MANY };
    this.sizeLeft -= extent.size;
    return extent;
  }

  /** Whether a generator may end by a tail call of a generator. */
  handsOver(index: number): boolean {
    return this.outlines[index].calls.some(({ callee, tail }) => tail && this.waits.inFunction(callee));
  }

  /** Whether a function that never waits is written out at each call. */
  inlines(index: number): boolean {
    return this.helperSize(index, 0) <= LONGEST_INLINED_HELPER;
  }

  /** The size with its own helpers, or infinity. The answer for each function is settled when it is first asked. */
  private helperSize(index: number, nesting: number): number {
    const known = this.helperSizes.get(index);
    if (known !== undefined) return known;
    const { size, calls, fires } = this.outlines[index];
    this.helperSizes.set(index, Infinity);
    if (fires || nesting >= DEEPEST_INLINED_HELPER || this.program.functions[index].arrayCells > 0) return Infinity;
    const total = calls.reduce((sum, { callee }) => sum + this.helperSize(callee, nesting + 1), size);
    this.helperSizes.set(index, total);
    return total;
  }

  private extentOf(index: number): Extent | Obstacle {
    let extent = this.extents.get(index);
    if (!extent) {
      this.entered.add(index);
      extent = this.measure(index);
      this.entered.delete(index);
      this.extents.set(index, extent);
    }
    return extent;
  }

  /** The generators that one hands over to, by tail calls, take its place: each is written once, over the same cells. */
  private measure(first: number): Extent | Obstacle {
    const tooLong = { site: this.program.functions[first].site, reason: TOO_LONG };
    const total = { size: 0, waits: 0, cells: 0 };
    const group = new Set([first]);
    for (const index of group) {
      const { size, waits, calls } = this.outlines[index];
      const ownCells = this.frameCells(index) - FRAME_HEADER_CELLS;
      total.size += size;
      total.waits += waits;
      total.cells = Math.max(total.cells, ownCells);
      for (const { callee, tail, site } of calls) {
        if (!this.waits.inFunction(callee)) {
          if (this.inlines(callee)) total.size += this.helperSize(callee, 0);
        } else if (tail) {
          group.add(callee);
        } else {
          if (this.entered.has(callee)) return { site, reason: RECURSIVE };
          const inner = this.entered.size < MAX_CALL_DEPTH ? this.extentOf(callee) : tooLong;
          if ("reason" in inner) return inner;
          total.size += inner.size;
          total.waits += inner.waits;
          total.cells = Math.max(total.cells, ownCells + inner.cells);
        }
      }
      if (total.size > LONGEST_BATCH) return tooLong;
    }
    return total;
  }
}
