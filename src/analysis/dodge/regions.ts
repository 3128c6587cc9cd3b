import type { Point } from "../types.ts";
import { type BitGrid, type Lattice, placeOf } from "./bit-grid.ts";

const POINTS_PER_REGION = 3;
const LEAST_SPACING_PX = 24;

/** For each cell, the steps to the nearest cell that is in the field but not in the set. */
function depthsOf(grid: BitGrid): Int32Array {
  const { columns, rows } = grid.lattice;
  const depths = new Int32Array(columns * rows);
  const far = columns + rows;
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, at++) {
      if (!grid.has(column, row)) continue;
      depths[at] = 1 + Math.min(column > 0 ? depths[at - 1] : far, row > 0 ? depths[at - columns] : far);
    }
  }
  for (let row = rows - 1, at = depths.length - 1; row >= 0; row--) {
    for (let column = columns - 1; column >= 0; column--, at--) {
      const after = Math.min(column < columns - 1 ? depths[at + 1] : far, row < rows - 1 ? depths[at + columns] : far);
      depths[at] = Math.min(depths[at], 1 + after);
    }
  }
  return depths;
}

/** The cells joined to `seed`, corners included, which it takes out of `unseen`. */
function flood(unseen: Uint8Array, columns: number, seed: number): number[] {
  const cells = [seed];
  unseen[seed] = 0;
  for (let next = 0; next < cells.length; next++) {
    const column = cells[next] % columns;
    for (let dx = column > 0 ? -1 : 0; dx <= (column < columns - 1 ? 1 : 0); dx++) {
      for (let at = cells[next] + dx - columns; at <= cells[next] + dx + columns; at += columns) {
        if (at < 0 || at >= unseen.length || unseen[at] === 0) continue;
        unseen[at] = 0;
        cells.push(at);
      }
    }
  }
  return cells;
}

const distance = (a: Point, b: Point): number => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));

/** The region's deepest cell, then deep ones far from those already chosen. */
function choosePoints(cells: readonly number[], depths: Int32Array, lattice: Lattice): Point[] {
  const { columns, rows, pitch } = lattice;
  const spacings = new Int32Array(cells.length).fill(columns + rows + LEAST_SPACING_PX);
  const points: Point[] = [];
  while (points.length < POINTS_PER_REGION) {
    let best = -1;
    for (let index = 0, bestScore = 0; index < cells.length; index++) {
      const score = spacings[index] * pitch < LEAST_SPACING_PX ? 0 : spacings[index] * depths[cells[index]];
      if (score <= bestScore) continue;
      best = cells[index];
      bestScore = score;
    }
    if (best < 0) break;
    const [column, row] = [best % columns, Math.floor(best / columns)];
    points.push(placeOf(lattice, column, row));
    for (let index = 0; index < cells.length; index++) {
      const apart = Math.max(
        Math.abs((cells[index] % columns) - column),
        Math.abs(((cells[index] / columns) | 0) - row),
      );
      spacings[index] = Math.min(spacings[index], apart);
    }
  }
  return points;
}

/** A few points for each connected region of the set, largest first. */
export function pointsByRegion(grid: BitGrid): Point[][] {
  const depths = depthsOf(grid);
  const unseen = new Uint8Array(depths.length);
  for (let at = 0; at < depths.length; at++) unseen[at] = Math.min(1, depths[at]);
  const regions: number[][] = [];
  for (let at = unseen.indexOf(1); at >= 0; at = unseen.indexOf(1, at)) {
    regions.push(flood(unseen, grid.lattice.columns, at));
  }
  return regions.sort((a, b) => b.length - a.length).map((cells) => choosePoints(cells, depths, grid.lattice));
}

export const isFarFrom = (points: readonly Point[], place: Point): boolean =>
  points.every((point) => distance(point, place) >= LEAST_SPACING_PX);
