import type { Core } from "../../engine/core.ts";
import { Refusal } from "../../engine/errors.ts";
import { ALIVE } from "../../engine/kernels/layout.ts";
import { Int } from "../../engine/state/counters.ts";
import type { Program } from "../ir.ts";
import { StepBudget } from "./budget.ts";
import { Frames } from "./frames.ts";
import { TaskQueue } from "./queue.ts";
import {
  Current,
  FRAME_HEADER_CELLS,
  Page,
  PatternRun,
  type PointTables,
  RUN_HEADER_CELLS,
  Task,
  type TaskLoop,
} from "./records.ts";
import { Wiring } from "./wiring.ts";

/** Starts tasks and wakes them, always in the order they were queued: neighbours with one script share one loop. */
export class Scheduler {
  readonly current: Int32Array;
  /** Where `current` lies in the heap, in words, so that kernels can reach it. */
  readonly report: number;
  readonly budget: StepBudget;
  readonly wiring: Wiring;
  readonly frames: Frames;
  /** By resume point. Generated code enters its batches here. */
  readonly loops: TaskLoop[];
  private readonly words: Int32Array;
  private readonly ints: Int32Array;
  private readonly firstTask: Int32Array;
  private readonly frameCells: Int32Array;
  private readonly taskCells: Int32Array;
  private readonly batchPoint: Int32Array;
  private readonly queue: TaskQueue;
  /** While a page runs, the first of its tasks that has not been queued again. Otherwise 0. */
  private unqueued = 0;

  constructor(
    private readonly core: Core,
    private readonly programs: readonly Program[],
    points: PointTables,
  ) {
    const { store, heap } = core;
    this.words = store.heapWords;
    this.report = 2 * heap.allocate(Current.length / 2);
    this.current = this.words.subarray(this.report, this.report + Current.length);
    this.ints = store.ints;
    this.firstTask = store.firstTask;
    this.frameCells = Int32Array.from(points.frameCells);
    this.taskCells = Int32Array.from(points.taskCells);
    this.batchPoint = Int32Array.from(points.batchPoint);
    this.budget = new StepBudget(this.current, store.limits.stepsPerTick);
    this.frames = new Frames(heap, this.words, this.current, this.frameCells);
    this.queue = new TaskQueue(store, heap, this.taskCells);
    this.wiring = new Wiring(core, programs, this.current);
    const runOne: TaskLoop = (task) => this.runOne(task);
    this.loops = points.taskCells.map(() => runOne);
  }

  /**
   * Queues a new task of the current run on a body, and returns its frame. Store the arguments at once: a batched
   * task's frame moves with it.
   */
  launch(body: number, point: number, ticks: number, site: number): number {
    const { words, ints, current, firstTask } = this;
    if (ints[Int.tasks] >= this.core.store.limits.tasks) this.refuseTasks();
    if (this.unqueued !== 0 && this.unqueued < current[Current.task]) this.queueEarlierTasks();
    const batchPoint = this.batchPoint[point];
    const cells = this.taskCells[batchPoint || point];
    const frame = batchPoint === 0 ? this.frames.allocate(point) : 0;
    const task = this.queue.add(ints[Int.tick] + ticks, cells);
    const sibling = firstTask[body];
    const run = current[Current.run];
    words[task + Task.point] = batchPoint || point;
    words[task + Task.body] = body;
    words[task + Task.run] = run;
    words[task + Task.nextSibling] = sibling;
    words[task + Task.link] = frame;
    words[task + Task.site] = site;
    if (sibling !== 0) words[sibling + Task.previousSibling] = task;
    firstTask[body] = task;
    words[2 * run + PatternRun.tasks]++;
    ints[Int.tasks]++;
    // A batched task's variables start where those of a task with a frame would end.
    return frame || (task >> 1) + this.taskCells[point] - FRAME_HEADER_CELLS;
  }

  runDue(): void {
    const { queue } = this;
    const tick = this.ints[Int.tick];
    this.current[Current.self] = 0;
    queue.beginTick(tick);
    try {
      for (let page = queue.firstPage(tick); page !== 0; page = queue.firstPage(tick)) this.runPage(page, tick);
    } finally {
      this.unqueued = 0;
    }
  }

  end(task: number): void {
    const { words } = this;
    if (words[task + Task.link] !== 0) this.frames.freeAll(task);
    const next = words[task + Task.nextSibling];
    const previous = words[task + Task.previousSibling];
    if (next !== 0) words[next + Task.previousSibling] = previous;
    if (previous !== 0) words[previous + Task.nextSibling] = next;
    else this.firstTask[words[task + Task.body]] = next;
    this.current[Current.holeCells] += this.queue.remove(task);
    this.ints[Int.tasks]--;
    this.releaseRun(words[task + Task.run]);
  }

  endAllOn(body: number): void {
    const { firstTask } = this;
    while (firstTask[body] !== 0) this.end(firstTask[body]);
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
    this.queue.forEachTask((task) => visit(this.words[task + Task.site]));
  }

  private runPage(page: number, tick: number): void {
    const { words, current, loops, queue } = this;
    const first = page + Page.records;
    current[Current.dueInAll] = -1;
    current[Current.dueInAny] = current[Current.holeCells] = 0;
    this.unqueued = first;
    // A fork may join the page while it runs.
    let task = first;
    while (task < words[page + Page.end]) task = loops[words[task + Task.point]](task, words[page + Page.end]);
    queue.shift(tick);
    const dueTick = current[Current.dueInAny];
    const alike = this.unqueued === first && current[Current.dueInAll] === dueTick;
    if (alike && queue.passOn(page, dueTick, current[Current.holeCells])) return;
    if (dueTick !== 0) queue.move(this.unqueued, task);
    queue.free(page);
  }

  /** The tasks that ran before the current one come before whatever it launches. */
  private queueEarlierTasks(): void {
    const task = this.current[Current.task];
    this.queue.move(this.unqueued, task);
    this.unqueued = task;
  }

  /** The loop for a script that has no batch. */
  private runOne(task: number): number {
    const { words, current } = this;
    const { meta, slotOfId } = this.core.store;
    const cells = this.taskCells[words[task + Task.point]];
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
    const { tasks } = this.core.store.limits;
    throw new Refusal(`there are more scripts than the limit of ${tasks} tasks. Let them end, or raise the capacity.`);
  }
}
