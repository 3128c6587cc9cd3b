import { Refusal } from "../../engine/errors.ts";
import { MAX_CALL_DEPTH } from "../../engine/limits.ts";
import type { Heap } from "../../engine/state/heap.ts";
import { CALLER_BITS, Current, type Routine, Signal, Task } from "./records.ts";

const CALLER_MASK = (1 << CALLER_BITS) - 1;

export const TOO_DEEP = `calls are nested deeper than the limit of ${MAX_CALL_DEPTH}. End the recursion sooner, or use a loop.`;

export function refuseDepth(): never {
  throw new Refusal(TOO_DEEP);
}

/** The calls of tasks that run one by one: a chain of frames on the heap, each with its routine. */
export class Frames {
  /** By resume point. */
  readonly routines: Routine[] = [];
  private readonly tailDepths: number[] = [];

  constructor(
    private readonly heap: Heap,
    private readonly words: Int32Array,
    private readonly current: Int32Array,
    /** By resume point. */
    private readonly frameCells: Int32Array,
  ) {}

  allocate(point: number): number {
    const frame = this.heap.allocate(this.frameCells[point]);
    this.words[2 * frame] = point;
    return frame;
  }

  /** Runs a task until it waits. Returns the ticks to wait, or 0 if it has ended. */
  resume(task: number): number {
    const link = this.words[task + Task.link];
    const frame = link & CALLER_MASK;
    this.current[Current.depth] = link >>> CALLER_BITS;
    const signal = this.routines[this.words[2 * frame]](frame);
    return signal > 0 ? signal : this.followCalls(task, signal);
  }

  freeAll(task: number): void {
    const { words } = this;
    for (let frame = words[task + Task.link] & CALLER_MASK; frame !== 0; ) {
      const caller = words[2 * frame + 1] & CALLER_MASK;
      this.free(frame);
      frame = caller;
    }
  }

  private followCalls(task: number, firstSignal: number): number {
    const { words, current, tailDepths } = this;
    let frame = words[task + Task.link] & CALLER_MASK;
    let depth = words[task + Task.link] >>> CALLER_BITS;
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
        this.free(frame);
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
      words[task + Task.link] = frame | (depth << CALLER_BITS);
      if (frame === 0) return 0;
      if (depth + tailDepth > MAX_CALL_DEPTH) refuseDepth();
      current[Current.depth] = depth + tailDepth;
      signal = this.routines[words[2 * frame]](frame);
    }
    return signal;
  }

  private free(frame: number): void {
    this.heap.free(frame, this.frameCells[this.words[2 * frame]]);
  }
}
