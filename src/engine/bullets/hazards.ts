import { doubled } from "../arrays.ts";
import { ALIVE, FRIENDLY, GHOST, RIGGED, STYLE, UNLISTED } from "../kernels/layout.ts";
import { HAZARD_FLOATS, type Hazards } from "../simulation-types.ts";
import { Int } from "../state/counters.ts";
import { FIRST_SLOT, type Store } from "../state/store.ts";
import type { Bodies } from "./bodies.ts";
import type { Extras } from "./extras.ts";
import type { Lasers } from "./lasers.ts";

const isHarmful = (flags: number): boolean => (flags & STYLE) !== 0 && !(flags & (GHOST | FRIENDLY | UNLISTED));

/** A growing list of the shapes that bodies swept in the latest tick. */
export class HazardList implements Hazards {
  data = new Float32Array(256 * HAZARD_FLOATS);
  count = 0;

  constructor(
    private readonly store: Store,
    private readonly bodies: Bodies,
    private readonly extras: Extras,
    private readonly lasers: Lasers,
  ) {}

  addBody(slot: number): void {
    this.addRange(slot, slot + 1, 0);
  }

  addLiving(): void {
    this.addRange(FIRST_SLOT, this.store.ints[Int.end], ALIVE);
  }

  /** Returns the index in `data` of one more hazard. */
  grow(): number {
    const at = HAZARD_FLOATS * this.count++;
    if (at === this.data.length) this.data = doubled(this.data);
    return at;
  }

  private addRange(from: number, to: number, neededFlags: number): void {
    const { meta, x, y, dx, dy } = this.store;
    for (let slot = from; slot < to; slot++) {
      const flags = meta[slot];
      if (!isHarmful(flags) || (flags & neededFlags) !== neededFlags) continue;
      if (flags & RIGGED && this.addLaser(slot)) continue;
      const at = this.grow();
      const { data } = this;
      data[at] = x[slot] - dx[slot];
      data[at + 1] = y[slot] - dy[slot];
      data[at + 2] = x[slot];
      data[at + 3] = y[slot];
      data[at + 4] = this.bodies.radiusOf(slot);
      data[at + 5] = 0;
    }
  }

  /** Returns whether the capsules are the whole of it: a curvy laser also has a head. */
  private addLaser(slot: number): boolean {
    const { lasers } = this;
    for (let i = 0, count = lasers.outline(slot); i < count; i++) {
      const at = this.grow();
      for (let j = 0; j < 4; j++) this.data[at + j] = lasers.capsules[4 * i + j];
      this.data[at + 4] = lasers.radius;
      this.data[at + 5] = 1;
    }
    return this.extras.isLaser(slot);
  }
}
