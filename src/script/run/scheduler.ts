import type { Core } from "../../engine/core.ts";
import { Refusal } from "../../engine/errors.ts";
import { ALIVE } from "../../engine/kernels/layout.ts";
import { MAX_CALL_DEPTH } from "../../engine/limits.ts";
import { Int } from "../../engine/state/counters.ts";
import type { Heap } from "../../engine/state/heap.ts";
import type { Program } from "../ir.ts";
import { StepBudget } from "./budget.ts";
import { CALLER_BITS, Current, type Routine, RUN_HEADER_CELLS, Run, Signal, THREAD_CELLS, Thread } from "./records.ts";
import { Chunk, Wheel } from "./wheel.ts";

const CALLER_MASK = (1 << CALLER_BITS) - 1;

export function refuseDepth(): never {
  throw new Refusal(
    `calls are nested deeper than the limit of ${MAX_CALL_DEPTH}. End the recursion sooner, or use a loop.`,
  );
}

/** Starts threads, wakes them in the order they were queued, and follows their calls. */
export class Scheduler {
  readonly current = new Int32Array(Current.length);
  readonly budget: StepBudget;
  /** By resume point. */
  readonly routines: Routine[] = [];
  private readonly words: Int32Array;
  private readonly ints: Int32Array;
  private readonly heap: Heap;
  private readonly wheel: Wheel;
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
    this.wheel = new Wheel(this.heap, this.words);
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
    this.wheel.add(thread, ints[Int.tick] + ticks);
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
    const { firstThread } = this.core.store;
    while (firstThread[body] !== 0) this.end(firstThread[body]);
  }

  /** Drops one hold on a run, and frees its variables after the last. */
  releaseRun(run: number): void {
    if (--this.words[2 * run + Run.threads] > 0) return;
    this.heap.free(run, RUN_HEADER_CELLS + this.programOf(run).globals);
    this.ints[Int.runs]--;
  }

  /** Tells where each thread was started. */
  forEachThread(visit: (site: number) => void): void {
    this.wheel.forEachThread((thread) => visit(this.words[thread + Thread.site]));
  }

  /** Threads lie scattered in memory. Touched in a tight loop, they all arrive in the time that one would take. */
  private prefetch(chunk: number): void {
    const { words } = this;
    let touched = 0;
    for (let entry = chunk + Chunk.entries, end = words[chunk + Chunk.end]; entry < end; entry++) {
      touched ^= words[words[entry] + Thread.chunk] ^ words[words[entry] + Thread.depth];
    }
    const { slotOfId } = this.core.store;
    for (let entry = chunk + Chunk.entries, end = words[chunk + Chunk.end]; entry < end; entry++) {
      const thread = words[entry];
      if (thread !== 0) touched ^= words[2 * words[thread + Thread.frame]] ^ slotOfId[words[thread + Thread.body]];
    }
    this.current[Current.callee] = touched;
  }

  private runChunk(chunk: number): void {
    const { words, current, wheel, routines } = this;
    const { meta, slotOfId } = this.core.store;
    const tick = this.ints[Int.tick];
    // A fork joins the bucket while it is being walked. Threads due in a later lap of the wheel stay where they are.
    for (let entry = chunk + Chunk.entries; entry < words[chunk + Chunk.end]; entry++) {
      const thread = words[entry];
      if (thread === 0 || words[thread + Thread.dueTick] !== tick) continue;
      const body = words[thread + Thread.body];
      if (!(meta[slotOfId[body]] & ALIVE || this.outlastsVanish(thread))) continue;
      current[Current.self] = body;
      current[Current.thread] = thread;
      current[Current.run] = words[thread + Thread.run];
      current[Current.depth] = words[thread + Thread.depth];
      const frame = words[thread + Thread.frame];
      let ticks = routines[words[2 * frame]](frame);
      if (ticks <= 0) ticks = this.followCalls(thread, ticks);
      if (current[Current.stepsLeft] < 0) this.budget.refuse();
      if (ticks === 0) {
        this.end(thread);
      } else {
        wheel.remove(thread);
        wheel.add(thread, tick + ticks);
      }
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

  private end(thread: number): void {
    const { words } = this;
    this.wheel.remove(thread);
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
