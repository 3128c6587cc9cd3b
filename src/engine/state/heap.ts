import { Refusal } from "../errors.ts";
import { Int } from "./counters.ts";
import type { Store } from "./store.ts";

/** Sizes up to this are their own class. Larger ones round up to a quarter of a doubling. */
const EXACT_CELLS = 64;
/** The heap opens with the heads of the free lists, so no block has address 0. */
const FREE_LIST_CELLS = 80;

const roundingShift = (cells: number): number => 29 - Math.clz32(cells - 1);

function sizeClass(cells: number): number {
  if (cells <= EXACT_CELLS) return cells;
  const shift = roundingShift(cells);
  return EXACT_CELLS - 19 + 4 * shift + ((cells - 1) >> shift);
}

/** Blocks of 8-byte cells, named by their first cell: script frames, tasks and trails. */
export class Heap {
  private readonly words: Int32Array;
  private readonly reals: Float64Array;
  private readonly ints: Int32Array;

  constructor(store: Store) {
    this.words = store.heapWords;
    this.reals = store.heapReals;
    this.ints = store.ints;
    this.ints[Int.heapTop] = FREE_LIST_CELLS;
  }

  /** The block is all zeros. */
  allocate(cells: number): number {
    if (cells > this.reals.length) this.refuse();
    const { words, reals } = this;
    const kind = sizeClass(cells);
    const block = words[kind];
    if (block === 0) return this.extend(cells);
    words[kind] = words[2 * block];
    for (let cell = block; cell < block + cells; cell++) reals[cell] = 0;
    return block;
  }

  free(block: number, cells: number): void {
    const kind = sizeClass(cells);
    this.words[2 * block] = this.words[kind];
    this.words[kind] = block;
  }

  private extend(cells: number): number {
    const shift = cells <= EXACT_CELLS ? 0 : roundingShift(cells);
    const block = this.ints[Int.heapTop];
    const top = block + ((((cells - 1) >> shift) + 1) << shift);
    if (top > this.reals.length) this.refuse();
    // A restore leaves old contents above the top.
    for (let cell = block; cell < top; cell++) this.reals[cell] = 0;
    this.ints[Int.heapTop] = top;
    return block;
  }

  private refuse(): never {
    const limit = `${(this.reals.byteLength / 2 ** 20).toFixed(1)} MiB`;
    throw new Refusal(
      `script memory is over its limit of ${limit}. Use fewer scripts or smaller arrays, or raise the capacity.`,
    );
  }
}
