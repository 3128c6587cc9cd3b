/** Writes a kernel: a `TaskLoop` in WebAssembly for some of a program's batches, with one world's addresses in it. */
import type { Core } from "../../engine/core.ts";
import { ALIVE } from "../../engine/kernels/layout.ts";
import { Int } from "../../engine/state/counters.ts";
import type { BatchPlan } from "../codegen/unit.ts";
import { blocksOf, forEachExpression, forEachStatement } from "../codegen/walk.ts";
import type { ArrayRef, Block, Statement } from "../ir.ts";
import * as L from "../run/kernels/layout.ts";
import { Current, Task } from "../run/records.ts";
import type { Spend } from "../run/sharing.ts";
import {
  block,
  branch,
  branchIf,
  branchTable,
  type Code,
  call,
  DROP,
  encodeModule,
  f64,
  I32,
  i32,
  type Local,
  Locals,
  localAt,
  loop,
  type WasmFunction,
  when,
} from "./encoding.ts";
import { Stream } from "./stream.ts";
import { type Script, StretchWriter } from "./stretch.ts";
import type { Kernel, KernelSettings } from "./turn.ts";

/** In nodes of the IR. Stretches beyond it are left to JavaScript. */
const LONGEST_KERNEL = 12_000;
/** The import that adds to the profile. It takes a site and its steps. */
export const TALLY = "tally";

function scriptOf(plan: BatchPlan): Script {
  const script = { plan, arrays: [] as ArrayRef[], points: new Map<Statement, number>(), paths: [[]] as Statement[][] };
  const findWaits = (statements: Block, path: readonly Statement[]): void => {
    for (const statement of statements) {
      if (statement.kind === "wait")
        script.points.set(statement, plan.firstPoint + script.paths.push([...path, statement]) - 1);
      for (const inner of blocksOf(statement)) findWaits(inner, [...path, statement]);
    }
  };
  findWaits(plan.body, []);
  forEachStatement(plan.body, (statement) =>
    forEachExpression(statement, (each) => each.kind === "element" && script.arrays.push(each.array)),
  );
  return script;
}

/** The function `turns(task, end, report)`: a `TaskLoop` that also stops at a task that it declines. */
class TurnsWriter implements Kernel {
  readonly locals = new Locals(3);
  readonly task = localAt(0);
  readonly report = localAt(2);
  readonly id = this.locals.keep(I32);
  readonly own = this.locals.keep(I32);
  readonly meta = this.locals.keep(I32);
  readonly now = this.locals.keep(I32);
  readonly stepsLeft = this.locals.keep(I32);
  readonly trace = this.locals.keep(I32);
  readonly declined = Symbol();
  readonly imports: string[] = [];
  readonly spends: Spend[] = [];
  readonly stream: Stream;
  private readonly end = localAt(1);
  private readonly dueTick = this.locals.keep(I32);
  private readonly dueInAll = this.locals.keep(I32);
  private readonly dueInAny = this.locals.keep(I32);
  private readonly holeCells = this.locals.keep(I32);
  private readonly nextTrace = this.locals.keep(I32);
  private readonly nextTask = Symbol();
  private readonly tallies = new Map<number, Local>();
  private readonly heap: number;

  constructor(readonly settings: KernelSettings) {
    this.stream = new Stream(settings.core, this.locals);
    this.heap = settings.core.store.heapWords.byteOffset;
  }

  importOf(name: string): number {
    return this.imports.includes(name) ? this.imports.indexOf(name) : this.imports.push(name) - 1;
  }

  tallyOf(site: number): Local | undefined {
    if (this.settings.profiling && !this.tallies.has(site)) this.tallies.set(site, this.locals.keep(I32));
    return this.tallies.get(site);
  }

  write(plans: readonly BatchPlan[]): WasmFunction {
    const { task, end, report, id, declined } = this;
    const dispatch = this.dispatch(plans);
    const reported = [
      [Current.stepsLeft, this.stepsLeft],
      [Current.dueInAll, this.dueInAll],
      [Current.dueInAny, this.dueInAny],
      [Current.holeCells, this.holeCells],
    ] as const;
    const tally = (site: number, steps: Local): Code =>
      call(this.importOf(TALLY), f64.of(site), f64.fromI32(steps), f64.of(0));
    const body = [
      [task, end].map((each) => each.set(i32.shl(each, i32.of(2)))),
      this.now.set(i32.load(i32.of(0), this.settings.core.store.ints.byteOffset + 4 * Int.tick)),
      this.settings.shared ? this.nextTrace.set(i32.load(report, 4 * L.REPORT_TRACES)) : this.stream.open,
      reported.map(([index, local]) => local.set(i32.load(report, 4 * index))),
      block(
        declined,
        loop(
          this.nextTask,
          branchIf(declined, i32.ge(task, end)),
          id.set(i32.shl(this.field(Task.body), i32.of(2))),
          dispatch,
        ),
      ),
      reported.map(([index, local]) => i32.store(report, 4 * index, local)),
      this.stream.close,
      // No body whose tasks outlast its end has a batch, so it is enough to say that some other task has run.
      when(this.dueInAny, i32.store(report, 4 * Current.self, i32.of(0))),
      [...this.tallies].map(([site, steps]) => when(steps, [tally(site, steps), DROP])),
      i32.shr(task, i32.of(2)),
    ];
    return { name: "turns", parameters: 3, locals: this.locals, body };
  }

  private dispatch(plans: readonly BatchPlan[]): Code {
    const firstPoint = Math.min(...plans.map((plan) => plan.firstPoint));
    const labels = Array(Math.max(...plans.map((plan) => plan.firstPoint + plan.points)) - firstPoint).fill(
      this.declined,
    );
    const cases: { label: symbol; code: Code }[] = [];
    let size = 0;
    for (const script of plans.map(scriptOf)) {
      for (const [point, path] of script.paths.entries()) {
        const writer = new StretchWriter(this, script, this.dueTick);
        const stretch = size < LONGEST_KERNEL ? writer.write(path) : undefined;
        const label = Symbol();
        cases.push({ label, code: this.takeTurn(stretch, script.plan.taskCells) });
        labels[script.plan.firstPoint + point - firstPoint] = label;
        size += writer.size;
      }
    }
    const jump = branchTable(i32.sub(this.field(Task.point), i32.of(firstPoint)), labels, this.declined);
    return cases.reduce((inner, { label, code }) => [block(label, inner), code], jump);
  }

  private takeTurn(stretch: Code | undefined, cells: number): Code {
    const { task, id, own, meta, dueTick, declined, holeCells, trace, nextTrace } = this;
    const { core, shared } = this.settings;
    const advance = [task.set(i32.add(task, i32.of(8 * cells))), branch(this.nextTask)];
    const siblings = i32.or(this.field(L.TASK_NEXT_SIBLING), this.field(L.TASK_PREVIOUS_SIBLING));
    return [
      when(i32.isZero(id), [holeCells.set(i32.add(holeCells, i32.of(cells))), advance]),
      own.set(i32.shl(i32.load(id, core.store.slotOfId.byteOffset), i32.of(2))),
      meta.set(i32.load(own, core.store.meta.byteOffset)),
      branchIf(declined, i32.isZero(i32.and(meta, i32.of(ALIVE)))),
      shared ? [branchIf(declined, siblings), trace.set(i32.of(0))] : [],
      stretch ?? branch(declined),
      shared ? [i32.store(nextTrace, 0, trace), nextTrace.set(i32.add(nextTrace, i32.of(4)))] : [],
      i32.store(task, this.heap + 4 * Task.dueTick, dueTick),
      this.dueInAll.set(i32.and(this.dueInAll, dueTick)),
      this.dueInAny.set(i32.or(this.dueInAny, dueTick)),
      advance,
    ];
  }

  private field(offset: number): Code {
    return i32.load(this.task, this.heap + 4 * offset);
  }
}

/** The function `pages(from, to)`, which runs `turns` on those of the listed pages, and reports where each stopped. */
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

export interface WrittenKernel {
  readonly module: WebAssembly.Module;
  /** The names of the JavaScript functions that it calls. A shared kernel calls none. */
  readonly imports: readonly string[];
  readonly spends: readonly Spend[];
}

export function writeKernel(plans: readonly BatchPlan[], settings: KernelSettings): WrittenKernel {
  const writer = new TurnsWriter(settings);
  const functions = [writer.write(plans), ...(settings.shared ? [writePages(settings.core)] : [])];
  const { imports, spends } = writer;
  return { module: new WebAssembly.Module(encodeModule(imports.length, functions)), imports, spends };
}
