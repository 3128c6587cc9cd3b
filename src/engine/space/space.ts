import type { Bodies } from "../bullets/bodies.ts";
import type { Compactor } from "../bullets/compactor.ts";
import { Refusal } from "../errors.ts";
import type { Circles, Space } from "../game.ts";
import * as K from "../kernels/layout.ts";
import { Int, Real } from "../state/counters.ts";
import type { Kernels } from "../state/kernels.ts";
import type { Allocator } from "../state/memory.ts";
import { FIRST_SLOT, type Store } from "../state/store.ts";
import { Grid, type Size, sortRange } from "./grid.ts";

const LAYERS = 8;
/** The kernel hands contacts over in batches of about this many. */
const CONTACT_BATCH = 2048;
const SAMPLES = 32;

export function hasCircles(table: object): table is Circles {
  const { x, y, radius } = table as Partial<Circles>;
  return [x, y, radius].every((column) => column instanceof Float32Array);
}

/** The memory of the spatial hash: a grid for each table that could go into it. */
export class SpaceMemory {
  readonly grids = new Map<Circles, Grid>();
  readonly found: Int32Array;
  readonly contacts: Int32Array;

  constructor(allocator: Allocator, tables: readonly Circles[]) {
    for (const table of tables)
      this.grids.set(table, new Grid(allocator, table.capacity, 256 + 2 * table.capacity, true));
    const mostRows = Math.max(0, ...tables.map((table) => table.capacity));
    this.found = allocator.array(Int32Array, mostRows);
    this.contacts = allocator.array(Int32Array, K.CONTACT_WORDS * (CONTACT_BATCH + mostRows));
  }
}

interface Layer {
  table: Circles | undefined;
  grid: Grid | undefined;
}

export class TableSpace implements Space {
  readonly found: Int32Array;
  contactShot = new Float64Array(CONTACT_BATCH);
  contactRow = new Int32Array(CONTACT_BATCH);
  private readonly layers: Layer[] = Array.from({ length: LAYERS }, () => ({ table: undefined, grid: undefined }));

  constructor(
    private readonly memory: SpaceMemory,
    private readonly store: Store,
    private readonly kernels: Kernels,
    private readonly bodies: Bodies,
    private readonly compactor: Compactor,
    private readonly field: Size,
  ) {
    this.found = memory.found;
  }

  clear(): void {
    for (let i = 0; i < LAYERS; i++) this.layers[i].table = this.layers[i].grid = undefined;
  }

  insert(table: Circles, layer = 0): void {
    const grid = this.memory.grids.get(table);
    if (!grid) throw new Refusal("Only a table with f32 columns x, y and radius can go in the spatial hash. Add them.");
    const { field } = this;
    const spacing = Math.sqrt((field.width * field.height) / (table.count + 1));
    grid.shape(field, Math.max(spacing, 2 * typicalRadius(table)));
    grid.build(this.kernels, table, 1, table.count, this.found);
    this.layerAt(layer).table = table;
    this.layerAt(layer).grid = grid;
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
    const { parameters, floatParameters, reals } = this.store;
    const { contacts } = this.memory;
    floatParameters[K.P_SHOT_RADIUS] = shotRadius;
    floatParameters[K.P_LARGEST_SHOT] = shotRadius >= 0 ? shotRadius : reals[Real.largestShot];
    const shots = this.listShots(grid, table.count);
    let count = 0;
    for (let next = 0; next < shots; ) {
      parameters[K.P_CONTACTS] = 0;
      next = this.kernels.hitShots(grid.description.byteOffset, next, shots, contacts.byteOffset, CONTACT_BATCH);
      const batch = parameters[K.P_CONTACTS];
      if (count + batch > this.contactRow.length) this.growContacts(2 * (count + batch));
      for (let at = 0; at < K.CONTACT_WORDS * batch; at += K.CONTACT_WORDS) {
        if (!table.alive[contacts[at + 1]]) continue;
        this.contactShot[count] = this.bodies.handleOf(contacts[at]);
        this.contactRow[count++] = contacts[at + 1];
      }
    }
    return count;
  }

  private listShots(grid: Grid, circles: number): number {
    const { kernels } = this;
    this.compactor.padEnd();
    const end = this.store.ints[Int.end];
    const reach = this.usualShotReach(grid, circles);
    if (reach === 0) return kernels.listShots(FIRST_SLOT, end);
    grid.markNearby(kernels, reach);
    return kernels.listShotsNearby(grid.description.byteOffset, FIRST_SLOT, end);
  }

  /**
   * How far from the middle of its move a shot reaches, judging by a sample, or 0 if a map of the places so near a
   * circle would not repay its making. It changes no result: shots that reach farther bypass the map.
   */
  private usualShotReach(grid: Grid, circles: number): number {
    const { meta, dx, dy, ints, floatParameters } = this.store;
    const end = ints[Int.end];
    if (ints[Int.live] < 2 * circles + SAMPLES) return 0;
    let shots = 0;
    let fastest = 0;
    for (let slot = FIRST_SLOT; slot < end; slot += 1 + ((end / SAMPLES) | 0)) {
      if (!(meta[slot] & K.FRIENDLY)) continue;
      shots++;
      fastest = Math.max(fastest, Math.sqrt(dx[slot] * dx[slot] + dy[slot] * dy[slot]));
    }
    const reach = 0.51 * fastest + floatParameters[K.P_LARGEST_SHOT];
    return (shots / SAMPLES) * end > 2 * circles && reach + grid.reach < 0.5 * grid.cellSize ? reach : 0;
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

  private growContacts(length: number): void {
    const { contactShot, contactRow } = this;
    this.contactShot = new Float64Array(length);
    this.contactRow = new Int32Array(length);
    this.contactShot.set(contactShot);
    this.contactRow.set(contactRow);
  }
}

/** An estimate will do: the size of the cells changes no result. */
function typicalRadius({ radius, count }: Circles): number {
  const stride = 1 + ((count / SAMPLES) | 0);
  let sum = 0;
  for (let row = 0; row < count; row += stride) sum += Math.abs(radius[row]);
  return Math.min(1e6, sum / Math.ceil(count / stride)) || 0;
}
