import * as K from "../kernels/layout.ts";
import { LOOK_COLOR_MASK, LOOK_COLOR_SHIFT, LOOK_SIZE_MASK } from "../looks.ts";
import { Property } from "../properties.ts";
import { Int, Real } from "../state/counters.ts";
import { PLAYER_SLOT, type Store } from "../state/store.ts";
import type { Bodies } from "./bodies.ts";
import { EDGE_MASK, Extra, type Extras } from "./extras.ts";
import { angleOf, sizeBits, storeAngle } from "./values.ts";

/** The defaults of the properties that are columns. */
export const COLUMN_DEFAULTS = Float64Array.of(0, 0, 90, 1, 0, 0, -1000, 1000, 0, 0, 0, 0, 1);

const flagFor = (property: number): number => (property < Property.driftX ? K.CURVED : K.DRIFTING);

/** A body's properties by number, wherever each is kept. It checks nothing: see `Tweens.write`. */
export class Access {
  constructor(
    private readonly store: Store,
    private readonly bodies: Bodies,
    private readonly extras: Extras,
    private readonly onMoved: (slot: number) => void,
  ) {}

  get(slot: number, property: number): number {
    const { store } = this;
    if (property === Property.angle) return angleOf(store, slot);
    if (property > Property.scale) return this.getRare(slot, property);
    const optional = property >= Property.accel && property <= Property.ay;
    if (optional && !(store.meta[slot] & flagFor(property))) return COLUMN_DEFAULTS[property];
    return store.floatColumns[property * store.columnStride + slot];
  }

  private getRare(slot: number, property: number): number {
    const { meta, mark, heapFloats, heapWords } = this.store;
    if (property === Property.frozen) return meta[slot] & K.FROZEN ? 1 : 0;
    if (property === Property.style) return meta[slot] & K.STYLE;
    if (property === Property.color) return (meta[slot] & LOOK_COLOR_MASK) >> LOOK_COLOR_SHIFT;
    if (property === Property.tag) return mark[slot] & 0xffff;
    const record = this.extras.find(slot);
    if (record === 0) return 0;
    if (property === Property.edge) return heapWords[record + Extra.edge] & EDGE_MASK;
    if (property === Property.parent) return this.livingParent(record) ? this.store.heapReals[record >> 1] : 0;
    return heapFloats[record + floatOffset(property)];
  }

  /** The slot of the parent in this record of extras, or 0 if it has none alive. */
  livingParent(record: number): number {
    const slot = this.bodies.slotOf(this.store.heapReals[record >> 1]);
    return this.store.meta[slot] & K.ALIVE ? slot : 0;
  }

  /** Brings a property's column into use, so that the kernels can write it. */
  enable(slot: number, property: number): void {
    const { store } = this;
    const flag = flagFor(property);
    if (property < Property.accel || property > Property.ay || store.meta[slot] & flag) return;
    for (let column = property & ~3, last = column + 3; column <= last; column++) {
      store.floatColumns[column * store.columnStride + slot] = COLUMN_DEFAULTS[column];
    }
    store.meta[slot] |= flag;
    store.ints[Int.flagsEverSet] |= flag;
  }

  /** Changes a property smoothly, as a tween does: collision sweeps over the change. */
  set(slot: number, property: number, value: number): void {
    const { store } = this;
    if (property >= Property.scale) {
      this.setRare(slot, property, value);
      return;
    }
    this.enable(slot, property);
    if (property === Property.angle) storeAngle(store, slot, value);
    else store.floatColumns[property * store.columnStride + slot] = value + 0;
    store.meta[slot] |= K.STALE;
  }

  /** After `set`, makes that change of position or angle a jump, which nothing sweeps or draws a line across. */
  jumped(slot: number, property: number): void {
    if (property > Property.angle) return;
    if (property !== Property.angle) this.onMoved(slot);
    const { store } = this;
    if (!(store.meta[slot] & K.RIGGED)) return;
    store.heapFloats[this.extras.find(slot) + Extra.lastX + property] =
      store.floatColumns[property * store.columnStride + slot];
  }

  private setRare(slot: number, property: number, value: number): void {
    const { store, extras } = this;
    const { meta } = store;
    switch (property) {
      case Property.scale:
        store.scale[slot] = value;
        this.restyle(slot, LOOK_SIZE_MASK, sizeBits(value));
        return;
      case Property.style:
        this.restyle(slot, K.STYLE, value);
        return;
      case Property.color:
        this.restyle(slot, LOOK_COLOR_MASK, value << LOOK_COLOR_SHIFT);
        return;
      case Property.frozen:
        meta[slot] = (meta[slot] & ~K.FROZEN) | (value ? K.FROZEN : 0) | K.STALE;
        return;
      case Property.tag:
        store.mark[slot] = (store.mark[slot] & ~0xffff) | (value & 0xffff);
        return;
      case Property.parent:
        this.setParent(slot, value);
        return;
      case Property.edge:
        extras.setEdge(extras.ensure(slot), value | 0);
        return;
      default:
        if (this.has(slot, property)) store.heapFloats[extras.ensure(slot) + floatOffset(property)] = value;
    }
  }

  /** Only a laser has a length and a width. */
  has(slot: number, property: number): boolean {
    return (property !== Property.length && property !== Property.width) || this.extras.isLaser(this.extras.find(slot));
  }

  private restyle(slot: number, mask: number, bits: number): void {
    const { meta, reals } = this.store;
    meta[slot] = (meta[slot] & ~mask) | (bits & mask);
    const largest = meta[slot] & K.FRIENDLY ? Real.largestShot : Real.largestRadius;
    reals[largest] = Math.max(reals[largest], this.bodies.radiusOf(slot));
  }

  private setParent(slot: number, handle: number): void {
    const { store } = this;
    if (handle === 0 && !(store.meta[slot] & K.EXTRA)) return;
    const record = this.extras.rig(slot);
    const parent = this.bodies.slotOf(handle);
    if (parent === PLAYER_SLOT) store.notePlayerRead();
    store.heapReals[record >> 1] = handle;
    store.heapFloats[record + Extra.parentX] = store.x[parent];
    store.heapFloats[record + Extra.parentY] = store.y[parent];
  }
}

function floatOffset(property: number): number {
  return property === Property.orbit ? Extra.orbit : property === Property.length ? Extra.length : Extra.width;
}
