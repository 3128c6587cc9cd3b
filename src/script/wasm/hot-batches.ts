/** Gives each batch and loop over bullets that turns out to be busy a kernel, which takes the turns that it can. */
import type { Core } from "../../engine/core.ts";
import type { SimulationOptions } from "../../engine/simulation-types.ts";
import type { Query, Visitor } from "../../engine/space/queries.ts";
import type { LinkedUnit } from "../codegen/link.ts";
import type { BatchPlan } from "../codegen/unit.ts";
import type { VisitPlan } from "../codegen/visit-plan.ts";
import { forEachStatement } from "../codegen/walk.ts";
import type { Statement } from "../ir.ts";
import { Current, Task, type TaskLoop } from "../run/records.ts";
import type { Scheduler } from "../run/scheduler.ts";
import { SCRIPT_MATH } from "../script-math.ts";
import { TALLY, type WrittenKernel } from "./kernel.ts";
import { TABLE } from "./reals.ts";
import { isKnown, needsNoOrder, surely } from "./survey.ts";
import { TaskKernelWriter } from "./task-kernel.ts";
import type { KernelSettings } from "./turn.ts";
import { VisitKernelWriter } from "./visit-kernel.ts";

/** So many turns in JavaScript take about as long as writing and compiling a kernel. */
const BUSY_TURNS = 50_000;
const BUSY_OFFERS = 3000;
/** Each newly busy batch makes the program's one kernel anew. */
const MOST_BUSY_BATCHES = 24;
/** A kernel reads a program's constants from a copy in the heap, which every snapshot holds. */
const MOST_COPIED_CONSTANTS = 1024;
const MOST_TASKS_AFTER_DECLINE = 64;
const PAGES_AT_A_TIME = 8;

/** Whether the script has a loop that waits, and whose every turn need not be declined. */
function mayGain({ body }: BatchPlan, canTake: (statement: Statement) => boolean): boolean {
  let found = false;
  forEachStatement(body, (loop) => {
    if (loop.kind !== "loop" || !surely(loop.body, canTake)) return;
    forEachStatement(loop.body, ({ kind }) => (found ||= kind === "wait"));
  });
  return found;
}

class HotBatches {
  private readonly words: Int32Array;
  private readonly busy: BatchPlan[] = [];
  /** Those of them that helper threads run too. */
  private readonly shared: BatchPlan[] = [];
  private readonly addresses: { readonly constants: number; readonly table: number };
  private readonly eager: boolean;
  private isFull = false;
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
        this.enter(plan, this.isFull ? plain : this.addToKernel(plan, plain));
        return task;
      }
      const stop = plain(task, end);
      wordsLeft -= stop - task;
      return stop;
    });
  }

  watchVisits(number: number, plan: VisitPlan): void {
    const { visitors } = this.scheduler;
    let offersLeft = this.eager ? 0 : BUSY_OFFERS;
    visitors[number] = () => {
      if (offersLeft-- === 0) visitors[number] = this.visitorFor(plan);
    };
  }

  private visitorFor(plan: VisitPlan): (query: Query) => void {
    const { words, core } = this;
    const { current, visit } = this.scheduler;
    const { run } = this.instantiate(new VisitKernelWriter(this.settings(false)).write(plan));
    const record = visit.byteOffset - words.byteOffset;
    const visitor: Visitor = {
      visit: (slot, end, links, owner, tag) => run(slot, end, links, owner, tag, record, current.byteOffset),
      get passed() {
        return current[Current.slotsPassed];
      },
    };
    return (query) => {
      words[record / 4 + Task.run] = current[Current.run];
      current[Current.placesKnown] = core.queries.knowsPlaces ? 1 : 0;
      core.queries.handOver(query, visitor);
    };
  }

  private addToKernel(plan: BatchPlan, plain: TaskLoop): TaskLoop {
    this.busy.push(plan);
    const writer = new TaskKernelWriter(this.settings(false));
    this.kernel = this.instantiate(writer.write(this.busy)).run;
    this.isFull = writer.isFull || this.busy.length === MOST_BUSY_BATCHES;
    const mayShare = (this.options.threads ?? 1) > 1 && !this.profiled && !plan.social;
    if (mayShare && (this.eager || mayGain(plan, needsNoOrder))) this.share(plan);
    const { words } = this;
    const { current } = this.scheduler;
    const { queries } = this.core;
    const report = current.byteOffset;
    const stride = 2 * plan.taskCells;
    let tasksAfterDecline = 1;
    return (task, end) => {
      current[Current.placesKnown] = queries.knowsPlaces ? 1 : 0;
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

  private settings(shared: boolean): KernelSettings {
    return { ...this.addresses, core: this.core, shared, profiling: !!this.profiled };
  }

  private instantiate({ module, imports }: WrittenKernel): Record<"run" | "pages", (...args: number[]) => number> {
    const { core, profiled, unit } = this;
    const tally = profiled && ((site: number, steps: number) => (profiled[unit.firstSite + site] += steps));
    const functions: Record<string, unknown> = {
      ...SCRIPT_MATH,
      "%": (a: number, b: number) => a % b,
      [TALLY]: tally,
      ...core.kernels,
    };
    const env = { ...imports.map((name) => functions[name]), memory: core.memory };
    return new WebAssembly.Instance(module, { env } as never).exports as never;
  }

  private share(plan: BatchPlan): void {
    const { core, unit, shared } = this;
    const { sharing } = this.scheduler;
    shared.push(plan);
    const written = new TaskKernelWriter(this.settings(true)).write(shared);
    const { module, spends } = written;
    const { pages } = this.instantiate(written);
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
  const visits = [...unit.visits].filter(([, { body }]) => surely(body, isKnown));
  if (chosen.length + visits.length === 0) return;
  const hot = new HotBatches(core, scheduler, unit, options, profiled);
  for (const plan of chosen) hot.watch(plan);
  for (const [number, plan] of visits) hot.watchVisits(number, plan);
}
