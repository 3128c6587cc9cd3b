import type { Core } from "../core.ts";
import type { Bullets, Handle, Shot } from "../game.ts";
import { ALIVE, FRIENDLY, OF_RUN, STYLE, UNLISTED } from "../kernels/layout.ts";
import { EASES, Property, type PropertyName } from "../properties.ts";
import { Int, Real } from "../state/counters.ts";
import { FIRST_SLOT } from "../state/store.ts";
import { numbered, numbering, ShotReader } from "./shot-reader.ts";
import { checkedCount } from "./values.ts";

const easeNumber = numbering("ease", numbered(EASES));
const propertyNumber = numbering("property", Object.entries(Property));

/** Bullets as a game's rules see them. */
export class GameBullets implements Bullets {
  private readonly reader: ShotReader;

  constructor(private readonly core: Core) {
    this.reader = new ShotReader(core.spawner.shot, core.ownStyles);
  }

  get count(): number {
    return this.core.store.ints[Int.live];
  }
  get fired(): number {
    return this.core.store.reals[Real.fired];
  }
  get dropped(): number {
    return this.core.store.reals[Real.dropped];
  }
  get peak(): number {
    return this.core.store.ints[Int.peak];
  }
  get shotDown(): number {
    return this.core.store.ints[Int.shotDown];
  }

  fire(shot: Shot): void {
    this.spawn(shot);
  }

  fireTracked(shot: Shot): Handle {
    const slot = this.spawn(shot);
    return slot === 0 ? this.core.spawner.droppedHandle : this.core.bodies.handleOf(slot);
  }

  isAlive(handle: Handle): boolean {
    return (this.core.store.meta[this.core.bodies.slotOf(handle)] & ALIVE) !== 0;
  }

  get(handle: Handle, property: PropertyName): number {
    return this.core.access.get(this.core.bodies.slotOf(handle), propertyNumber(property));
  }

  set(handle: Handle, property: PropertyName, value: number | string | boolean): void {
    const { setter, bodies } = this.core;
    const number = propertyNumber(property);
    setter.value[0] = this.reader.numberFor(number, value);
    setter.write(bodies.slotOf(handle), number);
  }

  tween(handle: Handle, property: PropertyName, to: number, ticks: number, ease = "linear"): void {
    const { tweens, bodies, store } = this.core;
    const duration = checkedCount("ticks", ticks);
    if (duration === 0) {
      this.set(handle, property, to);
      return;
    }
    tweens.value[0] = to;
    tweens.start(bodies.slotOf(handle), propertyNumber(property), store.ints[Int.tick], duration, easeNumber(ease), 0);
  }

  payload(handle: Handle): number {
    const { store, bodies } = this.core;
    const slot = bodies.slotOf(handle);
    return store.meta[slot] & FRIENDLY && !(store.traitsOf(slot) & OF_RUN) ? store.owner[slot] : 0;
  }

  vanish(handle: Handle): void {
    this.core.bodies.vanish(this.core.bodies.slotOf(handle));
  }

  cancel(x = 0, y = 0, radius = Infinity, each?: (x: number, y: number) => void, sturdyToo = false): number {
    const { core } = this;
    const { meta, ints, x: xs, y: ys } = core.store;
    const share = Math.min(1, (Math.PI * radius * radius) / (core.field.width * core.field.height));
    const expected = 1 + ((share * ints[Int.live]) | 0);
    let visible = 0;
    for (let slot = FIRST_SLOT, end = ints[Int.end]; slot < end; slot++) {
      const dx = xs[slot] - x;
      const dy = ys[slot] - y;
      if (dx * dx + dy * dy > radius * radius || (meta[slot] & (ALIVE | FRIENDLY | UNLISTED)) !== ALIVE) continue;
      if (!sturdyToo && core.isSturdy(slot)) continue;
      if (meta[slot] & STYLE) {
        visible++;
        each?.(xs[slot], ys[slot]);
      }
      core.cancel(slot, expected);
    }
    return visible;
  }

  private spawn(shot: Shot): number {
    const { spawner } = this.core;
    const { reader } = this;
    reader.read(shot);
    const friendly = shot.friendly === true;
    const owner = friendly ? (shot.payload ?? 0) | 0 : 0;
    return spawner.prepare(reader.given, owner, -1, friendly, reader.further) ? spawner.fireOne(0) : 0;
  }
}
