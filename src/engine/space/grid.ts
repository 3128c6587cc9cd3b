import * as K from "../kernels/layout.ts";
import type { Kernels } from "../state/kernels.ts";
import type { Allocator } from "../state/memory.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Those whose `alive` is 0 are left out. */
interface CircleRows {
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly radius: Float32Array;
  readonly alive: Int32Array;
  readonly count: number;
}

/** The spatial hash: circles counting-sorted by cell, so that each row of a query's box is one span of `order`. */
export class Grid {
  /** The rows that it was built from. */
  count = 0;
  readonly description: Int32Array;
  readonly starts: Int32Array;
  readonly order: Int32Array;
  /** In the sorted order. */
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly radius: Float32Array;
  /** What `cover` found: pairs of a first and an end index into `order`. */
  readonly spans: Int32Array;
  /** The box for `cover`: centre x, centre y and half its side. */
  readonly box = new Float64Array(3);
  private readonly floats: Float32Array;

  constructor(
    allocator: Allocator,
    capacity: number,
    private readonly mostCells = 256 + 2 * capacity,
  ) {
    this.description = allocator.array(Int32Array, K.GRID_WORDS);
    this.floats = new Float32Array(allocator.buffer, this.description.byteOffset, this.description.length);
    this.starts = allocator.array(Int32Array, mostCells + 2);
    this.order = allocator.array(Int32Array, capacity);
    [this.x, this.y, this.radius] = [0, 1, 2].map(() => allocator.array(Float32Array, capacity));
    this.description[K.GRID_NEARBY] = allocator.bytes(8 * mostCells);
    this.spans = new Int32Array(2 * (Math.min(mostCells, MOST_PER_SIDE) + 1));
    for (const [word, view] of [this.starts, this.order, this.x, this.y, this.radius].entries()) {
      this.description[K.GRID_STARTS + word] = view.byteOffset;
    }
  }

  get cellSize(): number {
    return 1 / this.floats[K.GRID_CELLS_PER_PX];
  }

  /** The largest radius among the circles that are not in the cell for large ones. */
  get reach(): number {
    return this.floats[K.GRID_REACH];
  }

  /** Uses cells of this size, or larger ones if there would be too many. */
  private shape(field: Size, cellSize: number): void {
    const { description } = this;
    let size = Math.max(cellSize, Math.max(field.width, field.height) / MOST_PER_SIDE);
    while (Math.ceil(field.width / size) * Math.ceil(field.height / size) > this.mostCells) size *= 1.1;
    description[K.GRID_COLUMNS] = Math.max(1, Math.min(MOST_PER_SIDE, Math.ceil(field.width / size)));
    description[K.GRID_ROWS] = Math.max(1, Math.min(MOST_PER_SIDE, Math.ceil(field.height / size)));
    this.floats[K.GRID_CELLS_PER_PX] = 1 / size;
    this.floats[K.GRID_LARGEST] = size;
  }

  /** `scratch` needs a word for each row. */
  insert(kernels: Kernels, rows: CircleRows, field: Size, scratch: Int32Array): void {
    const { x, y, radius, alive, count } = rows;
    const spacing = Math.sqrt((field.width * field.height) / (count + 1));
    this.count = count;
    this.shape(field, Math.max(spacing, 2 * typicalRadius(rows)));
    const grid = this.description.byteOffset;
    kernels.buildGrid(grid, x.byteOffset, y.byteOffset, radius.byteOffset, alive.byteOffset, count, scratch.byteOffset);
  }

  /** Maps the places within `px` of a circle, so that shots elsewhere can be passed over in bulk. */
  markNearby(kernels: Kernels, px: number): void {
    this.floats[K.GRID_NEARBY_PX] = px;
    kernels.markNearby(this.description.byteOffset);
  }

  /** Finds the spans that hold every entry whose centre is in `box`, and the large circles. Returns their number. */
  cover(): number {
    const { starts, spans, box } = this;
    const columns = this.description[K.GRID_COLUMNS];
    const rows = this.description[K.GRID_ROWS];
    const perPx = this.floats[K.GRID_CELLS_PER_PX];
    // The kernel finds cells in float32, so leave it some slack.
    const half = box[2] * perPx + 1e-3;
    const left = clampCell(box[0] * perPx - half, columns);
    const right = clampCell(box[0] * perPx + half, columns);
    let count = 0;
    for (
      let row = clampCell(box[1] * perPx - half, rows), last = clampCell(box[1] * perPx + half, rows);
      row <= last;
      row++
    ) {
      spans[count++] = starts[row * columns + left];
      spans[count++] = starts[row * columns + right + 1];
    }
    spans[count++] = starts[columns * rows];
    spans[count++] = starts[columns * rows + 1];
    return count >> 1;
  }
}

/** An estimate will do: the size of the cells changes no result. */
function typicalRadius({ radius, count }: CircleRows): number {
  const stride = 1 + ((count / SAMPLES) | 0);
  let sum = 0;
  for (let row = 0; row < count; row += stride) sum += Math.abs(radius[row]);
  return Math.min(1e6, sum / Math.ceil(count / stride)) || 0;
}

const SAMPLES = 32;
const MOST_PER_SIDE = 1024;
export const clampCell = (cell: number, cells: number): number => Math.max(0, Math.min(cells - 1, cell)) | 0;

/** Sorts part of an array. Short runs, the usual kind, allocate nothing. */
export function sortRange(values: Int32Array, from: number, to: number): void {
  if (to - from > 48) {
    values.subarray(from, to).sort();
    return;
  }
  for (let i = from + 1; i < to; i++) {
    const value = values[i];
    let place = i;
    for (; place > from && values[place - 1] > value; place--) values[place] = values[place - 1];
    values[place] = value;
  }
}
