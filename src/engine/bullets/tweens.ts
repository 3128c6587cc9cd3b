import { Refusal } from "../errors.ts";
import * as K from "../kernels/layout.ts";
import { byField } from "../properties.ts";
import { COLUMN_OF } from "../state/columns.ts";
import { Int, Real } from "../state/counters.ts";
import type { Kernels } from "../state/kernels.ts";
import type { Store } from "../state/store.ts";
import type { Access } from "./access.ts";
import type { Bodies } from "./bodies.ts";
import type { Extras } from "./extras.ts";
import { angleOf, FLOAT32_OVERFLOW, NAME_OF, refuseNumber } from "./values.ts";

const WORDS = K.TWEEN_WORDS;
export const MAX_LANES = 1023;
const CAN_TWEEN = Uint8Array.from(byField(({ access }) => Number(access === "tween"), 0));

/**
 * Changes over time. They lie in the order they began, from index 1, and each body's are chained, for lookup.
 * A lane above 0 holds the changes of one of several BulletML tasks on a body.
 */
export class Tweens {
  /** The value for `start` to reach. An argument would be boxed on the heap at every call. */
  readonly value = new Float64Array(1);
  /** @deprecated Use `Setter.write`. */
  write!: (slot: number, property: number) => void;
  private readonly ints: Int32Array;

  constructor(
    private readonly store: Store,
    private readonly kernels: Kernels,
    private readonly bodies: Bodies,
    private readonly extras: Extras,
    private readonly access: Access,
  ) {
    this.ints = store.ints;
    this.ints[Int.tweenEnd] = 1;
  }

  /** Replaces the property's tween on this lane with one from its present value. `ticks` is 1 or more. */
  start(slot: number, property: number, startTick: number, ticks: number, ease: number, lane: number): void {
    const { store } = this;
    if (!(Math.abs(this.value[0]) < FLOAT32_OVERFLOW)) refuseNumber(NAME_OF[property], this.value[0]);
    if (!this.bodies.isWritable(slot)) return;
    if (property > K.SPEED && !this.prepareColumn(slot, property)) return;
    const column = COLUMN_OF[property];
    const id = this.bodies.track(slot);
    const at = WORDS * (this.find(id, column, lane) || this.add(id, lane));
    if (property <= K.Y) this.extras.rig(slot);
    const { tweenWords, tweenReals } = store;
    tweenReals[(at + K.TWEEN_FROM) >> 1] =
      column === K.ANGLE ? angleOf(store, slot) : store.columns.floats[column][slot];
    tweenReals[(at + K.TWEEN_TO) >> 1] = this.value[0];
    tweenWords[at + K.TWEEN_START] = startTick;
    tweenWords[at + K.TWEEN_TICKS] = ticks;
    tweenWords[at + K.TWEEN_TARGET] = id | (column << K.ID_BITS) | (ease << K.EASE_SHIFT);
  }

  /** Ends the tween of a tracked body's property, if it has one. */
  end(slot: number, property: number): void {
    const tween = this.find(this.store.id[slot], COLUMN_OF[property], 0);
    if (tween === 0) return;
    this.kernels.endTween(this.store.tweenWords.byteOffset, tween);
    this.ints[Int.tweens]--;
  }

  step(): void {
    const { ints } = this;
    if (ints[Int.tweenEnd] === 1) return;
    if (ints[Int.tweenEnd] > 1.5 * ints[Int.tweens] + 1) this.squeeze();
    const { tweenWords, floatParameters, reals } = this.store;
    floatParameters[K.P_GROWN] = floatParameters[K.P_GROWN + 1] = 0;
    ints[Int.tweens] -= this.kernels.stepTweens(tweenWords.byteOffset, ints[Int.tweenEnd]);
    reals[Real.largestRadius] = Math.max(reals[Real.largestRadius], floatParameters[K.P_GROWN]);
    reals[Real.largestShot] = Math.max(reals[Real.largestShot], floatParameters[K.P_GROWN + 1]);
  }

  /** Steps one lane of a body, and returns how many of its changes go on. */
  stepLane(id: number, lane: number): number {
    const { tweenWords, firstTween, parameters } = this.store;
    let running = 0;
    parameters[K.P_TICK] = this.ints[Int.tick];
    for (let tween = firstTween[id]; tween !== 0; ) {
      const link = tweenWords[WORDS * tween + K.TWEEN_LINK];
      if (link >>> K.ID_BITS === lane) {
        if (this.kernels.stepTween(tweenWords.byteOffset, tween) === 0) running++;
        else this.ints[Int.tweens]--;
      }
      tween = link & K.ID_MASK;
    }
    return running;
  }

  removeAll(id: number): void {
    const { tweenWords, firstTween } = this.store;
    for (let tween = firstTween[id]; tween !== 0; tween = tweenWords[WORDS * tween + K.TWEEN_LINK] & K.ID_MASK) {
      tweenWords[WORDS * tween + K.TWEEN_TARGET] = 0;
      this.ints[Int.tweens]--;
    }
    firstTween[id] = 0;
  }

  /** Returns whether the body has the property. */
  private prepareColumn(slot: number, property: number): boolean {
    if (!CAN_TWEEN[property])
      throw new Refusal(`${NAME_OF[property]} is no number, so it cannot be tweened. Assign it.`);
    if (!this.access.has(slot, property)) return false;
    this.access.enable(slot, property);
    return true;
  }

  private find(id: number, column: number, lane: number): number {
    const { tweenWords } = this.store;
    let tween = this.store.firstTween[id];
    while (tween !== 0) {
      const link = tweenWords[WORDS * tween + K.TWEEN_LINK];
      const target = tweenWords[WORDS * tween + K.TWEEN_TARGET];
      if (((target >> K.ID_BITS) & 255) === column && link >>> K.ID_BITS === lane) break;
      tween = link & K.ID_MASK;
    }
    return tween;
  }

  private add(id: number, lane: number): number {
    const { store, ints } = this;
    if (ints[Int.tweens] >= store.limits.tweens || WORDS * ints[Int.tweenEnd] >= store.tweenWords.length)
      this.makeRoom();
    const tween = ints[Int.tweenEnd]++;
    ints[Int.tweens]++;
    store.tweenWords[WORDS * tween + K.TWEEN_LINK] = store.firstTween[id] | (lane << K.ID_BITS);
    store.firstTween[id] = tween;
    return tween;
  }

  private makeRoom(): void {
    const { tweens } = this.store.limits;
    if (this.ints[Int.tweens] >= tweens) {
      throw new Refusal(
        `there are more tweens and changes than the limit of ${tweens}. Start fewer, or raise the capacity.`,
      );
    }
    this.store.allocateTweens();
    this.squeeze();
  }

  private squeeze(): void {
    this.ints[Int.tweenEnd] = this.kernels.squeezeTweens(this.store.tweenWords.byteOffset, this.ints[Int.tweenEnd]);
  }
}
