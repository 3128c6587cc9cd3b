import type { Access } from "../bullets/access.ts";
import type { Bodies } from "../bullets/bodies.ts";
import * as K from "../kernels/layout.ts";
import { Property } from "../properties.ts";
import { COLUMN_OF } from "../state/columns.ts";
import { Int, Real } from "../state/counters.ts";
import type { Kernels } from "../state/kernels.ts";
import type { Allocator } from "../state/memory.ts";
import { FIRST_SLOT, type Store } from "../state/store.ts";
import { Grid, type Size } from "./grid.ts";
import { allocateContacts, type Shots } from "./shots.ts";

/** Bullets with health, as circles for friendly shots to meet. */
export class Targets {
  readonly slot: Int32Array;
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly radius: Float32Array;
  /** None of the slots is 0. */
  readonly alive: Int32Array;
  readonly grid: Grid;
  readonly contacts: Int32Array;
  count = 0;

  constructor(allocator: Allocator, capacity: number) {
    this.alive = this.slot = allocator.array(Int32Array, capacity);
    [this.x, this.y, this.radius] = [0, 1, 2].map(() => allocator.array(Float32Array, capacity));
    this.grid = new Grid(allocator, capacity, 16_384);
    this.contacts = allocateContacts(allocator, capacity);
  }
}

interface WearParts {
  readonly store: Store;
  readonly kernels: Kernels;
  readonly bodies: Bodies;
  readonly access: Access;
  readonly shots: Shots;
  readonly field: Size;
  cancel(slot: number, amongBullets: number): void;
}

/** Friendly shots wear down the hostile bullets that have health. A shot is spent on the first; a laser goes on. */
export class Wear {
  private targets: Targets | undefined;

  constructor(private readonly parts: WearParts) {}

  step(): void {
    const { store, kernels, bodies, access, shots, field } = this.parts;
    const { ints, meta } = store;
    ints[Int.shotDown] = 0;
    if (!ints[Int.healthEverSet] || !(store.reals[Real.largestShot] > 0)) return;
    const targets = this.listTargets();
    if (targets.count === 0) return;
    targets.grid.insert(kernels, targets, field, store.list);
    const health = store.columns.floats[COLUMN_OF[Property.health]];
    for (let i = 0, contacts = shots.sweep(targets.grid, targets.contacts, -1); i < contacts; i++) {
      const shot = shots.slots[i];
      const target = targets.slot[shots.rows[i]];
      if (!(meta[shot] & meta[target] & K.ALIVE) || !(meta[shot] & K.STYLE)) continue;
      health[target] = Math.max(0, health[target] - access.get(shot, Property.damage));
      if (!(store.traitsOf(shot) & K.LASER)) bodies.vanish(shot);
      if (health[target] > 0) continue;
      this.parts.cancel(target, 1);
      ints[Int.shotDown]++;
    }
  }

  private listTargets(): Targets {
    const { store, kernels, bodies } = this.parts;
    const { meta, list } = store;
    this.targets ??= new Targets(store.annex, store.limits.bullets);
    const { targets } = this;
    const health = store.columns.floats[COLUMN_OF[Property.health]];
    targets.count = 0;
    for (let i = 0, count = kernels.listFlagged(FIRST_SLOT, store.ints[Int.end], K.ALIVE, K.RARE); i < count; i++) {
      const slot = list[i];
      if (!(health[slot] > 0 && meta[slot] & K.STYLE) || meta[slot] & (K.FRIENDLY | K.GHOST | K.UNLISTED)) continue;
      const row = targets.count++;
      targets.slot[row] = slot;
      targets.x[row] = store.x[slot];
      targets.y[row] = store.y[slot];
      targets.radius[row] = bodies.radiusOf(slot);
    }
    return targets;
  }
}
