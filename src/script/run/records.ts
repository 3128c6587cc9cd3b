/** Where scripts keep their state in the heap. Generated code and the scheduler both rely on it. */

/**
 * A task is a record in a page of the queue, named by its first word, and it moves whenever the queue sees fit. These
 * are word offsets. Its registers follow, and then a batched task's variables. Records are copied as float64s, so no
 * odd word may be large or negative: the pair would be a NaN, whose bits an engine may change.
 */
export const Task = {
  dueTick: 0,
  /** Where a batched task resumes. For any other, where it started: its frame knows the rest. */
  point: 1,
  /** 0 once the task has ended, which leaves a hole in its page. */
  body: 2,
  run: 3,
  /** Its neighbours among its body's tasks. */
  nextSibling: 4,
  previousSibling: 5,
  /** Its innermost frame | the depth of calls << 25, or 0 if it is batched. */
  link: 6,
  /** Where it was started. */
  site: 7,
} as const;
export const TASK_CELLS = 4;
/** The largest record. It must fit in the smallest page. */
export const MOST_TASK_CELLS = 56;

/** Word offsets within a page of the queue. */
export const Page = { next: 0, end: 1, records: 2 } as const;

/** By resume point, through all the programs of a world. */
export interface PointTables {
  readonly frameCells: number[];
  /** The size of the record of a task that is at this point. */
  readonly taskCells: number[];
  /** For the start of a routine, the start of its batch, or 0 if its tasks run one by one. */
  readonly batchPoint: number[];
}

/** A frame is named by its first cell. Word 0 is its resume point; word 1 is its caller | its caller's depth << 25. */
export const FRAME_HEADER_CELLS = 1;
export const CALLER_BITS = 25;

/** A run is named by its first cell. These are word offsets; then come its rank and its globals. */
export const PatternRun = { program: 0, tasks: 1, owner: 2, startTick: 3 } as const;
export const RUN_RANK_CELL = 2;
export const RUN_HEADER_CELLS = 3;

/** Indexes into `Scheduler.current`, which describes the running script. */
export const Current = {
  self: 0,
  run: 1,
  task: 2,
  depth: 3,
  stepsLeft: 4,
  site: 5,
  callee: 6,
  /** The bits set in every, and in any, of the ticks that the page's tasks now wait for. Equal if all wait alike. */
  dueInAll: 7,
  dueInAny: 8,
  /** The cells of the page that ended tasks take up. */
  holeCells: 9,
  /** 1 if a kernel must leave it to JavaScript to move a body, because distance queries know where bodies are. */
  placesKnown: 10,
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
