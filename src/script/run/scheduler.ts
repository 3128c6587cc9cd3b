import type { Core } from "../../engine/core.ts";
import { Refusal } from "../../engine/errors.ts";
import { ALIVE } from "../../engine/kernels/layout.ts";
import { MAX_CALL_DEPTH } from "../../engine/limits.ts";
import { Int } from "../../engine/state/counters.ts";
import type { Heap } from "../../engine/state/heap.ts";
import type { Program } from "../ir.ts";
import { StepBudget } from "./budget.ts";
import { CALLER_BITS, Current, type Routine, RUN_HEADER_CELLS, Run, Signal, THREAD_CELLS, Thread } from "./records.ts";

const BUCKETS = 1024;
const CALLER_MASK = (1 << CALLER_BITS) - 1;

export function refuseDepth(): never {
  throw new Refusal(
    `calls are nested deeper than the limit of ${MAX_CALL_DEPTH}. End the recursion sooner, or use a loop.`,
  );
}

/** Threads, and the timing wheel that wakes them in the order they were queued. */
export class Scheduler {
  readonly current = new Int32Array(Current.length);
  readonly budget: StepBudget;
  /** By resume point. */
  readonly routines: Routine[] = [];
  private readonly words: Int32Array;
  private readonly ints: Int32Array;
  private readonly heap: Heap;
  /** Each bucket is a circular list through a head of two words. */
  private readonly wheel: number;
  private readonly tailDepths: number[] = [];

  constructor(
    private readonly core: Core,
    private readonly programs: readonly Program[],
    /** By resume point. */
    private readonly frameCells: Int32Array,
  ) {
    this.words = core.store.heapWords;
    this.ints = core.store.ints;
    this.heap = core.heap;
    this.budget = new StepBudget(this.current, core.store.limits.stepsPerTick);
    this.wheel = 2 * this.heap.allocate(BUCKETS);
    for (let head = this.wheel; head < this.wheel + 2 * BUCKETS; head += 2) {
      this.words[head + Thread.next] = this.words[head + Thread.previous] = head;
    }
  }

  newFrame(point: number): number {
    const frame = this.heap.allocate(this.frameCells[point]);
    this.words[2 * frame] = point;
    return frame;
  }

  /** Queues a new thread of the current run on a body, and returns its frame, for the arguments. */
  launch(body: number, point: number, ticks: number, site: number): number {
    const { words, ints } = this;
    const { firstThread, limits } = this.core.store;
    if (ints[Int.threads] >= limits.threads) {
      throw new Refusal(
        `there are more scripts than the limit of ${limits.threads} threads. Let them end, or raise the capacity.`,
      );
    }
    const run = this.current[Current.run];
    const thread = 2 * this.heap.allocate(THREAD_CELLS + this.programOf(run).registers);
    const frame = this.newFrame(point);
    const sibling = firstThread[body];
    words[thread + Thread.nextSibling] = sibling;
    words[thread + Thread.body] = body;
    words[thread + Thread.frame] = frame;
    words[thread + Thread.run] = run;
    words[thread + Thread.site] = site;
    if (sibling !== 0) words[sibling + Thread.previousSibling] = thread;
    firstThread[body] = thread;
    words[2 * run + Run.threads]++;
    ints[Int.threads]++;
    this.enqueue(thread, ints[Int.tick] + ticks);
    return frame;
  }

  runDue(): void {
    const { words, current } = this;
    const { meta, slotOfId } = this.core.store;
    const tick = this.ints[Int.tick];
    const head = this.wheel + 2 * (tick & (BUCKETS - 1));
    current[Current.self] = 0;
    // A fork joins this list while it is being walked. Threads due in a later lap of the wheel stay where they are.
    for (let kept = head, thread = words[head + Thread.next]; thread !== head; thread = words[kept + Thread.next]) {
      const body = words[thread + Thread.body];
      if (words[thread + Thread.dueTick] !== tick || !(meta[slotOfId[body]] & ALIVE || this.outlastsVanish(thread))) {
        kept = thread;
        continue;
      }
      current[Current.self] = body;
      current[Current.thread] = thread;
      current[Current.run] = words[thread + Thread.run];
      current[Current.depth] = words[thread + Thread.depth];
      const frame = words[thread + Thread.frame];
      let ticks = this.routines[words[2 * frame]](frame);
      if (ticks <= 0) ticks = this.followCalls(thread, ticks);
      if (current[Current.stepsLeft] < 0) this.budget.refuse();
      if (ticks === 0) {
        this.end(thread);
      } else {
        this.dequeue(thread);
        this.enqueue(thread, tick + ticks);
      }
    }
  }

  endAllOn(body: number): void {
    const { firstThread } = this.core.store;
    while (firstThread[body] !== 0) this.end(firstThread[body]);
  }

  /** Drops one hold on a run, and frees its variables after the last. */
  releaseRun(run: number): void {
    if (--this.words[2 * run + Run.threads] > 0) return;
    this.heap.free(run, RUN_HEADER_CELLS + this.programOf(run).globals);
    this.ints[Int.runs]--;
  }

  forEachThread(visit: (site: number) => void): void {
    const { words } = this;
    for (let head = this.wheel; head < this.wheel + 2 * BUCKETS; head += 2) {
      for (let thread = words[head]; thread !== head; thread = words[thread + Thread.next])
        visit(words[thread + Thread.site]);
    }
  }

  private programOf(run: number): Program {
    return this.programs[this.words[2 * run + Run.program]];
  }

  /** Such threads follow one another in the queue, so the one that vanished the body has just run. */
  private outlastsVanish(thread: number): boolean {
    const { words } = this;
    const justRan = words[thread + Thread.body] === this.current[Current.self];
    return justRan && this.programOf(words[thread + Thread.run]).threadsOutlastVanish === true;
  }

  /** Enters and leaves frames until the thread waits. Returns the ticks to wait, or 0 if it has ended. */
  private followCalls(thread: number, firstSignal: number): number {
    const { words, current, tailDepths } = this;
    let frame = words[thread + Thread.frame];
    let depth = words[thread + Thread.depth];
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
      words[thread + Thread.frame] = frame;
      if (frame === 0) return 0;
      if (depth + tailDepth > MAX_CALL_DEPTH) refuseDepth();
      current[Current.depth] = depth + tailDepth;
      signal = this.routines[words[2 * frame]](frame);
    }
    words[thread + Thread.depth] = depth;
    return signal;
  }

  private freeFrame(frame: number): void {
    this.heap.free(frame, this.frameCells[this.words[2 * frame]]);
  }

  private enqueue(thread: number, dueTick: number): void {
    const { words } = this;
    const head = this.wheel + 2 * (dueTick & (BUCKETS - 1));
    const last = words[head + Thread.previous];
    words[thread + Thread.dueTick] = dueTick;
    words[thread + Thread.next] = head;
    words[thread + Thread.previous] = last;
    words[last + Thread.next] = words[head + Thread.previous] = thread;
  }

  private dequeue(thread: number): void {
    const { words } = this;
    const next = words[thread + Thread.next];
    const previous = words[thread + Thread.previous];
    words[previous + Thread.next] = next;
    words[next + Thread.previous] = previous;
  }

  private end(thread: number): void {
    const { words } = this;
    this.dequeue(thread);
    for (let frame = words[thread + Thread.frame]; frame !== 0; frame = words[2 * frame + 1] & CALLER_MASK)
      this.freeFrame(frame);
    const next = words[thread + Thread.nextSibling];
    const previous = words[thread + Thread.previousSibling];
    if (next !== 0) words[next + Thread.previousSibling] = previous;
    if (previous !== 0) words[previous + Thread.nextSibling] = next;
    else this.core.store.firstThread[words[thread + Thread.body]] = next;
    const run = words[thread + Thread.run];
    this.heap.free(thread >> 1, THREAD_CELLS + this.programOf(run).registers);
    this.ints[Int.threads]--;
    this.releaseRun(run);
  }
}
