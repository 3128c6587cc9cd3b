/** Where scripts keep their state in the heap. Generated code and the scheduler both rely on it. */

/** A task is named by its first word. These are word offsets; its registers follow. */
export const Task = {
  /** Where it is in the timing wheel. */
  chunk: 0,
  entry: 1,
  /** Its neighbours among its body's tasks. */
  nextSibling: 2,
  previousSibling: 3,
  dueTick: 4,
  body: 5,
  frame: 6,
  run: 7,
  /** Where it was started. */
  site: 8,
  depth: 9,
} as const;
export const TASK_CELLS = 5;

/** A frame is named by its first cell. Word 0 is its resume point; word 1 is its caller | its caller's depth << 25. */
export const FRAME_HEADER_CELLS = 1;
export const CALLER_BITS = 25;

/** A run is named by its first cell. These are word offsets; then come its rank and its globals. */
export const PatternRun = { program: 0, tasks: 1, owner: 2, startTick: 3 } as const;
export const RUN_RANK_CELL = 2;
export const RUN_HEADER_CELLS = 3;

/** Indexes into `Scheduler.current`, which describes the running script. */
export const Current = { self: 0, run: 1, task: 2, depth: 3, stepsLeft: 4, site: 5, callee: 6, length: 7 } as const;

/** What a routine returns, unless it returns a number of ticks to wait. The frame to enter is `Current.callee`. */
export const Signal = { done: 0, call: -1, shallowCall: -2, tailCall: -3, shallowTailCall: -4 } as const;

/** A function that can wait, compiled to a state machine over its frame. */
export type Routine = (frame: number) => number;
