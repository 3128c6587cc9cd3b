import type { Heap } from "../../engine/state/heap.ts";
import { Task } from "./records.ts";

const BUCKETS = 1024;

/** Word offsets within a chunk of a bucket. A bucket's head has the first two, and closes the circle. */
export const Chunk = { next: 0, previous: 1, end: 2, holds: 3, entries: 4 } as const;
const CHUNK_CELLS = 16;

/**
 * The timing wheel: for each tick modulo 1,024, the tasks due then, in the order they were queued.
 * A bucket is a list of small arrays rather than of tasks, so that a walk knows its next tasks in advance.
 */
export class Wheel {
  private readonly heads: number;

  constructor(
    private readonly heap: Heap,
    private readonly words: Int32Array,
  ) {
    this.heads = 2 * heap.allocate(BUCKETS);
    for (let head = this.heads; head < this.heads + 2 * BUCKETS; head += 2) {
      words[head + Chunk.next] = words[head + Chunk.previous] = head;
    }
  }

  headOf(tick: number): number {
    return this.heads + 2 * (tick & (BUCKETS - 1));
  }

  add(task: number, dueTick: number): void {
    const { words } = this;
    const head = this.headOf(dueTick);
    let chunk = words[head + Chunk.previous];
    if (chunk === head || words[chunk + Chunk.end] === chunk + 2 * CHUNK_CELLS) chunk = this.extend(head);
    const entry = words[chunk + Chunk.end]++;
    words[chunk + Chunk.holds]++;
    words[entry] = task;
    words[task + Task.chunk] = chunk;
    words[task + Task.entry] = entry;
    words[task + Task.dueTick] = dueTick;
  }

  /** Leaves a 0 in its place. */
  remove(task: number): void {
    const { words } = this;
    words[words[task + Task.entry]] = 0;
    this.release(words[task + Task.chunk]);
  }

  /** Each task in a chunk holds it, and so does a walk. */
  release(chunk: number): void {
    if (--this.words[chunk + Chunk.holds] === 0) this.free(chunk);
  }

  forEachTask(visit: (task: number) => void): void {
    const { words } = this;
    for (let head = this.heads; head < this.heads + 2 * BUCKETS; head += 2) {
      for (let chunk = words[head + Chunk.next]; chunk !== head; chunk = words[chunk + Chunk.next]) {
        for (const task of words.subarray(chunk + Chunk.entries, words[chunk + Chunk.end])) if (task !== 0) visit(task);
      }
    }
  }

  private extend(head: number): number {
    const { words } = this;
    const chunk = 2 * this.heap.allocate(CHUNK_CELLS);
    const last = words[head + Chunk.previous];
    words[chunk + Chunk.next] = head;
    words[chunk + Chunk.previous] = last;
    words[chunk + Chunk.end] = chunk + Chunk.entries;
    words[last + Chunk.next] = words[head + Chunk.previous] = chunk;
    return chunk;
  }

  private free(chunk: number): void {
    const { words } = this;
    words[words[chunk + Chunk.previous] + Chunk.next] = words[chunk + Chunk.next];
    words[words[chunk + Chunk.next] + Chunk.previous] = words[chunk + Chunk.previous];
    this.heap.free(chunk >> 1, CHUNK_CELLS);
  }
}
