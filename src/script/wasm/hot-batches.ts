/** Gives the batches of a program that turn out to be busy a kernel, which takes the turns that it can. */
import type { Core } from "../../engine/core.ts";
import type { BatchPlan } from "../codegen/unit.ts";
import { forEachStatement } from "../codegen/walk.ts";
import type { Block } from "../ir.ts";
import { Task, type TaskLoop } from "../run/records.ts";
import type { Scheduler } from "../run/scheduler.ts";
import { SCRIPT_MATH } from "../script-math.ts";
import { encodeModule } from "./encoding.ts";
import { TALLY, writeKernel } from "./kernel.ts";
import { ATAN_OF_EIGHTHS } from "./maths.ts";
import { isKnown } from "./stretch.ts";

/** So many turns in JavaScript take about as long as writing and compiling a kernel. */
const BUSY_TURNS = 50_000;
/** Each newly busy batch makes the program's one kernel anew. */
const MOST_BUSY_BATCHES = 24;
/** A kernel reads a program's constants from a copy in the heap, which every snapshot holds. */
const MOST_COPIED_CONSTANTS = 1024;
const MOST_TASKS_AFTER_DECLINE = 64;

export interface HotSettings {
  readonly eager: boolean;
  /** Counts steps at a site of this program, if they are counted. */
  readonly tally?: (site: number, steps: number) => void;
}

const surelyKnown = (block: Block): boolean =>
  block.every((statement) => isKnown(statement) && (statement.kind !== "block" || surelyKnown(statement.body)));

/** Whether the script has a loop that waits, and whose every turn need not be declined. */
function mayGain({ body }: BatchPlan): boolean {
  let found = false;
  forEachStatement(body, (loop) => {
    if (loop.kind === "loop" && surelyKnown(loop.body))
      forEachStatement(loop.body, ({ kind }) => (found ||= kind === "wait"));
  });
  return found;
}

export class HotBatches {
  private readonly words: Int32Array;
  private readonly busy: BatchPlan[] = [];
  private readonly constants: number = 0;
  private readonly atanTable: number = 0;
  private kernel: (task: number, end: number, report: number) => number = (task) => task;

  /** The batches' loops in JavaScript must be in the scheduler already. */
  constructor(
    private readonly core: Core,
    private readonly scheduler: Scheduler,
    plans: readonly BatchPlan[],
    constants: Float64Array,
    private readonly settings: HotSettings,
  ) {
    this.words = core.store.heapWords;
    const chosen = settings.eager ? plans : plans.filter(mayGain);
    if (chosen.length === 0) return;
    this.atanTable = this.copyToHeap(ATAN_OF_EIGHTHS);
    if (constants.length > 0 && constants.length <= MOST_COPIED_CONSTANTS) this.constants = this.copyToHeap(constants);
    for (const plan of chosen) this.watch(plan, scheduler.loops[plan.firstPoint]);
  }

  private watch(plan: BatchPlan, plain: TaskLoop): void {
    let wordsLeft = this.settings.eager ? 0 : 2 * plan.taskCells * BUSY_TURNS;
    this.enter(plan, (task, end) => {
      if (wordsLeft <= 0) {
        this.enter(plan, this.busy.length < MOST_BUSY_BATCHES ? this.addToKernel(plan, plain) : plain);
        return task;
      }
      const stop = plain(task, end);
      wordsLeft -= stop - task;
      return stop;
    });
  }

  private addToKernel(plan: BatchPlan, plain: TaskLoop): TaskLoop {
    this.busy.push(plan);
    this.compile();
    const { words } = this;
    const { report } = this.scheduler;
    const stride = 2 * plan.taskCells;
    let tasksAfterDecline = 1;
    return (task, end) => {
      const stop = this.kernel(task, end, report);
      if (stop === end) return stop;
      const point = words[stop + Task.point] - plan.firstPoint;
      if (point < 0 || point >= plan.points) return stop;
      // Where the kernel declines one task after another, asking it each time would only add to their cost.
      const patient = stop > task + stride || this.settings.eager;
      tasksAfterDecline = patient ? 1 : Math.min(2 * tasksAfterDecline, MOST_TASKS_AFTER_DECLINE);
      return plain(stop, Math.min(end, stop + stride * tasksAfterDecline));
    };
  }

  private compile(): void {
    const { core, constants, atanTable } = this;
    const { tally } = this.settings;
    const { run, imports } = writeKernel(this.busy, { core, constants, atanTable, shared: false, profiling: !!tally });
    const functions: Record<string, unknown> = { ...SCRIPT_MATH, "%": (a: number, b: number) => a % b, [TALLY]: tally };
    const env = {
      ...imports.map((name) => functions[name]),
      memory: core.memory,
    } as unknown as WebAssembly.ModuleImports;
    const instance = new WebAssembly.Instance(new WebAssembly.Module(encodeModule(imports.length, [run])), { env });
    this.kernel = instance.exports.run as HotBatches["kernel"];
  }

  private enter({ firstPoint, points }: BatchPlan, loop: TaskLoop): void {
    this.scheduler.loops.fill(loop, firstPoint, firstPoint + points);
  }

  /** Returns the copy's address. */
  private copyToHeap(numbers: Float64Array): number {
    const { heap, store } = this.core;
    const cell = heap.allocate(numbers.length);
    store.heapReals.set(numbers, cell);
    return store.heapReals.byteOffset + 8 * cell;
  }
}
