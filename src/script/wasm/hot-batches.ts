/** Gives the batches of a program that turn out to be busy a kernel, which takes the turns that it can. */
import type { Core } from "../../engine/core.ts";
import type { LinkedUnit } from "../codegen/link.ts";
import type { BatchPlan } from "../codegen/unit.ts";
import { forEachStatement } from "../codegen/walk.ts";
import type { Block } from "../ir.ts";
import { Current, Task, type TaskLoop } from "../run/records.ts";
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

class HotBatches {
  private readonly words: Int32Array;
  private readonly busy: BatchPlan[] = [];
  private readonly constants: number;
  private readonly atanTable: number;
  private kernel: (task: number, end: number, report: number) => number = (task) => task;

  constructor(
    private readonly core: Core,
    private readonly scheduler: Scheduler,
    private readonly unit: LinkedUnit,
    private readonly eager: boolean,
    private readonly profiled: Float64Array | undefined,
  ) {
    const { constants } = unit.program;
    this.words = core.store.heapWords;
    this.atanTable = this.copyToHeap(ATAN_OF_EIGHTHS);
    this.constants = constants.length > 0 && constants.length <= MOST_COPIED_CONSTANTS ? this.copyToHeap(constants) : 0;
  }

  watch(plan: BatchPlan): void {
    const plain = this.scheduler.loops[plan.firstPoint];
    let wordsLeft = this.eager ? 0 : 2 * plan.taskCells * BUSY_TURNS;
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
    const { current, report } = this.scheduler;
    const stride = 2 * plan.taskCells;
    let tasksAfterDecline = 1;
    return (task, end) => {
      current[Current.placesKnown] = 1;
      const stop = this.kernel(task, end, report);
      if (stop === end) return stop;
      const point = words[stop + Task.point] - plan.firstPoint;
      if (point < 0 || point >= plan.points) return stop;
      // Where the kernel declines one task after another, asking it each time would only add to their cost.
      const patient = stop > task + stride || this.eager;
      tasksAfterDecline = patient ? 1 : Math.min(2 * tasksAfterDecline, MOST_TASKS_AFTER_DECLINE);
      return plain(stop, Math.min(end, stop + stride * tasksAfterDecline));
    };
  }

  private compile(): void {
    const { core, constants, atanTable } = this;
    const { profiled, unit } = this;
    const tally = profiled && ((site: number, steps: number) => (profiled[unit.firstSite + site] += steps));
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
  private copyToHeap(numbers: ArrayLike<number>): number {
    const { heap, store } = this.core;
    const cell = heap.allocate(numbers.length);
    store.heapReals.set(numbers, cell);
    return store.heapReals.byteOffset + 8 * cell;
  }
}

/** Call it once the unit's loops are in the scheduler. `profiled` counts steps by site. */
export function watchBatches(
  core: Core,
  scheduler: Scheduler,
  unit: LinkedUnit,
  eager: boolean,
  profiled: Float64Array | undefined,
): void {
  const chosen = eager ? unit.batches : unit.batches.filter(mayGain);
  if (chosen.length === 0) return;
  const hot = new HotBatches(core, scheduler, unit, eager, profiled);
  for (const plan of chosen) hot.watch(plan);
}
