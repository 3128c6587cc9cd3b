// What the queue and the TypeScript around it agree on. This file is valid in both languages. Offsets count words.

// ---- A task is a record in a page of the queue, and moves whenever the queue sees fit. Its registers follow these
// words, and then a batched task's variables.
export const TASK_DUE_TICK = 0;
/** Where a batched task resumes. For any other, where it started: its frame knows the rest. */
export const TASK_POINT = 1;
/** 0 once the task has ended, which leaves a hole in its page. */
export const TASK_BODY = 2;
export const TASK_RUN = 3;
/** Its neighbours among its body's tasks. */
export const TASK_NEXT_SIBLING = 4;
export const TASK_PREVIOUS_SIBLING = 5;
/** If it is `FRAMED`, its innermost frame | the depth of calls << 25. Else four times its body's slot, when last seen. */
export const TASK_LINK = 6;
/** The site that started it | `FRAMED` | its size in cells << 24 | `SOCIAL`. */
export const TASK_KIND = 7;
export const TASK_CELLS = 4;
export const SIZE_SHIFT = 24;
export const SITE_MASK = (1 << 23) - 1;
/** The task runs one by one, with frames on the heap. */
export const FRAMED = 1 << 23;
/** The task may touch what other tasks touch, so its turn cannot be taken out of order. */
export const SOCIAL = 1 << 30;

// ---- A page.
export const PAGE_NEXT = 0;
export const PAGE_END = 1;
/** The bits of `TASK_KIND` that any of its records has had. */
export const PAGE_KINDS = 2;
export const PAGE_RECORDS = 4;

// ---- A report on the page that is running. `Current` begins with one.
export const REPORT_STEPS_LEFT = 0;
/** The bits set in every, and in any, of the ticks that its tasks now wait for. They are equal if all wait alike. */
export const REPORT_DUE_IN_ALL = 1;
export const REPORT_DUE_IN_ANY = 2;
/** The cells that its ended tasks take up. */
export const REPORT_HOLE_CELLS = 3;
/** The running task, and its body's id and its run. */
export const REPORT_TASK = 4;
export const REPORT_SELF = 5;
export const REPORT_RUN = 6;
/** 1 if a kernel must leave it to JavaScript to move a body, because distance queries know where bodies are. */
export const REPORT_PLACES_KNOWN = 7;
/** For a page that is given to any thread: the page, and the address of a word for each of its tasks. */
export const REPORT_PAGE = 8;
export const REPORT_TRACES = 9;
export const REPORT_WORDS = 16;

/** Within a run: how many tasks, and others, hold it. */
export const RUN_HOLDS = 1;

/** There is a near bucket for each of the next so many ticks, and as many far ones, by tick modulo that, for the rest. */
export const BUCKETS = 256;
/** The size of the queue's own block in the heap. */
export const QUEUE_CELLS = 3 + 2 * BUCKETS;
