import { P_LOOKED } from "../kernels/layout.ts";
import { Int } from "../state/counters.ts";
import type { Kernels } from "../state/kernels.ts";
import type { Store } from "../state/store.ts";
import { clampCell, type Size } from "./grid.ts";

const MOST_CELLS = 32_768;
const LEAST_CELL_PX = 8;

export const placeIndexBytes = (store: Store): number => 4 * (store.slots + MOST_CELLS) + 512;

/** Bullets by the cell that they stood in when it was built. */
export class PlaceIndex {
  /** It covers the slots below this; 0 when it must be built. */
  indexedTo = 0;
  readonly cellSize: number;
  private readonly columns: number;
  private readonly rows: number;
  private chains = 0;
  private links = 0;

  constructor(
    private readonly store: Store,
    private readonly kernels: Kernels,
    { width, height }: Size,
  ) {
    let size = LEAST_CELL_PX;
    while (Math.ceil(width / size) * Math.ceil(height / size) > MOST_CELLS) size *= 1.1;
    this.cellSize = size;
    this.columns = Math.ceil(width / size);
    this.rows = Math.ceil(height / size);
  }

  /** How many slots the latest `listNear` tested. */
  get looked(): number {
    return this.store.parameters[P_LOOKED];
  }

  build(): void {
    const { annex, slots, ints } = this.store;
    this.chains ||= annex.bytes(4 * (MOST_CELLS + 1));
    this.links ||= annex.bytes(4 * slots);
    this.indexedTo = ints[Int.end];
    this.kernels.chainPlaces(this.indexedTo, this.chains, this.links, this.columns, this.rows, 1 / this.cellSize);
  }

  /** Puts in `store.list`, in no order, every slot in the circle and perhaps a few on its edge. Returns their number. */
  listNear({ x, y, within }: { x: number; y: number; within: number }): number {
    const { columns, rows, cellSize, chains } = this;
    // The kernel finds cells in float32, so leave it some slack.
    const half = Math.max(0, within) / cellSize + 1e-2;
    const left = chains + 4 * clampCell(x / cellSize - half, columns);
    const right = chains + 4 * clampCell(x / cellSize + half, columns);
    let listed = 0;
    this.store.parameters[P_LOOKED] = 0;
    for (
      let row = clampCell(y / cellSize - half, rows), last = clampCell(y / cellSize + half, rows);
      row <= last;
      row++
    ) {
      listed = this.kernels.listNear(
        left + 4 * row * columns,
        right + 4 * row * columns,
        this.links,
        x,
        y,
        within,
        listed,
      );
    }
    return listed;
  }
}
