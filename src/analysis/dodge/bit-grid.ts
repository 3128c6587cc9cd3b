/** Sets of places, one bit each, so that a tick of moves for every place at once is a few shifts a word. */
import type { Point } from "../types.ts";

/** Cell (column, row) stands at (left + column × pitch, top + row × pitch). */
export interface Lattice {
  readonly left: number;
  readonly top: number;
  readonly pitch: number;
  readonly columns: number;
  readonly rows: number;
}

/** A symmetric set of moves: `kernel[n]` is the most columns that a move of n rows may cross. It never rises. */
export type Kernel = readonly number[];

/** The moves that pass `allowed`, which must hold for (0, 0) and for every move shorter than one that passes. */
export function kernelOf(allowed: (columns: number, rows: number) => boolean): Kernel {
  const kernel: number[] = [];
  for (let rows = 0; allowed(0, rows); rows++) {
    let columns = 0;
    while (allowed(columns + 1, rows)) columns++;
    kernel.push(columns);
  }
  return kernel;
}

export function placeOf({ left, top, pitch }: Lattice, column: number, row: number): Point {
  return [left + column * pitch, top + row * pitch];
}

export function cellOf({ left, top, pitch }: Lattice, [x, y]: Point): [column: number, row: number] {
  return [Math.round((x - left) / pitch), Math.round((y - top) / pitch)];
}

export const wordsIn = ({ columns, rows }: Lattice): number => ((columns + 31) >> 5) * rows;

/** A tile is one word wide and 16 rows high. */
const TILE_SHIFT = 4;

export class BitGrid {
  private readonly stride: number;
  private readonly words: Int32Array;
  private readonly tiles: Uint8Array;

  constructor(readonly lattice: Lattice) {
    this.stride = (lattice.columns + 31) >> 5;
    this.words = new Int32Array(wordsIn(lattice));
    this.tiles = new Uint8Array(this.stride * ((lattice.rows >> TILE_SHIFT) + 1));
  }

  has(column: number, row: number): boolean {
    if (column < 0 || row < 0 || column >= this.lattice.columns || row >= this.lattice.rows) return false;
    return (this.words[row * this.stride + (column >> 5)] & (1 << column)) !== 0;
  }

  add(column: number, row: number): this {
    this.words[row * this.stride + (column >> 5)] |= 1 << column;
    return this;
  }

  fill(): this {
    this.words.fill(-1);
    this.trim();
    return this;
  }

  clear(): void {
    this.words.fill(0);
  }

  subtract(other: BitGrid): void {
    const { words } = this;
    const others = other.words;
    for (let at = 0; at < words.length; at++) words[at] &= ~others[at];
  }

  intersect(other: BitGrid): void {
    const { words } = this;
    const others = other.words;
    for (let at = 0; at < words.length; at++) words[at] &= others[at];
  }

  /** Adds `amount` to the total of every cell that is not in the set. Totals go row by row. */
  tallyMissing(totals: Float32Array, amount: number): void {
    const { words, stride } = this;
    const { columns } = this.lattice;
    for (let at = 0; at < words.length; at++) {
      const [row, firstColumn] = [Math.floor(at / stride), (at % stride) << 5];
      for (let missing = ~words[at]; missing !== 0; missing &= missing - 1) {
        const column = firstColumn + 31 - Math.clz32(missing & -missing);
        if (column < columns) totals[row * columns + column] += amount;
      }
    }
  }

  /** Notes which tiles hold a cell, for `mayMeet`, and tells whether any does. */
  survey(): boolean {
    const { words, tiles, stride } = this;
    const { rows } = this.lattice;
    let found = false;
    for (let tile = 0, top = 0; top < rows; top += 1 << TILE_SHIFT) {
      const end = Math.min(rows, top + (1 << TILE_SHIFT)) * stride;
      for (let word = 0; word < stride; word++, tile++) {
        let at = top * stride + word;
        while (at < end && words[at] === 0) at += stride;
        tiles[tile] = at < end ? 1 : 0;
        found ||= at < end;
      }
    }
    return found;
  }

  /** False if, at the last `survey`, no cell was within `radius` of the segment. */
  mayMeet(x0: number, y0: number, x1: number, y1: number, radius: number): boolean {
    const { left, top, pitch, columns, rows } = this.lattice;
    const fromColumn = Math.max(0, (Math.min(x0, x1) - radius - left) / pitch);
    const toColumn = Math.min(columns - 1, (Math.max(x0, x1) + radius - left) / pitch);
    const fromRow = Math.max(0, (Math.min(y0, y1) - radius - top) / pitch);
    const toRow = Math.min(rows - 1, (Math.max(y0, y1) + radius - top) / pitch);
    if (fromColumn > toColumn || fromRow > toRow) return false;
    for (let row = fromRow >> TILE_SHIFT; row <= toRow >> TILE_SHIFT; row++) {
      for (let word = fromColumn >> 5; word <= toColumn >> 5; word++) {
        if (this.tiles[row * this.stride + word] !== 0) return true;
      }
    }
    return false;
  }

  /** Becomes every cell that one move of `kernel` reaches from a cell of `source`. */
  spreadFrom(source: BitGrid, kernel: Kernel): this {
    const { words, stride } = this;
    const from = source.words;
    const { length } = words;
    const farthest = kernel.length - 1;
    words.fill(0);
    for (let rowStart = 0; rowStart < length; rowStart += stride) {
      let before = 0;
      let word = from[rowStart];
      for (let at = rowStart, rowEnd = rowStart + stride; at < rowEnd; at++) {
        const after = at + 1 < rowEnd ? from[at + 1] : 0;
        if (word === -1 && at >= stride && at + stride < length && (from[at - stride] & from[at + stride]) === -1) {
          // In open space, the full words above and below already spread as far as this one would.
          words[at] = -1;
        } else if ((before | word | after) !== 0) {
          let wide = word;
          for (let rows = farthest, shift = 1; rows >= 0; rows--) {
            for (const most = kernel[rows]; shift <= most && wide !== -1; shift++) {
              wide |= (word << shift) | (before >>> (32 - shift)) | (word >>> shift) | (after << (32 - shift));
            }
            const offset = rows * stride;
            if (at >= offset) words[at - offset] |= wide;
            if (at + offset < length) words[at + offset] |= wide;
          }
        }
        before = word;
        word = after;
      }
    }
    this.trim();
    return this;
  }

  /** Removes the cells within `radius` px of the segment, and returns how many rows that took. */
  removeCapsule(x0: number, y0: number, x1: number, y1: number, radius: number): number {
    if (y1 < y0) return this.removeCapsule(x1, y1, x0, y0, radius);
    const { left, top, pitch, rows } = this.lattice;
    const scale = 1 / pitch;
    const upperX = (x0 - left) * scale;
    const upperY = (y0 - top) * scale;
    const dx = (x1 - x0) * scale;
    const dy = (y1 - y0) * scale;
    const r = radius * scale;
    const length = Math.sqrt(dx * dx + dy * dy);
    // The straight sides lie at ± this offset from the segment; above and below them the round ends take over.
    const sideX = length > 0 ? (r * dy) / length : r;
    const sideY = length > 0 ? (-r * dx) / length : 0;
    const slope = dy > 0 ? dx / dy : 0;
    const first = Math.max(0, Math.ceil(upperY - r));
    const last = Math.min(rows - 1, Math.floor(upperY + dy + r));
    if (first > last) return 0;
    for (let row = first | 0, end = last | 0; row <= end; row++) {
      const y = row - upperY;
      const upperHalf = Math.sqrt(Math.abs(r * r - y * y));
      const lowerHalf = Math.sqrt(Math.abs(r * r - (y - dy) * (y - dy)));
      const from = y < -sideY ? -upperHalf : y > dy - sideY ? dx - lowerHalf : (y + sideY) * slope - sideX;
      const to = y < sideY ? upperHalf : y > dy + sideY ? dx + lowerHalf : (y - sideY) * slope + sideX;
      this.removeSpan(row, upperX + from, upperX + to);
    }
    return last - first + 1;
  }

  /** As `removeCapsule`, for a segment of no length. */
  removeDisc(x: number, y: number, radius: number): number {
    const { left, top, pitch, rows } = this.lattice;
    const centreX = (x - left) / pitch;
    const centreY = (y - top) / pitch;
    const r = radius / pitch;
    const first = Math.max(0, Math.ceil(centreY - r));
    const last = Math.min(rows - 1, Math.floor(centreY + r));
    if (first > last) return 0;
    for (let row = first | 0, end = last | 0; row <= end; row++) {
      const half = Math.sqrt(Math.abs(r * r - (row - centreY) * (row - centreY)));
      this.removeSpan(row, centreX - half, centreX + half);
    }
    return last - first + 1;
  }

  private removeSpan(row: number, from: number, to: number): void {
    const end = this.lattice.columns - 1;
    if (to < 0 || from > end) return;
    const first = from >= 0 ? (from | 0) + 1 : 0;
    const last = to < end ? to | 0 : end;
    if (first > last) return;
    const { words } = this;
    let at = row * this.stride + (first >> 5);
    let mask = -1 << first;
    for (const lastAt = row * this.stride + (last >> 5); at < lastAt; at++) {
      words[at] &= ~mask;
      mask = -1;
    }
    words[at] &= ~(mask & (-1 >>> (31 - (last & 31))));
  }

  /** Clears the bits past the last column. */
  private trim(): void {
    const { words, stride } = this;
    const mask = -1 >>> (31 - ((this.lattice.columns - 1) & 31));
    for (let at = stride - 1; at < words.length; at += stride) words[at] &= mask;
  }
}
