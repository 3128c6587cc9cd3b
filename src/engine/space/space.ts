import { doubled } from "../arrays.ts";
import type { Bodies } from "../bullets/bodies.ts";
import { Refusal } from "../errors.ts";
import type { Circles, Space } from "../game.ts";
import type { Kernels } from "../state/kernels.ts";
import { type Allocator, measure, type Planner } from "../state/memory.ts";
import { Grid, type Size, sortRange } from "./grid.ts";
import { allocateContacts, type Shots } from "./shots.ts";

const LAYERS = 8;

export function hasCircles(table: object): table is Circles {
  const { x, y, radius } = table as Partial<Circles>;
  return [x, y, radius].every((column) => column instanceof Float32Array);
}

/** The memory of the spatial hash: a grid for each table that could go into it. */
export class SpaceMemory {
  readonly grids = new Map<Circles, Grid>();
  readonly found: Int32Array;
  readonly scratch: Int32Array;
  private readonly mostRows: number;
  private readonly annex: Allocator;

  constructor(planner: Planner, tables: readonly Circles[]) {
    for (const table of tables) this.grids.set(table, new Grid(planner, table.capacity));
    this.mostRows = Math.max(0, ...tables.map((table) => table.capacity));
    this.found = planner.array(Int32Array, this.mostRows);
    this.scratch = allocateContacts(planner, this.mostRows);
    this.annex = planner.annex;
    planner.reserve(LAYERS * measure((plan) => new Grid(plan, this.mostRows)).used);
  }

  /** A grid that fits any table. */
  spareGrid(): Grid {
    return new Grid(this.annex, this.mostRows);
  }
}

interface Layer {
  table: Circles | undefined;
  grid: Grid | undefined;
  /** For a table whose own grid another layer is using. */
  spare: Grid | undefined;
}

export class TableSpace implements Space {
  readonly found: Int32Array;
  contactShot = new Float64Array(2048);
  contactRow = new Int32Array(2048);
  private readonly layers: Layer[] = Array.from({ length: LAYERS }, () => ({
    table: undefined,
    grid: undefined,
    spare: undefined,
  }));

  constructor(
    private readonly memory: SpaceMemory,
    private readonly kernels: Kernels,
    private readonly bodies: Bodies,
    private readonly shots: Shots,
    private readonly field: Size,
  ) {
    this.found = memory.found;
  }

  clear(): void {
    for (let i = 0; i < LAYERS; i++) this.layers[i].table = this.layers[i].grid = undefined;
  }

  insert(table: Circles, index = 0): void {
    const { layers, memory } = this;
    const layer = this.layerAt(index);
    let grid = memory.grids.get(table);
    if (!grid) throw new Refusal("Only a table with f32 columns x, y and radius can go in the spatial hash. Add them.");
    for (let other = 0; other < LAYERS; other++) {
      if (other === index || layers[other].grid !== grid) continue;
      layer.spare ??= memory.spareGrid();
      grid = layer.spare;
    }
    grid.insert(this.kernels, table, this.field, memory.scratch);
    layer.table = table;
    layer.grid = grid;
  }

  overlapping(x: number, y: number, radius: number, layer = 0): number {
    return this.sorted(this.gather(x, y, radius, layer, true));
  }

  within(x: number, y: number, range: number, layer = 0): number {
    return this.sorted(this.gather(x, y, range, layer, false));
  }

  nearest(x: number, y: number, range: number, layer = 0): number {
    const { grid, table } = this.layerAt(layer);
    if (!grid || !table || !(range >= 0)) return -1;
    const { box, spans, order } = grid;
    box[0] = x;
    box[1] = y;
    // Look close by first, so that an unlimited range does not visit everything.
    for (let tried = Math.min(range, 2 * grid.cellSize); ; ) {
      box[2] = tried;
      let best = -1;
      let least = tried * tried;
      for (let span = 0, count = 2 * grid.cover(); span < count; span += 2) {
        for (let place = spans[span]; place < spans[span + 1]; place++) {
          const dx = grid.x[place] - x;
          const dy = grid.y[place] - y;
          const distance2 = dx * dx + dy * dy;
          const row = order[place];
          if (!(distance2 <= least) || !table.alive[row] || (distance2 === least && best >= 0 && row > best)) continue;
          best = row;
          least = distance2;
        }
      }
      if (best >= 0 || tried >= range) return best;
      tried = tried > this.field.width + this.field.height ? range : Math.min(range, 3 * tried);
    }
  }

  hitShots(layer = 0, shotRadius = -1): number {
    const { grid, table } = this.layerAt(layer);
    if (!grid || !table || table.count === 0) return 0;
    const { shots } = this;
    let count = 0;
    for (let i = 0, contacts = shots.sweep(grid, this.memory.scratch, shotRadius); i < contacts; i++) {
      if (!table.alive[shots.rows[i]]) continue;
      if (count === this.contactRow.length) {
        this.contactShot = doubled(this.contactShot);
        this.contactRow = doubled(this.contactRow);
      }
      this.contactShot[count] = this.bodies.handleOf(shots.slots[i]);
      this.contactRow[count++] = shots.rows[i];
    }
    return count;
  }

  private gather(x: number, y: number, range: number, layer: number, byEdge: boolean): number {
    const { grid, table } = this.layerAt(layer);
    if (!grid || !table || !(range >= 0)) return 0;
    const { box, spans, order } = grid;
    box[0] = x;
    box[1] = y;
    box[2] = byEdge ? range + grid.reach : range;
    let found = 0;
    for (let span = 0, count = 2 * grid.cover(); span < count; span += 2) {
      for (let place = spans[span]; place < spans[span + 1]; place++) {
        const dx = grid.x[place] - x;
        const dy = grid.y[place] - y;
        const limit = byEdge ? range + grid.radius[place] : range;
        const spare = limit * limit - (dx * dx + dy * dy);
        if ((byEdge ? spare > 0 : spare >= 0) && table.alive[order[place]]) this.found[found++] = order[place];
      }
    }
    return found;
  }

  private sorted(count: number): number {
    sortRange(this.found, 0, count);
    return count;
  }

  private layerAt(index: number): Layer {
    const layer = this.layers[index];
    if (!layer) throw new Refusal(`There is no layer ${index}. Give a whole number from 0 to ${LAYERS - 1}.`);
    return layer;
  }
}
