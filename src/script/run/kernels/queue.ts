// The tasks due in each tick, in the order they were queued. A bucket is a list of pages that hold the tasks
// themselves, so a tick reads them straight through memory, and a page whose tasks all wait alike moves on as it is.
// Tasks, pages and buckets are named by their first words in the heap.
import * as L from "./layout";

/** Returns a new page, all zeros. */
declare function allocatePage(): i32;

// The queue's own block. A bucket is two words: its first page and its last.
const HORIZON = 0;
const FREE_PAGE = 1;
const PAGES = 2;
const LIVE_CELLS = 3;
const ENDED_CELLS = 4;
const NEAR = 6;
const FAR = NEAR + 2 * L.BUCKETS;

let heap: usize = 0;
let firstTasks: usize = 0;
let taskCount: usize = 0;
let state = 0;
let current = 0;
let pageWords = 0;
/** While a page runs, the first of its tasks that has not been queued again. Otherwise 0. */
let unqueued = 0;

// @inline
function get(word: i32): i32 {
  return load<i32>(heap + (word << 2));
}

// @inline
function put(word: i32, value: i32): void {
  store<i32>(heap + (word << 2), value);
}

// @inline
function add(word: i32, amount: i32): void {
  put(word, get(word) + amount);
}

// @inline
function cellsOf(kind: i32): i32 {
  return (kind >> L.SIZE_SHIFT) & 63;
}

/** The first three are addresses. */
export function prepare(heapAt: usize, firstTasksAt: usize, countAt: usize, block: i32, report: i32, size: i32): void {
  heap = heapAt;
  firstTasks = firstTasksAt;
  taskCount = countAt;
  state = block;
  current = report;
  pageWords = size;
  put(state + HORIZON, L.BUCKETS - 2);
}

// @inline
function bucketOf(dueTick: i32): i32 {
  return state + select(NEAR, FAR, dueTick <= get(state + HORIZON)) + 2 * (dueTick & (L.BUCKETS - 1));
}

function attach(bucket: i32, page: i32): void {
  const last = get(bucket + 1);
  put(page + L.PAGE_NEXT, 0);
  put(last ? last + L.PAGE_NEXT : bucket, page);
  put(bucket + 1, page);
}

/** Pages have a free list of their own, since the heap would clear each one. */
function extend(bucket: i32): i32 {
  const page = get(state + FREE_PAGE) || allocatePage();
  put(state + FREE_PAGE, get(page + L.PAGE_NEXT));
  add(state + PAGES, 1);
  put(page + L.PAGE_END, page + L.PAGE_RECORDS);
  put(page + L.PAGE_KINDS, 0);
  attach(bucket, page);
  return page;
}

function free(page: i32): void {
  put(page + L.PAGE_NEXT, get(state + FREE_PAGE));
  put(state + FREE_PAGE, page);
  add(state + PAGES, -1);
}

// @inline
function append(dueTick: i32, kind: i32): i32 {
  const bucket = bucketOf(dueTick);
  const size = 2 * cellsOf(kind);
  let page = get(bucket + 1);
  if (page == 0 || get(page + L.PAGE_END) + size > page + pageWords) page = extend(bucket);
  const task = get(page + L.PAGE_END);
  put(page + L.PAGE_END, task + size);
  put(page + L.PAGE_KINDS, get(page + L.PAGE_KINDS) | kind);
  return task;
}

/** Makes the link that comes before a task's place among its body's tasks lead to `target`. */
// @inline
function linkBefore(task: i32, target: i32): void {
  const previous = get(task + L.TASK_PREVIOUS_SIBLING);
  if (previous) put(previous + L.TASK_NEXT_SIBLING, target);
  else store<i32>(firstTasks + (get(task + L.TASK_BODY) << 2), target);
}

/** Copies the tasks among these records to the ends of their buckets. */
function move(from: i32, to: i32): void {
  for (let task = from, cells = 0; task < to; task += 2 * cells) {
    const kind = get(task + L.TASK_KIND);
    cells = cellsOf(kind);
    if (get(task + L.TASK_BODY) == 0) continue;
    const copy = append(get(task + L.TASK_DUE_TICK), kind);
    const source = heap + (task << 2);
    const target = heap + (copy << 2);
    // The last step may overlap the one before it.
    const last = (cells << 3) - 16;
    for (let byte = 0; byte < last; byte += 16) v128.store(target + byte, v128.load(source + byte));
    v128.store(target + last, v128.load(source + last));
    const next = get(task + L.TASK_NEXT_SIBLING);
    if (next) put(next + L.TASK_PREVIOUS_SIBLING, copy);
    linkBefore(task, copy);
    put(task + L.TASK_BODY, 0);
  }
}

/** Queues a bucket's tasks again, in order, which drops its holes. */
function refile(bucket: i32): void {
  let page = get(bucket);
  put(bucket, 0);
  put(bucket + 1, 0);
  while (page) {
    const next = get(page + L.PAGE_NEXT);
    move(page + L.PAGE_RECORDS, get(page + L.PAGE_END));
    free(page);
    page = next;
  }
}

/** Queues a task of the current run, with its variables at 0, and returns it. */
export function launch(body: i32, point: i32, dueTick: i32, kind: i32, link: i32): i32 {
  // The tasks that ran before the current one come before whatever it launches.
  const running = get(current + L.REPORT_TASK);
  if (unqueued && unqueued < running) {
    move(unqueued, running);
    unqueued = running;
  }
  const task = append(dueTick, kind);
  const run = get(current + L.REPORT_RUN);
  const sibling = load<i32>(firstTasks + (body << 2));
  put(task + L.TASK_DUE_TICK, dueTick);
  put(task + L.TASK_POINT, point);
  put(task + L.TASK_BODY, body);
  put(task + L.TASK_RUN, run);
  put(task + L.TASK_NEXT_SIBLING, sibling);
  put(task + L.TASK_PREVIOUS_SIBLING, 0);
  put(task + L.TASK_LINK, link);
  put(task + L.TASK_KIND, kind);
  for (let cell = L.TASK_CELLS; cell < cellsOf(kind); cell++) store<f64>(heap + (task << 2) + (cell << 3), 0);
  if (sibling) put(sibling + L.TASK_PREVIOUS_SIBLING, task);
  store<i32>(firstTasks + (body << 2), task);
  add(2 * run + L.RUN_HOLDS, 1);
  add(state + LIVE_CELLS, cellsOf(kind));
  store<i32>(taskCount, load<i32>(taskCount) + 1);
  return task;
}

/** Leaves a hole. Returns the task's run if the caller must drop the last hold on it, and otherwise 0. */
export function end(task: i32): i32 {
  const cells = cellsOf(get(task + L.TASK_KIND));
  const next = get(task + L.TASK_NEXT_SIBLING);
  if (next) put(next + L.TASK_PREVIOUS_SIBLING, get(task + L.TASK_PREVIOUS_SIBLING));
  linkBefore(task, next);
  put(task + L.TASK_BODY, 0);
  add(current + L.REPORT_HOLE_CELLS, cells);
  add(state + LIVE_CELLS, -cells);
  put(state + ENDED_CELLS, min(get(state + ENDED_CELLS) + cells, 1 << 29));
  store<i32>(taskCount, load<i32>(taskCount) - 1);
  const run = get(task + L.TASK_RUN);
  if (get(2 * run + L.RUN_HOLDS) == 1) return run;
  add(2 * run + L.RUN_HOLDS, -1);
  return 0;
}

function beginPage(tick: i32): i32 {
  const page = get(bucketOf(tick));
  unqueued = page ? page + L.PAGE_RECORDS : 0;
  put(current + L.REPORT_DUE_IN_ALL, -1);
  put(current + L.REPORT_DUE_IN_ANY, 0);
  put(current + L.REPORT_HOLE_CELLS, 0);
  return page;
}

/**
 * Returns the tick's first page, or 0. Tasks that end in their sleep leave holes that no tick visits, so it first
 * gives back their room if that is more than the live tasks' own shifted right by `thrift`.
 */
export function beginTick(tick: i32, thrift: i32): i32 {
  const horizon = tick + L.BUCKETS - 1;
  put(state + HORIZON, horizon);
  refile(state + FAR + 2 * (horizon & (L.BUCKETS - 1)));
  const live = get(state + LIVE_CELLS);
  const taken = (get(state + PAGES) - L.BUCKETS) * (pageWords >> 1);
  if (get(state + ENDED_CELLS) > live >> thrift && taken > live + (live >> thrift)) {
    put(state + ENDED_CELLS, 0);
    for (let bucket = state + NEAR; bucket < state + 2 * L.QUEUE_CELLS; bucket += 2) refile(bucket);
  }
  return beginPage(tick);
}

/** Whether a page that has run can wait as it is: its tasks are all due together, and copying would save little room. */
function canPassOn(page: i32, dueTick: i32): bool {
  if (unqueued != page + L.PAGE_RECORDS || get(current + L.REPORT_DUE_IN_ALL) != dueTick) return false;
  const holeWords = 2 * get(current + L.REPORT_HOLE_CELLS);
  const liveWords = get(page + L.PAGE_END) - unqueued - holeWords;
  const last = get(bucketOf(dueTick) + 1);
  return 4 * holeWords <= pageWords && (last == 0 || get(last + L.PAGE_END) + liveWords > last + pageWords);
}

/** Queues the tasks of the page that has just run, and returns the tick's next page, or 0. */
export function nextPage(tick: i32): i32 {
  const bucket = bucketOf(tick);
  const page = get(bucket);
  const dueTick = get(current + L.REPORT_DUE_IN_ANY);
  put(bucket, get(page + L.PAGE_NEXT));
  if (get(bucket) == 0) put(bucket + 1, 0);
  if (canPassOn(page, dueTick)) {
    attach(bucketOf(dueTick), page);
  } else {
    if (dueTick) move(unqueued, get(page + L.PAGE_END));
    free(page);
  }
  return beginPage(tick);
}

/** For when a fault cuts a tick short. */
export function abandonTick(): void {
  unqueued = 0;
}

/** The first page of a bucket, by its number among them all. */
export function firstPageOf(bucket: i32): i32 {
  return get(state + NEAR + 2 * bucket);
}

/**
 * Writes a blank report for each page from this one on that has no social task, from the address `reports` up, and
 * keeps room for their traces from `end` down. Returns how many there were room for.
 */
export function listSolitary(page: i32, reports: usize, end: usize): i32 {
  let count = 0;
  for (; page && !(get(page + L.PAGE_KINDS) & L.SOCIAL); page = get(page + L.PAGE_NEXT), count++) {
    const report = reports + count * (L.REPORT_WORDS << 2);
    end -= ((get(page + L.PAGE_END) - page) / (2 * L.TASK_CELLS)) << 2;
    if (report + (L.REPORT_WORDS << 2) > end) break;
    store<i32>(report, 0, L.REPORT_STEPS_LEFT << 2);
    store<i32>(report, -1, L.REPORT_DUE_IN_ALL << 2);
    store<i32>(report, 0, L.REPORT_DUE_IN_ANY << 2);
    store<i32>(report, 0, L.REPORT_HOLE_CELLS << 2);
    store<i32>(report, get(current + L.REPORT_PLACES_KNOWN), L.REPORT_PLACES_KNOWN << 2);
    store<i32>(report, page, L.REPORT_PAGE << 2);
    store<i32>(report, <i32>end, L.REPORT_TRACES << 2);
  }
  return count;
}
