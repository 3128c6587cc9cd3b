import { Int } from "../../engine/state/counters.ts";
import type { Heap } from "../../engine/state/heap.ts";
import type { Store } from "../../engine/state/store.ts";
import { Page, Task } from "./records.ts";

/** There is a near bucket for each of the next so many ticks, and as many far ones, by tick modulo that, for the rest. */
const BUCKETS = 256;
/** Word offsets within the queue's own block. A bucket is two words: its first page and its last. */
const State = {
  horizon: 0,
  freePage: 1,
  pages: 2,
  liveCells: 3,
  endedCells: 4,
  near: 6,
  far: 6 + 2 * BUCKETS,
} as const;
const STATE_CELLS = 3 + 2 * BUCKETS;

/** Every bucket may hold a page that is nearly empty, and together those must be a small part of the heap. */
const pageCellsFor = (heapCells: number): number =>
  Math.max(64, Math.min(2048, 1 << (31 - Math.clz32(heapCells >> 12))));

/**
 * The tasks due in each tick, in the order they were queued. A bucket is a list of pages that hold the tasks
 * themselves, so a tick reads them straight through memory, and a page whose tasks all wait alike moves on as it is.
 */
export class TaskQueue {
  private readonly words: Int32Array;
  private readonly reals: Float64Array;
  private readonly firstTask: Int32Array;
  private readonly state: number;
  private readonly pageWords: number;

  constructor(
    private readonly store: Store,
    private readonly heap: Heap,
    /** By resume point. */
    private readonly taskCells: Int32Array,
  ) {
    this.words = store.heapWords;
    this.reals = store.heapReals;
    this.firstTask = store.firstTask;
    this.pageWords = 2 * pageCellsFor(this.reals.length);
    this.state = 2 * heap.allocate(STATE_CELLS);
    this.words[this.state + State.horizon] = BUCKETS - 2;
  }

  /** Brings the farthest tick that has a near bucket into it, and gives back the room of ended tasks when it pays. */
  beginTick(tick: number): void {
    const { words, state } = this;
    const horizon = tick + BUCKETS - 1;
    words[state + State.horizon] = horizon;
    this.refile(state + State.far + 2 * (horizon & (BUCKETS - 1)));
    if (!this.isWasteful()) return;
    words[state + State.endedCells] = 0;
    for (let bucket = state + State.near; bucket < state + 2 * STATE_CELLS; bucket += 2) this.refile(bucket);
  }

  /** The first page of the tasks due in this tick, or 0. */
  firstPage(tick: number): number {
    return this.words[this.bucketOf(tick)];
  }

  /** A new record, all zeros but for its tick. */
  add(dueTick: number, cells: number): number {
    const { words, reals } = this;
    const task = this.append(this.bucketOf(dueTick), 2 * cells);
    for (let cell = task >> 1, end = cell + cells; cell < end; cell++) reals[cell] = 0;
    words[task + Task.dueTick] = dueTick;
    words[this.state + State.liveCells] += cells;
    return task;
  }

  /** Leaves a hole, and returns its size. */
  remove(task: number): number {
    const { words, state } = this;
    const cells = this.taskCells[words[task + Task.point]];
    words[task + Task.body] = 0;
    words[state + State.liveCells] -= cells;
    words[state + State.endedCells] = Math.min(words[state + State.endedCells] + cells, 2 ** 29);
    return cells;
  }

  /** Takes the first page out of this tick's bucket. The caller then passes it on or frees it. */
  shift(tick: number): void {
    const { words } = this;
    const bucket = this.bucketOf(tick);
    words[bucket] = words[words[bucket] + Page.next];
    if (words[bucket] === 0) words[bucket + 1] = 0;
  }

  /** Queues a page whose tasks are all due in one tick, as it is. Declines if copying them would save room. */
  passOn(page: number, dueTick: number, holeCells: number): boolean {
    const { words, pageWords } = this;
    const bucket = this.bucketOf(dueTick);
    const last = words[bucket + 1];
    const liveWords = words[page + Page.end] - page - Page.records - 2 * holeCells;
    if (8 * holeCells > pageWords || (last !== 0 && words[last + Page.end] + liveWords <= last + pageWords))
      return false;
    this.attach(bucket, page);
    return true;
  }

  /** Copies the tasks among these records to the ends of their buckets. */
  move(from: number, to: number): void {
    const { words, reals, taskCells, firstTask } = this;
    for (let task = from, cells = 0; task < to; task += 2 * cells) {
      cells = taskCells[words[task + Task.point]];
      const body = words[task + Task.body];
      if (body === 0) continue;
      const copy = this.append(this.bucketOf(words[task + Task.dueTick]), 2 * cells);
      for (let cell = 0; cell < cells; cell++) reals[(copy >> 1) + cell] = reals[(task >> 1) + cell];
      const next = words[task + Task.nextSibling];
      const previous = words[task + Task.previousSibling];
      if (next !== 0) words[next + Task.previousSibling] = copy;
      if (previous !== 0) words[previous + Task.nextSibling] = copy;
      else firstTask[body] = copy;
      words[task + Task.body] = 0;
    }
  }

  free(page: number): void {
    const { words, state } = this;
    words[page + Page.next] = words[state + State.freePage];
    words[state + State.freePage] = page;
    words[state + State.pages]--;
  }

  forEachTask(visit: (task: number) => void): void {
    const { words, state, taskCells } = this;
    for (let bucket = state + State.near; bucket < state + 2 * STATE_CELLS; bucket += 2) {
      for (let page = words[bucket]; page !== 0; page = words[page + Page.next]) {
        const end = words[page + Page.end];
        for (let task = page + Page.records; task < end; task += 2 * taskCells[words[task + Task.point]]) {
          if (words[task + Task.body] !== 0) visit(task);
        }
      }
    }
  }

  private bucketOf(dueTick: number): number {
    const { state } = this;
    const wheel = dueTick <= this.words[state + State.horizon] ? State.near : State.far;
    return state + wheel + 2 * (dueTick & (BUCKETS - 1));
  }

  private append(bucket: number, size: number): number {
    const { words } = this;
    let page = words[bucket + 1];
    if (page === 0 || words[page + Page.end] + size > page + this.pageWords) page = this.extend(bucket);
    const task = words[page + Page.end];
    words[page + Page.end] = task + size;
    return task;
  }

  /** Pages have a free list of their own, since the heap would clear each one. */
  private extend(bucket: number): number {
    const { words, state } = this;
    const page = words[state + State.freePage] || 2 * this.heap.allocate(this.pageWords / 2);
    words[state + State.freePage] = words[page + Page.next];
    words[state + State.pages]++;
    words[page + Page.end] = page + Page.records;
    this.attach(bucket, page);
    return page;
  }

  private attach(bucket: number, page: number): void {
    const { words } = this;
    const last = words[bucket + 1];
    words[page + Page.next] = 0;
    words[last === 0 ? bucket : last + Page.next] = page;
    words[bucket + 1] = page;
  }

  /** Queues a bucket's tasks again, in order, which drops its holes. */
  private refile(bucket: number): void {
    const { words } = this;
    let page = words[bucket];
    words[bucket] = words[bucket + 1] = 0;
    while (page !== 0) {
      const next = words[page + Page.next];
      this.move(page + Page.records, words[page + Page.end]);
      this.free(page);
      page = next;
    }
  }

  /** Tasks that end in their sleep leave holes that no tick visits. The fuller the heap, the fewer are put up with. */
  private isWasteful(): boolean {
    const { words, state } = this;
    const live = words[state + State.liveCells];
    const spare = this.store.ints[Int.heapTop] > 0.75 * this.reals.length ? live >> 3 : live >> 1;
    const taken = ((words[state + State.pages] - BUCKETS) * this.pageWords) / 2;
    return words[state + State.endedCells] > spare && taken > live + spare;
  }
}
