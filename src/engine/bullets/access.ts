import * as K from "../kernels/layout.ts";
import { COLORS, FIRST_OWN_STYLE, LOOK_COLOR_SHIFT, OWN_COLOR } from "../looks.ts";
import { Property } from "../properties.ts";
import { COLUMN_OF, GROUP_OF, GROUPS } from "../state/columns.ts";
import { Int, Real } from "../state/counters.ts";
import type { Kernels } from "../state/kernels.ts";
import { FIRST_SLOT, PLAYER_SLOT, type Store } from "../state/store.ts";
import { type Bodies, HANDLE_STEP } from "./bodies.ts";
import { type Extras, KEEP } from "./extras.ts";
import { angleOf, INITIAL, storeAngle } from "./values.ts";

const { angle: ANGLE, scale: SCALE, spin: SPIN, health: HEALTH } = Property;
const { frozen: FROZEN, style: STYLE, color: COLOR, tag: TAG, edge: EDGE, parent: PARENT } = Property;
/** What a reader that knows no own colours sees of one. */
export const STAND_IN_COLOR = COLORS.indexOf("white");

/** A body's properties by number, wherever each is kept. It checks nothing: see `Setter`. */
export class Access {
  constructor(
    private readonly store: Store,
    private readonly kernels: Kernels,
    private readonly bodies: Bodies,
    private readonly extras: Extras,
  ) {}

  get(slot: number, property: number): number {
    const { store } = this;
    if (property === ANGLE) return angleOf(store, slot);
    const column = COLUMN_OF[property];
    if (column < 0) return this.getSpecial(slot, property);
    const group = GROUP_OF[property];
    if (store.columns.has(slot, group)) return store.columns.floats[column][slot];
    return group === GROUPS.laser ? 0 : INITIAL[property];
  }

  private getSpecial(slot: number, property: number): number {
    const { store } = this;
    const { meta, mark, columns } = store;
    switch (property) {
      case FROZEN:
        return meta[slot] & K.FROZEN ? 1 : 0;
      case STYLE:
        return this.bodies.styleOf(slot);
      case COLOR:
        return (
          (store.traitsOf(slot) & K.DRESSED && columns.words[K.OWN_COLOR][slot]) ||
          (meta[slot] & K.COLOR) >> LOOK_COLOR_SHIFT
        );
      case TAG:
        return mark[slot] & 0xffff;
      case EDGE:
        if (meta[slot] & K.EXTRA) return store.traits[slot] & K.EDGE;
        return slot >= FIRST_SLOT && meta[slot] & K.UNLISTED ? KEEP : 0;
      default:
        return this.livingParent(slot);
    }
  }

  private livingParent(slot: number): number {
    const { columns, meta } = this.store;
    if (!columns.has(slot, GROUPS.child)) return 0;
    const handle = columns.words[K.PARENT_GENERATION][slot] * HANDLE_STEP + columns.words[K.PARENT_ID][slot];
    return meta[this.bodies.slotOf(handle)] & K.ALIVE ? handle : 0;
  }

  /** Only a laser has a length and a width. */
  has(slot: number, property: number): boolean {
    return GROUP_OF[property] !== GROUPS.laser || this.extras.isLaser(slot);
  }

  /** Brings a property's column into use, so that it can be written. */
  enable(slot: number, property: number): void {
    this.extras.enable(slot, GROUP_OF[property]);
    if (property === SPIN) this.store.traits[slot] |= K.SPINNING;
    if (property === HEALTH) this.store.ints[Int.healthEverSet] = 1;
  }

  /** Changes a property smoothly, as a tween does: collision sweeps over the change. */
  set(slot: number, property: number, value: number): void {
    const { store } = this;
    const column = COLUMN_OF[property];
    if (property === ANGLE) storeAngle(store, slot, value);
    else if (column < 0) this.setSpecial(slot, property, value);
    else if (this.has(slot, property)) {
      if (property > K.SPEED) this.enable(slot, property);
      store.columns.floats[column][slot] = value + 0;
      if (property === SCALE) this.restyle(slot, K.SIZE, this.kernels.sizeBits(value));
    }
    if (column >= 0) store.meta[slot] |= K.STALE;
  }

  /** After `set`, makes that change of position or angle a jump, which nothing sweeps. */
  jumped(slot: number, property: number): void {
    const { meta, columns } = this.store;
    if (meta[slot] & K.RIGGED) columns.floats[K.LAST_X + property][slot] = columns.floats[property][slot];
  }

  private setSpecial(slot: number, property: number, value: number): void {
    const { meta, mark } = this.store;
    if (property === STYLE) this.setStyle(slot, value | 0);
    else if (property === COLOR) this.setColor(slot, value | 0);
    else if (property === FROZEN) meta[slot] = (meta[slot] & ~K.FROZEN) | (value ? K.FROZEN : 0) | K.STALE;
    else if (property === TAG) mark[slot] = (mark[slot] & ~0xffff) | (value & 0xffff);
    else if (property === EDGE) this.extras.setEdge(slot, value | 0);
    else if (property === PARENT) this.setParent(slot, value);
  }

  private setStyle(slot: number, style: number): void {
    const isOwn = style >= FIRST_OWN_STYLE;
    this.setOwn(slot, K.OWN_STYLE, isOwn ? style : 0);
    this.restyle(slot, K.STYLE, isOwn ? K.STYLE_IS_OWN : style);
  }

  private setColor(slot: number, color: number): void {
    const { meta, traits } = this.store;
    const isOwn = color >= OWN_COLOR;
    this.setOwn(slot, K.OWN_COLOR, isOwn ? color : 0);
    meta[slot] = (meta[slot] & ~K.COLOR) | ((isOwn ? STAND_IN_COLOR : color) << LOOK_COLOR_SHIFT);
    if (meta[slot] & K.EXTRA) traits[slot] |= K.TINTED;
  }

  private setOwn(slot: number, column: number, value: number): void {
    const { columns } = this.store;
    if (value !== 0) this.extras.enable(slot, GROUPS.dress);
    if (columns.has(slot, GROUPS.dress)) columns.words[column][slot] = value;
  }

  private restyle(slot: number, mask: number, bits: number): void {
    const { meta, reals } = this.store;
    meta[slot] = (meta[slot] & ~mask) | (bits & mask);
    const largest = meta[slot] & K.FRIENDLY ? Real.largestShot : Real.largestRadius;
    reals[largest] = Math.max(reals[largest], this.bodies.radiusOf(slot));
  }

  private setParent(slot: number, handle: number): void {
    const { store, extras, bodies } = this;
    if (handle === 0 && !(store.meta[slot] & (K.EXTRA | K.UNLISTED))) return;
    extras.rig(slot);
    extras.enable(slot, GROUPS.child);
    const parent = bodies.slotOf(handle);
    if (parent === PLAYER_SLOT) store.notePlayerRead();
    const { words, floats } = store.columns;
    const id = bodies.track(parent);
    words[K.PARENT_ID][slot] = id;
    words[K.PARENT_GENERATION][slot] = store.generation[id];
    floats[K.PARENT_X][slot] = store.x[parent];
    floats[K.PARENT_Y][slot] = store.y[parent];
  }
}
