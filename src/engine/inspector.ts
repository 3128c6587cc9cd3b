import { HazardList } from "./bullets/hazards.ts";
import { type Gaze, SeenKind, type Sight, seeBullets } from "./bullets/sight.ts";
import type { Core } from "./core.ts";
import type { Place } from "./errors.ts";
import type { BulletInfo, Game, World } from "./game.ts";
import { ALIVE, FRIENDLY, RIGGED, STYLE, UNLISTED } from "./kernels/layout.ts";
import { originToSegment2 } from "./math/distance.ts";
import { Property, type PropertyName } from "./properties.ts";
import type { ScriptRunner } from "./scripting.ts";
import {
  HAZARD_FLOATS,
  type Hazards,
  type Inspector,
  type LineCount,
  type LineProfile,
  type LogLine,
  type UnbatchedScript,
} from "./simulation-types.ts";
import { Int } from "./state/counters.ts";
import { FIRST_SLOT } from "./state/store.ts";

const isBullet = (flags: number): boolean => (flags & (ALIVE | UNLISTED)) === ALIVE;

export class WorldInspector implements Inspector {
  readonly sites: readonly Place[];
  private readonly list: HazardList;

  constructor(
    private readonly core: Core,
    private readonly game: Game,
    private readonly world: World,
    private readonly scripts: ScriptRunner | undefined,
  ) {
    this.sites = scripts?.sites ?? [];
    this.list = new HazardList(core.store, core.bodies, core.extras, core.lasers);
  }

  get playerWasRead(): boolean {
    return this.playerReadAt >= 0;
  }

  get playerReadAt(): number {
    return this.core.store.ints[Int.playerReadAt] - 1;
  }

  get lastHitFrom(): Place | undefined {
    return this.sites[this.core.store.ints[Int.lastHitSite] - 1];
  }

  get cellSize(): number {
    return this.core.queries.places.cellSize;
  }

  forEachBullet(visit: (x: number, y: number, radius: number, friendly: boolean, site: number) => void): void {
    const { store, bodies } = this.core;
    const { meta, x, y, mark } = store;
    for (let slot = FIRST_SLOT, end = store.ints[Int.end]; slot < end; slot++) {
      if (!isBullet(meta[slot])) continue;
      visit(x[slot], y[slot], bodies.radiusOf(slot), (meta[slot] & FRIENDLY) !== 0, (mark[slot] >>> 16) - 1);
    }
  }

  hazards(): Hazards {
    const { list } = this;
    const { departed } = this.core;
    list.count = 0;
    list.addLiving();
    for (let from = 0; from < HAZARD_FLOATS * departed.count; from += HAZARD_FLOATS) {
      const at = list.grow();
      for (let i = 0; i < HAZARD_FLOATS; i++) list.data[at + i] = departed.data[from + i];
    }
    this.game.obstacles?.(this.world, (x, y, dx, dy, radius) => {
      const at = list.grow();
      list.data.set([x - dx, y - dy, x, y, radius, 0], at);
    });
    return list;
  }

  look(gaze: Gaze, sight: Sight): void {
    sight.count = 0;
    seeBullets(this.core, gaze, sight);
    this.game.obstacles?.(this.world, (x, y, dx, dy, radius) => sight.add(x, y, dx, dy, radius, SeenKind.obstacle, -1));
  }

  bulletAt(x: number, y: number, slack: number): BulletInfo | undefined {
    const { meta, ints } = this.core.store;
    for (let slot = ints[Int.end] - 1; slot >= FIRST_SLOT; slot--) {
      if (isBullet(meta[slot]) && meta[slot] & STYLE && this.distanceTo(slot, x, y) <= slack)
        return this.describe(slot);
    }
    return undefined;
  }

  bullet(handle: number): BulletInfo | undefined {
    const slot = this.core.bodies.slotOf(handle);
    return isBullet(this.core.store.meta[slot]) ? { ...this.describe(slot), handle } : undefined;
  }

  threads(): LineCount[] {
    return this.scripts?.countTasks() ?? [];
  }

  unbatched(): readonly UnbatchedScript[] {
    return this.scripts?.unbatched ?? [];
  }

  log(): LogLine[] {
    return this.scripts?.log() ?? [];
  }

  profile(): LineProfile {
    return this.scripts?.profile() ?? { fired: [], steps: [] };
  }

  private distanceTo(slot: number, x: number, y: number): number {
    const { store, bodies, lasers } = this.core;
    const toCentre = Math.sqrt(
      originToSegment2(store.x[slot] - x, store.y[slot] - y, store.x[slot] - x, store.y[slot] - y),
    );
    let least = toCentre - bodies.radiusOf(slot);
    const count = store.meta[slot] & RIGGED ? lasers.outline(slot) : 0;
    for (let at = 0; at < 4 * count; at += 4) {
      const [x0, y0, x1, y1] = lasers.capsules.subarray(at, at + 4);
      least = Math.min(least, Math.sqrt(originToSegment2(x0 - x, y0 - y, x1 - x, y1 - y)) - lasers.radius);
    }
    return least;
  }

  private describe(slot: number): BulletInfo {
    const { store, access, bodies } = this.core;
    const values = Object.entries(Property).map(([name, property]) => [name, access.get(slot, property)]);
    return {
      ...(Object.fromEntries(values) as Record<PropertyName, number>),
      handle: bodies.nameOf(slot),
      radius: bodies.radiusOf(slot),
      friendly: (store.meta[slot] & FRIENDLY) !== 0,
      firedFrom: this.sites[(store.mark[slot] >>> 16) - 1],
    };
  }
}
