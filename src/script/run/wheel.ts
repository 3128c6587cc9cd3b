import type { Heap } from "../../engine/state/heap.ts";
import { Thread } from "./records.ts";

const BUCKETS = 1024;

/** Word offsets within a chunk of a bucket. A bucket's head has the first two, and closes the circle. */
export const Chunk = { next: 0, previous: 1, end: 2, holds: 3, entries: 4 } as const;
const CHUNK_CELLS = 16;

/**
 * The timing wheel: for each tick modulo 1,024, the threads due then, in the order they were queued.
 * A bucket is a list of small arrays rather than of threads, so that a walk knows its next threads in advance.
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

  add(thread: number, dueTick: number): void {
    const { words } = this;
    const head = this.headOf(dueTick);
    let chunk = words[head + Chunk.previous];
    if (chunk === head || words[chunk + Chunk.end] === chunk + 2 * CHUNK_CELLS) chunk = this.extend(head);
    const entry = words[chunk + Chunk.end]++;
    words[chunk + Chunk.holds]++;
    words[entry] = thread;
    words[thread + Thread.chunk] = chunk;
    words[thread + Thread.entry] = entry;
    words[thread + Thread.dueTick] = dueTick;
  }

  /** Leaves a 0 in its place. */
  remove(thread: number): void {
    const { words } = this;
    words[words[thread + Thread.entry]] = 0;
    this.release(words[thread + Thread.chunk]);
  }

  /** Each thread in a chunk holds it, and so does a walk. */
  release(chunk: number): void {
    if (--this.words[chunk + Chunk.holds] === 0) this.free(chunk);
  }

  forEachThread(visit: (thread: number) => void): void {
    const { words } = this;
    for (let head = this.heads; head < this.heads + 2 * BUCKETS; head += 2) {
      for (let chunk = words[head + Chunk.next]; chunk !== head; chunk = words[chunk + Chunk.next]) {
        for (const thread of words.subarray(chunk + Chunk.entries, words[chunk + Chunk.end]))
          if (thread !== 0) visit(thread);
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
