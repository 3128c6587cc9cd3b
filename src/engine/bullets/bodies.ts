import {
  ALIVE,
  FRIENDLY,
  HIT,
  ID_BITS,
  ID_MASK,
  OWN_STYLE,
  STALE,
  STYLE,
  STYLE_IS_OWN,
  TRACKED,
  UNLISTED,
} from "../kernels/layout.ts";
import { LOOK_SIZE_SHIFT, SIZE_OF_SCALE_ONE, STYLES } from "../looks.ts";
import { Int } from "../state/counters.ts";
import { DEAD_SLOT, FIRST_SLOT, PLAYER_SLOT, type Store, TARGET_SLOT } from "../state/store.ts";
import type { Compactor } from "./compactor.ts";
import type { FrameWriter } from "./frame-writer.ts";

/** A handle is `generation × HANDLE_STEP + id`. Id 0 is never alive. */
export const HANDLE_STEP = 2 ** ID_BITS;
/** Handles from here on have id 0 too, and name a body by its birth: see `Bodies.nameOf`. */
const FIRST_BIRTH_NAME = (2 ** 30 + 1) * HANDLE_STEP;
const BIRTH_MASK = 2 ** 30 - 1;
export const DEFAULT_STYLE = STYLES.indexOf("ball");
export const NORMAL_SIZE = SIZE_OF_SCALE_ONE << LOOK_SIZE_SHIFT;
/** A friendly shot never hits the player, so that flag can say that it goes when the tick ends. */
const LEAVING = HIT;

/** Slots, ids and handles: the birth and death of bullets and emitters. */
export class Bodies {
  /** Whether this tick's fused pass is over. */
  swept = false;
  /** The ids in `store.doomed`, which go when the tick ends. */
  doomedCount = 0;
  private readonly ints: Int32Array;
  private readonly meta: Int32Array;

  constructor(
    private readonly store: Store,
    private readonly compactor: Compactor,
    private readonly writer: FrameWriter,
  ) {
    this.ints = store.ints;
    this.meta = store.meta;
    this.ints[Int.end] = this.ints[Int.occupied] = FIRST_SLOT;
    this.ints[Int.idTop] = TARGET_SLOT + 1;
    for (const slot of [DEAD_SLOT, PLAYER_SLOT, TARGET_SLOT]) {
      store.angle[slot] = 90;
      store.scale[slot] = 1;
      store.id[slot] = store.slotOfId[slot] = slot;
    }
    store.speed[DEAD_SLOT] = 1;
    store.generation[PLAYER_SLOT] = store.generation[TARGET_SLOT] = 1;
    this.meta[DEAD_SLOT] = TRACKED | UNLISTED | DEFAULT_STYLE;
    this.meta[PLAYER_SLOT] = this.meta[TARGET_SLOT] = TRACKED | UNLISTED | ALIVE;
  }

  /** How many more bullets fit. */
  get room(): number {
    const { ints, store } = this;
    return Math.min(store.limits.bullets - ints[Int.live], store.mostOccupied - ints[Int.occupied]);
  }

  /** Returns the first of `count` new slots, whose every column the caller must set. It may move all other bodies. */
  claim(count: number): number {
    const { ints } = this;
    if (ints[Int.end] + count > this.store.slots) this.compactor.squeezeAll();
    const first = ints[Int.end];
    ints[Int.end] = first + count;
    ints[Int.occupied] += count;
    return first;
  }

  /** Ids are given out on demand, since most bullets never need one. */
  track(slot: number): number {
    const { store, ints } = this;
    if (this.meta[slot] & TRACKED) return store.id[slot];
    let id = ints[Int.freeId];
    if (id === 0) {
      id = ints[Int.idTop]++;
      store.generation[id] = 1;
    } else {
      ints[Int.freeId] = ~store.slotOfId[id];
    }
    store.slotOfId[id] = slot;
    store.firstTween[id] = store.firstTask[id] = 0;
    store.id[slot] = id;
    this.meta[slot] |= TRACKED;
    ints[Int.flagsEverSet] |= TRACKED;
    return id;
  }

  handleOf(slot: number): number {
    const id = this.track(slot);
    return this.store.generation[id] * HANDLE_STEP + id;
  }

  /** A handle that changes nothing by being made, and that names the same body after a rewind. Looking it up is slow. */
  nameOf(slot: number): number {
    if (this.meta[slot] & TRACKED) return this.handleOf(slot);
    return FIRST_BIRTH_NAME + (this.store.birth[slot] & BIRTH_MASK) * HANDLE_STEP;
  }

  /** `DEAD_SLOT` for a body that has been removed, or for a number that is no handle. */
  slotOf(handle: number): number {
    const id = handle & ID_MASK;
    if (id >= this.ints[Int.idTop] || this.store.generation[id] * HANDLE_STEP + id !== handle) {
      return id === 0 && handle >= FIRST_BIRTH_NAME
        ? this.slotOfBirth((handle - FIRST_BIRTH_NAME) / HANDLE_STEP)
        : DEAD_SLOT;
    }
    return Math.max(DEAD_SLOT, this.store.slotOfId[id]);
  }

  isWritable(slot: number): boolean {
    return slot >= FIRST_SLOT && (this.meta[slot] & ALIVE) !== 0;
  }

  radiusOf(slot: number): number {
    return this.store.styleRadii[this.styleOf(slot)] * Math.abs(this.store.scale[slot]);
  }

  styleOf(slot: number): number {
    const style = this.meta[slot] & STYLE;
    return style === STYLE_IS_OWN ? this.store.columns.words[OWN_STYLE][slot] : style;
  }

  /** A body with an id can still be read until the tick ends. */
  vanish(slot: number): void {
    if (!this.isWritable(slot)) return;
    const flags = this.meta[slot];
    if (!(flags & UNLISTED)) this.ints[Int.live]--;
    this.writer.hide(slot);
    if (flags & TRACKED) {
      this.meta[slot] = (flags & ~ALIVE) | STALE;
      if (!isLeaving(flags)) this.store.doomed[this.doomedCount++] = this.store.id[slot];
    } else {
      this.meta[slot] = 0;
      this.ints[Int.occupied]--;
    }
  }

  /** A friendly shot stays until the tick ends, so that the game can still test its last move. */
  cull(slot: number): void {
    if (this.meta[slot] & FRIENDLY) {
      this.store.doomed[this.doomedCount++] = this.track(slot);
      this.meta[slot] |= LEAVING;
    } else {
      this.vanish(slot);
    }
  }

  /** Frees a doomed body's slot and id. */
  release(id: number): void {
    const { store, ints } = this;
    const slot = store.slotOfId[id];
    this.vanish(slot);
    this.meta[slot] = 0;
    ints[Int.occupied]--;
    store.generation[id] = (store.generation[id] + 1) & 0x7fffffff;
    store.slotOfId[id] = ~ints[Int.freeId];
    ints[Int.freeId] = id;
  }

  private slotOfBirth(wanted: number): number {
    const { birth } = this.store;
    for (let slot = FIRST_SLOT, end = this.ints[Int.end]; slot < end; slot++) {
      if ((birth[slot] & BIRTH_MASK) === wanted && this.meta[slot] !== 0) return slot;
    }
    return DEAD_SLOT;
  }
}

const isLeaving = (flags: number): boolean => (flags & (FRIENDLY | LEAVING)) === (FRIENDLY | LEAVING);
