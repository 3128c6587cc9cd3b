import type { Core } from "../../engine/core.ts";
import { Int } from "../../engine/state/counters.ts";
import { QUEUE_CELLS } from "./kernels/layout.ts";
import binary from "./kernels/queue.ts?asc";

/** The exports of kernels/queue.ts, which documents them. */
export interface TaskQueue {
  prepare(heap: number, firstTasks: number, count: number, block: number, report: number, pageWords: number): void;
  launch(body: number, point: number, dueTick: number, kind: number, link: number): number;
  end(task: number): number;
  beginTick(tick: number, thrift: number): number;
  nextPage(tick: number): number;
  abandonTick(): void;
  firstPageOf(bucket: number): number;
  listSolitary(page: number, reports: number, end: number): number;
}

let compiled: WebAssembly.Module | undefined;

/** Every bucket may hold a page that is nearly empty, and together those must be a small part of the heap. */
export const pageCellsFor = (heapCells: number): number =>
  Math.max(64, Math.min(2048, 1 << (31 - Math.clz32(heapCells >> 12))));

/** `current` is the scheduler's, which lies in the heap. */
export function createQueue({ memory, store, heap }: Core, current: Int32Array): TaskQueue {
  const { heapWords, firstTask, ints } = store;
  const pageCells = pageCellsFor(store.heapReals.length);
  const allocatePage = (): number => 2 * heap.allocate(pageCells);
  compiled ??= new WebAssembly.Module(binary);
  const instance = new WebAssembly.Instance(compiled, { env: { memory }, queue: { allocatePage } });
  const queue = { ...instance.exports } as unknown as TaskQueue;
  const report = (current.byteOffset - heapWords.byteOffset) / 4;
  const block = 2 * heap.allocate(QUEUE_CELLS);
  queue.prepare(
    heapWords.byteOffset,
    firstTask.byteOffset,
    ints.byteOffset + 4 * Int.tasks,
    block,
    report,
    2 * pageCells,
  );
  return queue;
}
