import type { Core } from "../../engine/core.ts";
import { ALIVE, TRACKED } from "../../engine/kernels/layout.ts";
import { Int } from "../../engine/state/counters.ts";
import type { BatchPlan } from "../codegen/unit.ts";
import type { Statement } from "../ir.ts";
import * as L from "../run/kernels/layout.ts";
import {
  block,
  branch,
  branchIf,
  branchTable,
  type Code,
  call,
  I32,
  i32,
  Locals,
  localAt,
  loop,
  type WasmFunction,
  when,
} from "./encoding.ts";
import { KernelWriter, type WrittenKernel } from "./kernel.ts";
import { StretchWriter } from "./stretch.ts";
import { outlineScript, type Script, suitsPairs } from "./survey.ts";
import type { KernelSettings, Lane } from "./turn.ts";

/** In nodes of the IR. Stretches beyond it are left to JavaScript. */
const LONGEST_KERNEL = 6000;
/** Each nests the code one level deeper. */
const MOST_STRETCHES = 256;

/** After a pair is declined, up to so many tasks go singly before another is tried. */
const MOST_SINGLES = 31;

/** The function `pages(from, to)`, which calls `run` for those of the listed pages, and reports where each stopped. */
function writePages({ store }: Core): WasmFunction {
  const locals = new Locals(2);
  const [from, to, report, page] = [localAt(0), localAt(1), locals.keep(I32), locals.keep(I32)];
  const [done, again] = [Symbol(), Symbol()];
  const end = i32.load(i32.shl(page, i32.of(2)), store.heapWords.byteOffset + 4 * L.PAGE_END);
  const each = loop(
    again,
    branchIf(done, i32.ge(from, to)),
    report.set(i32.add(i32.of(store.list.byteOffset), i32.mul(from, i32.of(4 * L.REPORT_WORDS)))),
    page.set(i32.load(report, 4 * L.REPORT_PAGE)),
    i32.store(report, 4 * L.REPORT_TASK, call(0, i32.add(page, i32.of(L.PAGE_RECORDS)), end, report)),
    from.set(i32.add(from, i32.of(1))),
    branch(again),
  );
  return { name: "pages", parameters: 2, locals, body: [block(done, each), i32.of(0)] };
}

/** Writes `run(task, end, report)`: a `TaskLoop` for some batches, which also stops at a task that it declines. */
export class TaskKernelWriter extends KernelWriter {
  readonly task = localAt(0);
  readonly report = localAt(2);
  private readonly end = localAt(1);
  private readonly dueInAll = this.locals.keep(I32);
  private readonly dueInAny = this.locals.keep(I32);
  private readonly holeCells = this.locals.keep(I32);
  private readonly nextTrace = this.locals.keep(I32);
  private readonly slotsEnd = this.locals.keep(I32);
  private readonly second = { id: this.locals.keep(I32), own: this.locals.keep(I32) };
  private readonly singlesLeft = this.locals.keep(I32);
  private readonly singlesAfterDecline = this.locals.keep(I32);
  private size = 0;
  private readonly nextTask = Symbol();
  private readonly heap = this.settings.core.store.heapWords.byteOffset;

  constructor(settings: KernelSettings) {
    super(settings, 3);
  }

  /** Whether what has been written leaves no room for another batch. */
  get isFull(): boolean {
    return this.size >= LONGEST_KERNEL;
  }

  write(plans: readonly BatchPlan[]): WrittenKernel {
    const { task, end, report, id, declined } = this;
    const { shared, core } = this.settings;
    const reported = [
      [L.REPORT_DUE_IN_ALL, this.dueInAll],
      [L.REPORT_DUE_IN_ANY, this.dueInAny],
      [L.REPORT_HOLE_CELLS, this.holeCells],
    ] as const;
    const findBody = id.set(i32.shl(this.field(L.TASK_BODY), i32.of(2)));
    const work = [
      [task, end].map((each) => each.set(i32.shl(each, i32.of(2)))),
      this.slotsEnd.set(i32.shl(i32.load(i32.of(0), core.store.ints.byteOffset + 4 * Int.end), i32.of(2))),
      shared ? this.nextTrace.set(i32.load(report, 4 * L.REPORT_TRACES)) : [],
      reported.map(([index, local]) => local.set(i32.load(report, 4 * index))),
      block(declined, loop(this.nextTask, branchIf(declined, i32.ge(task, end)), findBody, this.dispatch(plans))),
      reported.map(([index, local]) => i32.store(report, 4 * index, local)),
      // No body whose tasks outlast its end has a batch, so it is enough to say that some other task has run.
      when(this.dueTick, i32.store(report, 4 * L.REPORT_SELF, i32.of(0))),
    ];
    return this.finish(work, i32.shr(task, i32.of(2)), ...(shared ? [writePages(core)] : []));
  }

  private dispatch(plans: readonly BatchPlan[]): Code {
    const firstPoint = Math.min(...plans.map((plan) => plan.firstPoint));
    const points = Math.max(...plans.map((plan) => plan.firstPoint + plan.points)) - firstPoint;
    const labels = Array(points).fill(this.declined);
    const cases: { label: symbol; code: Code }[] = [];
    for (const script of plans.map(outlineScript)) {
      for (const [point, path] of script.paths.entries()) {
        const code = cases.length < MOST_STRETCHES && this.takeTurn(script, path);
        if (!code) continue;
        const label = Symbol();
        cases.push({ label, code });
        labels[script.plan.firstPoint + point - firstPoint] = label;
      }
    }
    const jump = branchTable(i32.sub(this.field(L.TASK_POINT), i32.of(firstPoint)), labels, this.declined);
    return cases.reduce((inner, { label, code }) => [block(label, inner), code], jump);
  }

  private takeTurn(script: Script, path: readonly Statement[]): Code | undefined {
    const { id, holeCells, declined } = this;
    const { taskCells } = script.plan;
    const loop = path.findLast((statement) => statement.kind === "loop");
    const single = this.stretch(script, path, [this], declined);
    if (!single) return undefined;
    return [
      when(i32.isZero(id), [holeCells.set(i32.add(holeCells, i32.of(taskCells))), this.advance(taskCells)]),
      this.findSlot(),
      loop && suitsPairs(loop) ? this.tryPair(script, path) : [],
      single,
    ];
  }

  /**
   * Neighbours from one ring nearly always take the same branches. A turn is a long chain of arithmetic that waits on
   * itself, so two in one vector take little longer than one.
   */
  private tryPair(script: Script, path: readonly Statement[]): Code {
    const { task, own, meta, second, singlesLeft, singlesAfterDecline } = this;
    const { store } = this.settings.core;
    const lane = { ...second, task: i32.add(task, i32.of(8 * script.plan.taskCells)) };
    const [unlike, declined] = [Symbol(), Symbol()];
    const pair = this.stretch(script, path, [this, lane], declined, singlesAfterDecline.set(i32.of(0)));
    if (!pair) return [];
    const differs = (offset: number): Code => i32.xor(this.field(offset), this.field(offset, lane));
    const body = this.field(L.TASK_BODY, lane);
    return block(
      unlike,
      when(singlesLeft, [singlesLeft.set(i32.sub(singlesLeft, i32.of(1))), branch(unlike)]),
      branchIf(unlike, i32.ge(lane.task, this.end)),
      branchIf(unlike, i32.or(differs(L.TASK_POINT), differs(L.TASK_RUN))),
      second.id.set(i32.shl(body, i32.of(2))),
      second.own.set(this.field(L.TASK_LINK, lane)),
      branchIf(unlike, i32.or(i32.ge(second.own, this.slotsEnd), i32.eq(second.own, own))),
      // A hole fails here too, since no live body has the id 0.
      branchIf(unlike, i32.ne(i32.load(second.own, store.id.byteOffset), body)),
      branchIf(unlike, i32.ne(i32.load(second.own, store.meta.byteOffset), meta)),
      block(declined, pair),
      singlesLeft.set(singlesAfterDecline),
      singlesAfterDecline.set(
        i32.and(i32.or(i32.shl(singlesAfterDecline, i32.of(1)), i32.of(1)), i32.of(MOST_SINGLES)),
      ),
    );
  }

  /** Takes the turns of these tasks, does `then`, and goes on to the next. Gives nothing if it would always decline. */
  private stretch(
    script: Script,
    path: readonly Statement[],
    lanes: readonly Lane[],
    declined: symbol,
    then: Code = [],
  ): Code | undefined {
    const { dueTick, trace, nextTrace } = this;
    const { shared } = this.settings;
    const writer = new StretchWriter(this, script, lanes, declined);
    const turn = this.size < LONGEST_KERNEL ? writer.write(path) : undefined;
    this.size += writer.size;
    if (!turn) return undefined;
    const siblingsOf = (lane: Lane): Code =>
      i32.or(this.field(L.TASK_NEXT_SIBLING, lane), this.field(L.TASK_PREVIOUS_SIBLING, lane));
    return [
      shared ? [lanes.map((lane) => branchIf(declined, siblingsOf(lane))), trace.set(i32.of(0))] : [],
      turn,
      shared ? lanes.map(() => [i32.store(nextTrace, 0, trace), nextTrace.set(i32.add(nextTrace, i32.of(4)))]) : [],
      lanes.map(({ task }) => i32.store(task, this.heap + 4 * L.TASK_DUE_TICK, dueTick)),
      this.dueInAll.set(i32.and(this.dueInAll, dueTick)),
      this.dueInAny.set(i32.or(this.dueInAny, dueTick)),
      then,
      this.advance(lanes.length * script.plan.taskCells),
    ];
  }

  private advance(cells: number): Code {
    return [this.task.set(i32.add(this.task, i32.of(8 * cells))), branch(this.nextTask)];
  }

  /** Ids are in no order, so looking one up would wait on memory. Bodies seldom move, so the last slot is tried first. */
  private findSlot(): Code {
    const { id, own, meta, task } = this;
    const { store } = this.settings.core;
    const [found, moved] = [Symbol(), Symbol()];
    const loadMeta = meta.set(i32.load(own, store.meta.byteOffset));
    const isLive = i32.eq(i32.and(meta, i32.of(ALIVE | TRACKED)), i32.of(ALIVE | TRACKED));
    const tryLast = block(
      moved,
      own.set(this.field(L.TASK_LINK)),
      branchIf(moved, i32.ge(own, this.slotsEnd)),
      branchIf(moved, i32.ne(i32.load(own, store.id.byteOffset), i32.shr(id, i32.of(2)))),
      loadMeta,
      branchIf(found, isLive),
    );
    return block(
      found,
      tryLast,
      own.set(i32.shl(i32.load(id, store.slotOfId.byteOffset), i32.of(2))),
      i32.store(task, this.heap + 4 * L.TASK_LINK, own),
      loadMeta,
      branchIf(this.declined, i32.isZero(isLive)),
    );
  }

  private field(offset: number, { task }: Pick<Lane, "task"> = this): Code {
    return i32.load(task, this.heap + 4 * offset);
  }
}
