import type { Core } from "../../engine/core.ts";
import type { StepBudget } from "./budget.ts";
import * as L from "./kernels/layout.ts";
import { pageCellsFor, type TaskQueue } from "./queue.ts";
import { Current } from "./records.ts";

/** Fewer cells of tasks than this take less time than waking a helper does. */
const LEAST_SHARED_CELLS = 65_536;
/** A trace lists the spends of one turn, first in its highest digit, by their places in `spends` plus 1. */
export const TRACE_DIGIT_BITS = 5;

export interface Spend {
  readonly steps: number;
  readonly site: number;
  readonly nesting: number;
  readonly depth: number;
}

/** A kernel that any thread may run. */
export interface SharedKernel {
  /** Takes the turns that it can from the start of each of the first so many listed pages. */
  run(pages: number): void;
  readonly spends: readonly Spend[];
}

/**
 * Lets all threads take turns ahead of the queue's order, on a row of pages whose tasks cannot affect each other. The
 * scheduler then goes through those pages as usual, and runs what was declined.
 */
export class PageSharing {
  /** By resume point. It stays empty in a world with one thread. */
  readonly kernels: (SharedKernel | undefined)[] = [];
  /** A shorter row of pages is left to the scheduler. */
  leastPages: number;
  private readonly reports: Int32Array;
  private kernel: SharedKernel | undefined;
  private listed = 0;
  private taken = 0;

  constructor(
    private readonly core: Core,
    private readonly queue: TaskQueue,
    private readonly current: Int32Array,
    private readonly budget: StepBudget,
  ) {
    this.reports = core.store.list;
    this.leastPages = LEAST_SHARED_CELLS / pageCellsFor(core.store.heapReals.length);
  }

  beginTick(): void {
    this.listed = this.taken = 0;
  }

  /** Call it for each page in turn. Returns the first of its tasks that has yet to run. */
  skipAhead(page: number): number {
    if (this.taken === this.listed) this.list(page);
    const { kernel, current, reports } = this;
    const report = L.REPORT_WORDS * this.taken++;
    if (!kernel) return page + L.PAGE_RECORDS;
    const stepsLeft = current[Current.stepsLeft] + reports[report + L.REPORT_STEPS_LEFT];
    if (stepsLeft < 0) this.overrun(kernel, (reports[report + L.REPORT_TRACES] - reports.byteOffset) / 4);
    current[Current.stepsLeft] = stepsLeft;
    current[Current.dueInAll] = reports[report + L.REPORT_DUE_IN_ALL];
    current[Current.dueInAny] = reports[report + L.REPORT_DUE_IN_ANY];
    current[Current.holeCells] = reports[report + L.REPORT_HOLE_CELLS];
    if (current[Current.dueInAny] !== 0) current[Current.self] = 0;
    return reports[report + L.REPORT_TASK];
  }

  private list(page: number): void {
    const { reports, core } = this;
    const kernel = this.kernels[core.store.heapWords[page + L.PAGE_RECORDS + L.TASK_POINT]];
    this.current[Current.placesKnown] = core.queries.knowsPlaces ? 1 : 0;
    const pages = kernel
      ? this.queue.listSolitary(page, reports.byteOffset, reports.byteOffset + reports.byteLength)
      : 0;
    this.kernel = pages >= this.leastPages ? kernel : undefined;
    this.kernel?.run(pages);
    this.listed = Math.max(1, pages);
    this.taken = 0;
  }

  /** Spends a page's steps one by one, so that the limit is blamed on the line that one thread would blame. */
  private overrun({ spends }: SharedKernel, firstTrace: number): never {
    const { current, budget } = this;
    for (let at = firstTrace; current[Current.stepsLeft] >= 0; at++) {
      for (const digit of this.reports[at].toString(2 ** TRACE_DIGIT_BITS)) {
        const spend = spends[Number.parseInt(digit, 2 ** TRACE_DIGIT_BITS) - 1];
        if (!spend) continue;
        current[Current.depth] = spend.depth;
        current[Current.stepsLeft] -= spend.steps;
        if (current[Current.stepsLeft] < 0) budget.overrun(spend.site, spend.nesting);
      }
    }
    return budget.refuse();
  }
}
