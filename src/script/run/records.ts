/** Where scripts keep their state in the heap. Generated code and the scheduler both rely on it. */

import * as L from "./kernels/layout.ts";

/** Word offsets within a task's record. kernels/layout.ts explains them. */
export const Task = {
  dueTick: L.TASK_DUE_TICK,
  point: L.TASK_POINT,
  body: L.TASK_BODY,
  run: L.TASK_RUN,
  link: L.TASK_LINK,
  kind: L.TASK_KIND,
} as const;
export const { TASK_CELLS } = L;
/** The largest record. It must fit in the smallest page. */
export const MOST_TASK_CELLS = 56;
/** The most variables that a loop over bullets can hand to a kernel. */
export const MOST_VISIT_CELLS = 32;

/** By resume point, through all the programs of a world. */
export interface PointTables {
  readonly frameCells: number[];
  /** The size of the record of a task that is at this point. */
  readonly taskCells: number[];
  /** For the start of a routine, the start of its batch, or 0 if its tasks run one by one. */
  readonly batchPoint: number[];
  /** Whether a task at this point may touch what other tasks touch. */
  readonly social: boolean[];
}

/** A frame is named by its first cell. Word 0 is its resume point; word 1 is its caller | its caller's depth << 25. */
export const FRAME_HEADER_CELLS = 1;
export const CALLER_BITS = 25;

/** A run is named by its first cell. These are word offsets; then come its rank and its globals. */
export const PatternRun = { program: 0, tasks: L.RUN_HOLDS, owner: 2, startTick: 3 } as const;
export const RUN_RANK_CELL = 2;
export const RUN_HEADER_CELLS = 3;

/** Indexes into `Scheduler.current`, which describes the running script. It begins as a report on a page does. */
export const Current = {
  stepsLeft: L.REPORT_STEPS_LEFT,
  dueInAll: L.REPORT_DUE_IN_ALL,
  dueInAny: L.REPORT_DUE_IN_ANY,
  holeCells: L.REPORT_HOLE_CELLS,
  task: L.REPORT_TASK,
  self: L.REPORT_SELF,
  run: L.REPORT_RUN,
  placesKnown: L.REPORT_PLACES_KNOWN,
  depth: 8,
  site: 9,
  callee: 10,
  /** What the kernel of a loop over bullets reports. */
  slotsPassed: 11,
  length: 12,
} as const;

/** What a routine returns, unless it returns a number of ticks to wait. The frame to enter is `Current.callee`. */
export const Signal = { done: 0, call: -1, shallowCall: -2, tailCall: -3, shallowTailCall: -4 } as const;

/** A function that can wait, compiled to a state machine over its frame. */
export type Routine = (frame: number) => number;

/**
 * Runs the records from `task` on, until `end` or one that it does not know, and returns where it stopped. It leaves
 * each one's new `dueTick` in it, and sums them up in `current`.
 */
export type TaskLoop = (task: number, end: number) => number;
