/** Gives the batches of a program that turn out to be busy a kernel, which takes the turns that it can. */
import type { Core } from "../../engine/core.ts";
import type { SimulationOptions } from "../../engine/simulation-types.ts";
import type { LinkedUnit } from "../codegen/link.ts";
import type { BatchPlan } from "../codegen/unit.ts";
import { forEachExpression, forEachStatement } from "../codegen/walk.ts";
import type { Block, Statement } from "../ir.ts";
import { Current, Task, type TaskLoop } from "../run/records.ts";
import type { Scheduler } from "../run/scheduler.ts";
import { SCRIPT_MATH } from "../script-math.ts";
import { TALLY, writeKernel } from "./kernel.ts";
import { TABLE } from "./maths.ts";
import { isKnown } from "./stretch.ts";

/** So many turns in JavaScript take about as long as writing and compiling a kernel. */
const BUSY_TURNS = 50_000;
/** Each newly busy batch makes the program's one kernel anew. */
const MOST_BUSY_BATCHES = 24;
/** A kernel reads a program's constants from a copy in the heap, which every snapshot holds. */
const MOST_COPIED_CONSTANTS = 1024;
const MOST_TASKS_AFTER_DECLINE = 64;
const PAGES_AT_A_TIME = 8;

/** Whether every path through the block meets only statements that pass the test, as far as its first branch shows. */
const surely = (block: Block, test: (statement: Statement) => boolean): boolean =>
  block.every((statement) => test(statement) && (statement.kind !== "block" || surely(statement.body, test)));

/** Whether the script has a loop that waits, and whose every turn need not be declined. */
function mayGain({ body }: BatchPlan, canTake: (statement: Statement) => boolean): boolean {
  let found = false;
  forEachStatement(body, (loop) => {
    if (loop.kind !== "loop" || !surely(loop.body, canTake)) return;
    forEachStatement(loop.body, ({ kind }) => (found ||= kind === "wait"));
  });
  return found;
}

function needsNoOrder(statement: Statement): boolean {
  let draws = false;
  forEachExpression(statement, (each) => (draws ||= each.kind === "context" && each.name === "random"));
  return isKnown(statement) && !draws;
}

class HotBatches {
  private readonly words: Int32Array;
  private readonly busy: BatchPlan[] = [];
  /** Those of them that helper threads run too. */
  private readonly shared: BatchPlan[] = [];
  private readonly addresses: { readonly constants: number; readonly table: number };
  private readonly eager: boolean;
  private kernel: (task: number, end: number, report: number) => number = (task) => task;

  constructor(
    private readonly core: Core,
    private readonly scheduler: Scheduler,
    private readonly unit: LinkedUnit,
    private readonly options: SimulationOptions,
    private readonly profiled: Float64Array | undefined,
  ) {
    const { constants } = unit.program;
    this.words = core.store.heapWords;
    this.eager = options.batching === "eager";
    const copied = constants.length > 0 && constants.length <= MOST_COPIED_CONSTANTS;
    this.addresses = { table: this.copyToHeap(TABLE), constants: copied ? this.copyToHeap(constants) : 0 };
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
    const mayShare = (this.options.threads ?? 1) > 1 && !this.profiled && !plan.social;
    if (mayShare && (this.eager || mayGain(plan, needsNoOrder))) this.share(plan);
    const { words } = this;
    const { current } = this.scheduler;
    const report = current.byteOffset;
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
    const { core, profiled, unit } = this;
    const tally = profiled && ((site: number, steps: number) => (profiled[unit.firstSite + site] += steps));
    const { module, imports } = writeKernel(this.busy, { ...this.addresses, core, shared: false, profiling: !!tally });
    const functions: Record<string, unknown> = { ...SCRIPT_MATH, "%": (a: number, b: number) => a % b, [TALLY]: tally };
    const env = {
      ...imports.map((name) => functions[name]),
      memory: core.memory,
    } as unknown as WebAssembly.ModuleImports;
    this.kernel = new WebAssembly.Instance(module, { env }).exports.turns as HotBatches["kernel"];
  }

  private share(plan: BatchPlan): void {
    const { core, unit, shared } = this;
    const { sharing } = this.scheduler;
    shared.push(plan);
    const { module, spends } = writeKernel(shared, { ...this.addresses, core, shared: true, profiling: false });
    const pages = new WebAssembly.Instance(module, { env: { memory: core.memory } }).exports.pages as () => void;
    const kernel = {
      run: core.crew.share(module, { pages }, { pages: { least: 1, grain: PAGES_AT_A_TIME } }).pages,
      spends: spends.map((spend) => ({ ...spend, site: unit.firstSite + spend.site })),
    };
    if (this.eager) sharing.leastPages = 1;
    for (const { firstPoint, points } of shared) {
      for (let point = firstPoint; point < firstPoint + points; point++) sharing.kernels[point] = kernel;
    }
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
  options: SimulationOptions,
  profiled: Float64Array | undefined,
): void {
  const chosen = unit.batches.filter((plan) => options.batching === "eager" || mayGain(plan, isKnown));
  if (chosen.length === 0) return;
  const hot = new HotBatches(core, scheduler, unit, options, profiled);
  for (const plan of chosen) hot.watch(plan);
}
