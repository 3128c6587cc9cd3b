import { Refusal } from "../errors.ts";
import * as K from "../kernels/layout.ts";
import { FIRST_UNTWEENABLE, Property } from "../properties.ts";
import { Int } from "../state/counters.ts";
import type { Kernels } from "../state/kernels.ts";
import type { Store } from "../state/store.ts";
import type { Access } from "./access.ts";
import type { Bodies } from "./bodies.ts";
import type { Extras } from "./extras.ts";
import { FIELD_NAMES, FLOAT32_OVERFLOW, refuseNumber } from "./values.ts";

const WORDS = K.TWEEN_WORDS;
export const MAX_LANES = 1023;

/**
 * Changes over time. They lie packed from index 1, for the kernel, and each body's are chained, for lookup.
 * A lane above 0 holds the changes of one of several BulletML tasks on a body.
 */
export class Tweens {
  /** The new value for `write` and `start`. An argument would be boxed on the heap at every call. */
  readonly value = new Float64Array(1);
  private readonly words: Int32Array;
  private readonly ints: Int32Array;

  constructor(
    private readonly store: Store,
    private readonly kernels: Kernels,
    private readonly bodies: Bodies,
    private readonly extras: Extras,
    private readonly access: Access,
  ) {
    this.words = store.tweenWords;
    this.ints = store.ints;
  }

  /** A write through a handle: checked, ignored by the dead, and the end of that property's tween. */
  write(slot: number, property: number): void {
    if (!this.accepts(slot, property)) return;
    const { store } = this;
    this.access.set(slot, property, this.value[0]);
    this.access.jumped(slot, property);
    if (!(store.meta[slot] & K.TRACKED)) return;
    const tween = this.find(store.id[slot], property, 0);
    if (tween !== 0) this.remove(tween);
  }

  /** Replaces the property's tween on this lane with one from its present value. `ticks` is 1 or more. */
  start(slot: number, property: number, startTick: number, ticks: number, ease: number, lane: number): void {
    if (!this.accepts(slot, property) || !this.access.has(slot, property)) return;
    if (property >= FIRST_UNTWEENABLE)
      throw new Refusal(`${FIELD_NAMES[property]} is no number, so it cannot be tweened. Assign it.`);
    const { words, store } = this;
    const id = this.bodies.track(slot);
    const at = WORDS * (this.find(id, property, lane) || this.add(id, lane));
    if (property <= Property.y) this.extras.rig(slot);
    this.access.enable(slot, property);
    store.tweenReals[(at + K.TWEEN_FROM) >> 1] = this.access.get(slot, property);
    store.tweenReals[(at + K.TWEEN_TO) >> 1] = this.value[0];
    words[at + K.TWEEN_START] = startTick;
    words[at + K.TWEEN_TICKS] = ticks;
    words[at + K.TWEEN_TARGET] = id | (property << K.ID_BITS) | (ease << 26);
  }

  step(): void {
    const { parameters, list } = this.store;
    parameters[K.P_LISTED] = 0;
    this.kernels.stepTweens(this.words.byteOffset, 1, this.ints[Int.tweens] + 1);
    // Last first, because a removal moves the last tween.
    for (let i = parameters[K.P_LISTED] - 1; i >= 0; i--) this.apply(list[i]);
  }

  /** Steps one lane of a body, and returns how many of its changes go on. */
  stepLane(id: number, lane: number): number {
    let running = 0;
    for (let property = Property.angle; property <= Property.driftY; property++) {
      const tween = this.find(id, property, lane);
      if (tween !== 0 && this.apply(tween)) running++;
    }
    return running;
  }

  removeAll(id: number): void {
    const { firstTween } = this.store;
    while (firstTween[id] !== 0) this.remove(firstTween[id]);
  }

  private accepts(slot: number, property: number): boolean {
    if (!(Math.abs(this.value[0]) < FLOAT32_OVERFLOW)) refuseNumber(FIELD_NAMES[property], this.value[0]);
    return this.bodies.isWritable(slot);
  }

  /** Returns whether the tween goes on. */
  private apply(tween: number): boolean {
    const { words } = this;
    const at = WORDS * tween;
    const target = words[at + K.TWEEN_TARGET];
    const running = this.ints[Int.tick] - words[at + K.TWEEN_START] < words[at + K.TWEEN_TICKS];
    const value = running
      ? this.kernels.tweenValue(words.byteOffset + 4 * at)
      : this.store.tweenReals[(at + K.TWEEN_TO) >> 1];
    this.access.set(this.store.slotOfId[target & K.ID_MASK], (target >> K.ID_BITS) & 15, value);
    if (!running) this.remove(tween);
    return running;
  }

  private find(id: number, property: number, lane: number): number {
    const { words } = this;
    let tween = this.store.firstTween[id];
    while (tween !== 0) {
      const link = words[WORDS * tween + K.TWEEN_LINK];
      if (((words[WORDS * tween + K.TWEEN_TARGET] >> K.ID_BITS) & 15) === property && link >>> K.ID_BITS === lane)
        break;
      tween = link & K.ID_MASK;
    }
    return tween;
  }

  private add(id: number, lane: number): number {
    const { firstTween, limits } = this.store;
    if (this.ints[Int.tweens] >= limits.tweens) {
      throw new Refusal(
        `there are more tweens and changes than the limit of ${limits.tweens}. Start fewer, or raise the capacity.`,
      );
    }
    const tween = ++this.ints[Int.tweens];
    this.words[WORDS * tween + K.TWEEN_LINK] = firstTween[id] | (lane << K.ID_BITS);
    firstTween[id] = tween;
    return tween;
  }

  private remove(tween: number): void {
    const { words } = this;
    this.redirect(tween, words[WORDS * tween + K.TWEEN_LINK] & K.ID_MASK);
    const last = this.ints[Int.tweens]--;
    if (last === tween) return;
    this.redirect(last, tween);
    for (let word = 0; word < WORDS; word++) words[WORDS * tween + word] = words[WORDS * last + word];
  }

  /** Makes the link that leads to `tween` lead to `other`. */
  private redirect(tween: number, other: number): void {
    const { words } = this;
    const { firstTween } = this.store;
    const id = words[WORDS * tween + K.TWEEN_TARGET] & K.ID_MASK;
    if (firstTween[id] === tween) {
      firstTween[id] = other;
      return;
    }
    let link = WORDS * firstTween[id] + K.TWEEN_LINK;
    while ((words[link] & K.ID_MASK) !== tween) link = WORDS * (words[link] & K.ID_MASK) + K.TWEEN_LINK;
    words[link] = (words[link] & ~K.ID_MASK) | other;
  }
}
