import type { Core } from "../../engine/core.ts";
import { Refusal } from "../../engine/errors.ts";
import { ALIVE } from "../../engine/kernels/layout.ts";
import type { Query } from "../../engine/space/queries.ts";
import { Int } from "../../engine/state/counters.ts";
import type { Program } from "../ir.ts";
import { StepBudget } from "./budget.ts";
import { Frames } from "./frames.ts";
import * as L from "./kernels/layout.ts";
import { createQueue, type TaskQueue } from "./queue.ts";
import {
  Current,
  FRAME_HEADER_CELLS,
  MOST_VISIT_CELLS,
  PatternRun,
  type PointTables,
  RUN_HEADER_CELLS,
  Task,
  type TaskLoop,
} from "./records.ts";
import { PageSharing } from "./sharing.ts";
import { Wiring } from "./wiring.ts";

const cellsOf = (kind: number): number => (kind & ~L.SOCIAL) >> L.SIZE_SHIFT;

/** Starts tasks and wakes them, in the order they were queued. Neighbours with one script share one loop. */
export class Scheduler {
  /** It lies in the heap, so that kernels can reach it. */
  readonly current: Int32Array;
  readonly budget: StepBudget;
  readonly wiring: Wiring;
  readonly frames: Frames;
  readonly sharing: PageSharing;
  /** By resume point. Generated code enters its batches here. */
  readonly loops: TaskLoop[];
  /** By loop over bullets, through all the programs. Each takes some of a query's visits, with its variables in `visit`. */
  readonly visitors: (((query: Query) => void) | undefined)[] = [];
  /** The cells of a task's record that is in no page. */
  readonly visit: Float64Array;
  private readonly words: Int32Array;
  private readonly ints: Int32Array;
  private readonly firstTask: Int32Array;
  private readonly mostTasks: number;
  /** By resume point: `TASK_KIND`, but for its site. */
  private readonly kinds: number[];
  private readonly queue: TaskQueue;

  constructor(
    private readonly core: Core,
    private readonly programs: readonly Program[],
    private readonly points: PointTables,
  ) {
    const { store, heap } = core;
    const current = 2 * heap.allocate(Current.length / 2);
    this.words = store.heapWords;
    this.current = this.words.subarray(current, current + Current.length);
    const visit = heap.allocate(L.TASK_CELLS + MOST_VISIT_CELLS);
    this.visit = store.heapReals.subarray(visit, visit + L.TASK_CELLS + MOST_VISIT_CELLS);
    this.ints = store.ints;
    this.firstTask = store.firstTask;
    this.mostTasks = store.limits.tasks;
    this.kinds = points.taskCells.map(
      (cells, point) => (cells << L.SIZE_SHIFT) | (points.social[point] ? L.SOCIAL : 0),
    );
    this.budget = new StepBudget(this.current, store.limits.stepsPerTick);
    this.frames = new Frames(heap, this.words, this.current, Int32Array.from(points.frameCells));
    this.queue = createQueue(core, this.current);
    this.sharing = new PageSharing(core, this.queue, this.current, this.budget);
    this.wiring = new Wiring(core, programs, this.current);
    const runOne: TaskLoop = (task) => this.runOne(task);
    this.loops = points.taskCells.map(() => runOne);
  }

  /**
   * Queues a new task of the current run on a body, and returns its frame. Store the arguments at once: a batched
   * task's frame moves with it.
   */
  launch(body: number, point: number, ticks: number, site: number): number {
    const { ints, points } = this;
    if (ints[Int.tasks] >= this.mostTasks) this.refuseTasks();
    const batchPoint = points.batchPoint[point];
    const first = batchPoint || point;
    const frame = batchPoint === 0 ? this.frames.allocate(point) : 0;
    const task = this.queue.launch(
      body,
      first,
      ints[Int.tick] + ticks,
      this.kinds[first] | site | (frame && L.FRAMED),
      frame,
    );
    // A batched task's variables start where the record of a task with a frame would end.
    return frame || (task >> 1) + points.taskCells[point] - FRAME_HEADER_CELLS;
  }

  runDue(): void {
    const { queue, words, loops, sharing } = this;
    const tick = this.ints[Int.tick];
    // The fuller the heap, the fewer holes are put up with.
    const thrift = 2 * this.ints[Int.heapTop] > 0.75 * words.length ? 3 : 1;
    this.current[Current.self] = 0;
    sharing.beginTick();
    try {
      for (let page = queue.beginTick(tick, thrift); page !== 0; page = queue.nextPage(tick)) {
        let task = sharing.kernels.length > 0 ? sharing.skipAhead(page) : page + L.PAGE_RECORDS;
        // A fork may join the page while it runs.
        while (task < words[page + L.PAGE_END]) task = loops[words[task + Task.point]](task, words[page + L.PAGE_END]);
      }
    } finally {
      queue.abandonTick();
    }
  }

  end(task: number): void {
    if (this.words[task + Task.kind] & L.FRAMED) this.frames.freeAll(task);
    const run = this.queue.end(task);
    if (run !== 0) this.releaseRun(run);
  }

  endAllOn(body: number): void {
    const { firstTask } = this;
    for (let task = firstTask[body]; task !== 0; task = firstTask[body]) this.end(task);
  }

  /** Drops one hold on a run, and frees its variables after the last. */
  releaseRun(run: number): void {
    if (--this.words[2 * run + PatternRun.tasks] > 0) return;
    this.wiring.disconnect(run);
    this.core.heap.free(run, RUN_HEADER_CELLS + this.programOf(run).globals);
    this.ints[Int.runs]--;
  }

  /** Tells where each task was started. */
  forEachTask(visit: (site: number) => void): void {
    const { words } = this;
    for (let bucket = 0; bucket < 2 * L.BUCKETS; bucket++) {
      for (let page = this.queue.firstPageOf(bucket); page !== 0; page = words[page + L.PAGE_NEXT]) {
        const end = words[page + L.PAGE_END];
        for (let task = page + L.PAGE_RECORDS; task < end; task += 2 * cellsOf(words[task + Task.kind])) {
          if (words[task + Task.body] !== 0) visit(words[task + Task.kind] & L.SITE_MASK);
        }
      }
    }
  }

  /** The loop for a script that has no batch. */
  private runOne(task: number): number {
    const { words, current } = this;
    const { meta, slotOfId } = this.core.store;
    const cells = cellsOf(words[task + Task.kind]);
    const body = words[task + Task.body];
    if (body === 0) {
      current[Current.holeCells] += cells;
      return task + 2 * cells;
    }
    // The task of a body that has vanished waits to be ended with it.
    let ticks = 1;
    if (meta[slotOfId[body]] & ALIVE || this.outlastsVanish(task)) {
      current[Current.self] = body;
      current[Current.task] = task;
      current[Current.run] = words[task + Task.run];
      ticks = this.frames.resume(task);
      if (current[Current.stepsLeft] < 0) this.budget.refuse();
    }
    if (ticks === 0) {
      this.end(task);
    } else {
      const dueTick = this.ints[Int.tick] + ticks;
      words[task + Task.dueTick] = dueTick;
      current[Current.dueInAll] &= dueTick;
      current[Current.dueInAny] |= dueTick;
    }
    return task + 2 * cells;
  }

  private programOf(run: number): Program {
    return this.programs[this.words[2 * run + PatternRun.program]];
  }

  /** Such tasks follow one another in the queue, so the one that vanished the body has just run. */
  private outlastsVanish(task: number): boolean {
    const { words } = this;
    const justRan = words[task + Task.body] === this.current[Current.self];
    return justRan && this.programOf(words[task + Task.run]).tasksOutlastVanish === true;
  }

  private refuseTasks(): never {
    throw new Refusal(
      `there are more scripts than the limit of ${this.mostTasks} tasks. Let them end, or raise the capacity.`,
    );
  }
}
