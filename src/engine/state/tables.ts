import { Refusal } from "../errors.ts";
import type { Columns, Rows } from "../game.ts";
import type { Allocator } from "./memory.ts";

export type Column = Float32Array | Float64Array | Int32Array;

const COUNT = 0;
const LAST_ID = 1;

function allocateColumn(allocator: Allocator, kind: Columns[string], length: number): Column {
  if (kind === "f32") return allocator.array(Float32Array, length);
  if (kind === "f64") return allocator.array(Float64Array, length);
  if (kind === "i32") return allocator.array(Int32Array, length);
  throw new Refusal(`There is no column type "${kind}". Use one of: f32, f64, i32.`);
}

/** One of a game's tables. Its columns are also properties of it, under their own names. */
export class GameTable implements Rows {
  readonly alive: Int32Array;
  readonly id: Int32Array;
  readonly counters: Int32Array;
  readonly allColumns: readonly Column[];
  private firstRemoved: number;

  constructor(
    allocator: Allocator,
    readonly capacity: number,
    columns: Columns,
  ) {
    if (!Number.isInteger(capacity) || capacity < 0) {
      throw new Refusal(`A table's capacity is ${capacity}. Give a whole number.`);
    }
    this.counters = allocator.array(Int32Array, 2);
    this.alive = allocator.array(Int32Array, capacity);
    this.id = allocator.array(Int32Array, capacity);
    this.firstRemoved = capacity;
    const own = Object.entries(columns).map(
      ([name, kind]) => [name, allocateColumn(allocator, kind, capacity)] as const,
    );
    this.allColumns = [...own.map(([, column]) => column), this.id, this.alive];
    for (const [name, value] of own) {
      if (name in this) throw new Refusal(`Every table already has a "${name}". Give that column another name.`);
      Object.defineProperty(this, name, { value, enumerable: true });
    }
  }

  get count(): number {
    return this.counters[COUNT];
  }

  add(): number {
    const row = this.count;
    if (row >= this.capacity) return -1;
    for (let i = 0; i < this.allColumns.length; i++) this.allColumns[i][row] = 0;
    this.alive[row] = 1;
    this.id[row] = ++this.counters[LAST_ID];
    this.counters[COUNT]++;
    return row;
  }

  remove(row: number): void {
    if (!(row >= 0 && row < this.count)) return;
    this.alive[row] = 0;
    if (row < this.firstRemoved) this.firstRemoved = row;
  }

  rowOf(id: number): number {
    let low = 0;
    for (let high = this.count; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.id[middle] < id) low = middle + 1;
      else high = middle;
    }
    return low < this.count && this.id[low] === id && this.alive[low] ? low : -1;
  }

  /** Closes up the removed rows, a run of kept ones at a time. */
  squeeze(): void {
    const { alive, allColumns, count } = this;
    let write = this.firstRemoved;
    this.firstRemoved = this.capacity;
    if (write >= count) return;
    for (let start = write; start < count; start++) {
      if (!alive[start]) continue;
      let end = start + 1;
      while (end < count && alive[end]) end++;
      for (let i = 0; i < allColumns.length; i++) allColumns[i].copyWithin(write, start, end);
      write += end - start;
      start = end;
    }
    this.counters[COUNT] = write;
  }
}
