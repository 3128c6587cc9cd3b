/** Treats many small, slow, alike hazards as one picture, whose cost does not grow with their number. */
import { HAZARD_FLOATS, type Hazards } from "../../engine/simulation-types.ts";
import { BitGrid, kernelOf, type Lattice, wordsIn } from "./bit-grid.ts";

const LEAST_HAZARDS = 16_000;
/** Smaller discs are cheap one by one, and would feel the rounding to cells. */
const LEAST_RADIUS_CELLS = 5;
/** `spreadFrom` reaches no farther than the next word. */
const LONGEST_SPREAD_CELLS = 30;
const LONGEST_TRACK_PX = 2;
/** Members reach from the middle of their tracks to within this of each other. */
const UNLIKENESS_PX = 0.5;

export class Crowd {
  /** How far from the middle of its track a member reaches at most, in px. */
  extent = 0;
  private readonly middles: BitGrid;
  private readonly spare: BitGrid;

  constructor(private readonly lattice: Lattice) {
    this.middles = new BitGrid(lattice);
    this.spare = new BitGrid(lattice);
  }

  static isWorthwhile({ count }: Hazards, bodyPx: number, { pitch }: Lattice): boolean {
    return count >= LEAST_HAZARDS && bodyPx >= LEAST_RADIUS_CELLS * pitch;
  }

  /** Empties it, ready for hazards like the middle one of these. */
  begin({ data, count }: Hazards): this {
    const at = HAZARD_FLOATS * (count >> 1);
    this.extent = data[at + 4] + Math.min(LONGEST_TRACK_PX, trackOf(data, at)) / 2 + UNLIKENESS_PX / 4;
    this.middles.clear();
    return this;
  }

  /** Returns whether the hazard is like the others, and so was taken in. */
  admit(data: Float32Array, at: number): boolean {
    const track = trackOf(data, at);
    const shortfall = this.extent - data[at + 4] - track / 2;
    if (track > LONGEST_TRACK_PX || shortfall < 0 || shortfall > UNLIKENESS_PX) return false;
    const { left, top, pitch, columns, rows } = this.lattice;
    const column = ((data[at] + data[at + 2]) / 2 - left) / pitch + 0.5;
    const row = ((data[at + 1] + data[at + 3]) / 2 - top) / pitch + 0.5;
    if (!(column >= 0 && row >= 0 && column < columns && row < rows)) return false;
    this.middles.add(column | 0, row | 0);
    return true;
  }

  /** Removes at least the cells within `radius` px of a member's middle. Returns the words that it went over. */
  removeFrom(grid: BitGrid, radius: number): number {
    const cells = radius / this.lattice.pitch + Math.SQRT1_2;
    const spreads = Math.ceil(cells / LONGEST_SPREAD_CELLS);
    // A spread that goes on from another starts from a cell, which may lie beside the straight line.
    const each = cells / spreads + (spreads > 1 ? Math.SQRT2 : 0);
    const kernel = kernelOf((columns, rows) => columns * columns + rows * rows <= each * each);
    let [from, to] = [this.middles, this.spare];
    for (let done = 0; done < spreads; done++) [from, to] = [to.spreadFrom(from, kernel), from];
    grid.subtract(from);
    return Math.ceil(cells / 3) * wordsIn(this.lattice);
  }
}

function trackOf(data: Float32Array, at: number): number {
  const dx = data[at + 2] - data[at];
  const dy = data[at + 3] - data[at + 1];
  return Math.sqrt(dx * dx + dy * dy);
}
