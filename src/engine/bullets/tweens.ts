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
import { FLOAT32_OVERFLOW, NAME_OF, refuseNumber } from "./values.ts";

export const MAX_LANES = 1023;
const CAN_TWEEN = Uint8Array.from(byField(({ access }) => Number(access === "tween"), 0));

/**
 * Changes over time. kernels/tween-pages.ts keeps them.
 * A lane above 0 holds the changes of one of several BulletML tasks on a body.
 */
export class Tweens {
  /** The value for `start` to reach. An argument would be boxed on the heap at every call. */
  readonly value = new Float64Array(1);
  private readonly ints: Int32Array;

  constructor(
    private readonly store: Store,
    private readonly kernels: Kernels,
    private readonly bodies: Bodies,
    private readonly extras: Extras,
    private readonly access: Access,
  ) {
    this.ints = store.ints;
  }

  /** Replaces the property's tween on this lane with one from its present value. `ticks` is 1 or more. */
  start(slot: number, property: number, startTick: number, ticks: number, ease: number, lane: number): void {
    const to = this.value[0];
    if (!(Math.abs(to) < FLOAT32_OVERFLOW)) refuseNumber(NAME_OF[property], to);
    if (!this.bodies.isWritable(slot)) return;
    if (property > K.SPEED && !this.prepareColumn(slot, property)) return;
    if (this.ints[Int.topTweenPage] === 0) this.beginPages();
    this.bodies.track(slot);
    if (property <= K.Y) this.extras.rig(slot);
    const limit = this.store.limits.tweens;
    if (this.kernels.startTween(slot, COLUMN_OF[property], startTick, ticks, ease, lane, to, limit)) return;
    throw new Refusal(
      `there are more tweens and changes than the limit of ${limit}. Start fewer, or raise the capacity.`,
    );
  }

  /** Ends the tween of a tracked body's property, if it has one. */
  end(slot: number, property: number): void {
    this.kernels.endTween(this.store.id[slot], COLUMN_OF[property], 0);
  }

  step(): void {
    if (this.ints[Int.tweens] === 0) return;
    const { floatParameters, reals } = this.store;
    floatParameters[K.P_GROWN] = floatParameters[K.P_GROWN + 1] = 0;
    this.kernels.stepTweens();
    reals[Real.largestRadius] = Math.max(reals[Real.largestRadius], floatParameters[K.P_GROWN]);
    reals[Real.largestShot] = Math.max(reals[Real.largestShot], floatParameters[K.P_GROWN + 1]);
  }

  /** Steps one lane of a body, and returns how many of its changes go on. */
  stepLane(id: number, lane: number): number {
    return this.kernels.stepLane(id, lane);
  }

  removeAll(id: number): void {
    this.kernels.endAllTweens(id);
  }

  /** A restore can leave the table of pages as a later tick had it. */
  private beginPages(): void {
    this.store.allocateTweens();
    this.store.tweenWords.fill(0, 0, K.TWEEN_KINDS);
    this.ints[Int.topTweenPage] = K.FIRST_TWEEN_PAGE;
  }

  /** Returns whether the body has the property. */
  private prepareColumn(slot: number, property: number): boolean {
    if (!CAN_TWEEN[property])
      throw new Refusal(`${NAME_OF[property]} is no number, so it cannot be tweened. Assign it.`);
    if (!this.access.has(slot, property)) return false;
    this.access.enable(slot, property);
    return true;
  }
}
