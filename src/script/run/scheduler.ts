import type { Core } from "../../engine/core.ts";
import { Refusal } from "../../engine/errors.ts";
import { ALIVE } from "../../engine/kernels/layout.ts";
import { MAX_CALL_DEPTH } from "../../engine/limits.ts";
import { Int } from "../../engine/state/counters.ts";
import type { Heap } from "../../engine/state/heap.ts";
import type { Program } from "../ir.ts";
import { StepBudget } from "./budget.ts";
import {
  CALLER_BITS,
  Current,
  FRAME_HEADER_CELLS,
  PatternRun,
  type Routine,
  RUN_HEADER_CELLS,
  Signal,
  TASK_CELLS,
  Task,
} from "./records.ts";
import { Chunk, Wheel } from "./wheel.ts";
import { Wiring } from "./wiring.ts";

const CALLER_MASK = (1 << CALLER_BITS) - 1;

export function refuseDepth(): never {
  throw new Refusal(
    `calls are nested deeper than the limit of ${MAX_CALL_DEPTH}. End the recursion sooner, or use a loop.`,
  );
}

/** Starts tasks, wakes them in the order they were queued, and follows their calls. */
export class Scheduler {
  readonly current = new Int32Array(Current.length);
  readonly budget: StepBudget;
  readonly wiring: Wiring;
  /** By resume point. */
  readonly routines: Routine[] = [];
  private readonly frameCells: number[];
  private readonly onFree: (((frame: number) => void) | undefined)[] = [];
  private readonly words: Int32Array;
  private readonly ints: Int32Array;
  private readonly heap: Heap;
  private readonly wheel: Wheel;
  private readonly tailDepths: number[] = [];

  constructor(
    private readonly core: Core,
    private readonly programs: readonly Program[],
    frameCells: Int32Array,
  ) {
    this.frameCells = [...frameCells];
    this.words = core.store.heapWords;
    this.ints = core.store.ints;
    this.heap = core.heap;
    this.budget = new StepBudget(this.current, core.store.limits.stepsPerTick);
    this.wheel = new Wheel(this.heap, this.words);
    this.wiring = new Wiring(core, programs, this.current);
  }

  /**
   * Adds a resume point that is not compiled code, and returns its number, for `launch`. Its frame has `cells` cells,
   * from `frame + 1`, and never moves. `onFree` hears of each such frame that goes, by its task's end or its body's.
   */
  addRoutine(cells: number, routine: Routine, onFree?: (frame: number) => void): number {
    const point = this.frameCells.push(FRAME_HEADER_CELLS + cells) - 1;
    this.routines[point] = routine;
    this.onFree[point] = onFree;
    return point;
  }

  newFrame(point: number): number {
    const frame = this.heap.allocate(this.frameCells[point]);
    this.words[2 * frame] = point;
    return frame;
  }

  /** Queues a new task of the current run on a body, and returns its frame, for the arguments. */
  launch(body: number, point: number, ticks: number, site: number): number {
    const { words, ints } = this;
    const { firstTask, limits } = this.core.store;
    if (ints[Int.tasks] >= limits.tasks) {
      throw new Refusal(
        `there are more scripts than the limit of ${limits.tasks} tasks. Let them end, or raise the capacity.`,
      );
    }
    const run = this.current[Current.run];
    const task = 2 * this.heap.allocate(TASK_CELLS + this.programOf(run).registers);
    const frame = this.newFrame(point);
    const sibling = firstTask[body];
    words[task + Task.nextSibling] = sibling;
    words[task + Task.body] = body;
    words[task + Task.frame] = frame;
    words[task + Task.run] = run;
    words[task + Task.site] = site;
    if (sibling !== 0) words[sibling + Task.previousSibling] = task;
    firstTask[body] = task;
    words[2 * run + PatternRun.tasks]++;
    ints[Int.tasks]++;
    this.wheel.add(task, ints[Int.tick] + ticks);
    return frame;
  }

  runDue(): void {
    const { words, wheel } = this;
    const head = wheel.headOf(this.ints[Int.tick]);
    this.current[Current.self] = 0;
    for (let chunk = words[head + Chunk.next]; chunk !== head; ) {
      words[chunk + Chunk.holds]++;
      this.prefetch(chunk);
      this.runChunk(chunk);
      const next = words[chunk + Chunk.next];
      wheel.release(chunk);
      chunk = next;
    }
  }

  endAllOn(body: number): void {
    const { firstTask } = this.core.store;
    while (firstTask[body] !== 0) this.end(firstTask[body]);
  }

  /** Drops one hold on a run, and frees its variables after the last. */
  releaseRun(run: number): void {
    if (--this.words[2 * run + PatternRun.tasks] > 0) return;
    this.wiring.disconnect(run);
    this.heap.free(run, RUN_HEADER_CELLS + this.programOf(run).globals);
    this.ints[Int.runs]--;
  }

  /** Tells where each task was started. */
  forEachTask(visit: (site: number) => void): void {
    this.wheel.forEachTask((task) => visit(this.words[task + Task.site]));
  }

  /** Tasks lie scattered in memory. Touched in a tight loop, they all arrive in the time that one would take. */
  private prefetch(chunk: number): void {
    const { words } = this;
    let touched = 0;
    for (let entry = chunk + Chunk.entries, end = words[chunk + Chunk.end]; entry < end; entry++) {
      touched ^= words[words[entry] + Task.chunk] ^ words[words[entry] + Task.depth];
    }
    const { slotOfId } = this.core.store;
    for (let entry = chunk + Chunk.entries, end = words[chunk + Chunk.end]; entry < end; entry++) {
      const task = words[entry];
      if (task !== 0) touched ^= words[2 * words[task + Task.frame]] ^ slotOfId[words[task + Task.body]];
    }
    this.current[Current.callee] = touched;
  }

  private runChunk(chunk: number): void {
    const { words, current, wheel, routines } = this;
    const { meta, slotOfId } = this.core.store;
    const tick = this.ints[Int.tick];
    // A fork joins the bucket while it is being walked. Tasks due in a later lap of the wheel stay where they are.
    for (let entry = chunk + Chunk.entries; entry < words[chunk + Chunk.end]; entry++) {
      const task = words[entry];
      if (task === 0 || words[task + Task.dueTick] !== tick) continue;
      const body = words[task + Task.body];
      if (!(meta[slotOfId[body]] & ALIVE || this.outlastsVanish(task))) continue;
      current[Current.self] = body;
      current[Current.task] = task;
      current[Current.run] = words[task + Task.run];
      current[Current.depth] = words[task + Task.depth];
      const frame = words[task + Task.frame];
      let ticks = routines[words[2 * frame]](frame);
      if (ticks <= 0) ticks = this.followCalls(task, ticks);
      if (current[Current.stepsLeft] < 0) this.budget.refuse();
      if (ticks === 0) {
        this.end(task);
      } else {
        wheel.remove(task);
        wheel.add(task, tick + ticks);
      }
    }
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

  /** Enters and leaves frames until the task waits. Returns the ticks to wait, or 0 if it has ended. */
  private followCalls(task: number, firstSignal: number): number {
    const { words, current, tailDepths } = this;
    let frame = words[task + Task.frame];
    let depth = words[task + Task.depth];
    // Tail calls count as depth only until the next wait: without one, they are recursion like any other.
    let tailDepth = 0;
    let entered = 0;
    let signal = firstSignal;
    while (signal <= 0) {
      const link = words[2 * frame + 1];
      const callee = current[Current.callee];
      if (signal === Signal.call || signal === Signal.shallowCall) {
        words[2 * callee + 1] = frame | (depth << CALLER_BITS);
        tailDepths[entered++] = tailDepth;
        if (signal === Signal.call) depth++;
        frame = callee;
      } else {
        this.freeFrame(frame);
        if (signal === Signal.done) {
          frame = link & CALLER_MASK;
          depth = link >>> CALLER_BITS;
          tailDepth = entered > 0 ? tailDepths[--entered] : 0;
        } else {
          words[2 * callee + 1] = link;
          if (signal === Signal.tailCall) tailDepth++;
          frame = callee;
        }
      }
      words[task + Task.frame] = frame;
      if (frame === 0) return 0;
      if (depth + tailDepth > MAX_CALL_DEPTH) refuseDepth();
      current[Current.depth] = depth + tailDepth;
      signal = this.routines[words[2 * frame]](frame);
    }
    words[task + Task.depth] = depth;
    return signal;
  }

  private freeFrame(frame: number): void {
    const point = this.words[2 * frame];
    this.onFree[point]?.(frame);
    this.heap.free(frame, this.frameCells[point]);
  }

  private end(task: number): void {
    const { words } = this;
    this.wheel.remove(task);
    for (let frame = words[task + Task.frame]; frame !== 0; frame = words[2 * frame + 1] & CALLER_MASK)
      this.freeFrame(frame);
    const next = words[task + Task.nextSibling];
    const previous = words[task + Task.previousSibling];
    if (next !== 0) words[next + Task.previousSibling] = previous;
    if (previous !== 0) words[previous + Task.nextSibling] = next;
    else this.core.store.firstTask[words[task + Task.body]] = next;
    const run = words[task + Task.run];
    this.heap.free(task >> 1, TASK_CELLS + this.programOf(run).registers);
    this.ints[Int.tasks]--;
    this.releaseRun(run);
  }
}
