import { FLOAT32_OVERFLOW } from "../../engine/bullets/values.ts";
import { Property, type PropertyName } from "../../engine/properties.ts";
import { Int } from "../../engine/state/counters.ts";
import { type Code, call, DROP, F64, f64, I32, i32, when } from "./encoding.ts";
import type { Held, Turn } from "./turn.ts";

const MOST_IN_A_TURN = 2;

/** Their columns are always in use, and a tween of one does not rig the body. */
export const canChange = (property: PropertyName): boolean => property === "angle" || property === "speed";

/** The tweens that a turn starts on its own body. They wait until it has committed. It mirrors `Tweens.start`. */
export class Changes {
  /** Runs after the turn's commits. */
  readonly starts: Code[] = [];

  constructor(private readonly turn: Turn) {}

  /** `to` is a float64. `settings` are i32s: the first tick, the ticks, the ease and the lane. */
  start(property: PropertyName, to: Code, settings: readonly Code[]): Code {
    const { turn } = this;
    const { locals } = turn.kernel;
    const count = turn.hold("changes", I32, i32.of(0));
    const values = [i32.of(Property[property]), ...settings, to];
    const typeAt = (at: number) => (at < values.length - 1 ? I32 : F64);
    const given = values.map((_, at) => locals.lend(typeAt(at)));
    const pending = Array.from({ length: MOST_IN_A_TURN }, (_, place) =>
      values.map((_, at) => turn.hold(`change${place}.${at}`, typeAt(at), typeAt(at) === I32 ? i32.of(0) : f64.of(0))),
    );
    if (this.starts.length === 0) this.starts.push(pending.map((held, place) => this.commit(held, place, count)));
    const { tweens } = turn.core.store.limits;
    const target = given[values.length - 1];
    return [
      target.set(to),
      values.slice(0, -1).map((value, at) => given[at].set(value)),
      turn.require(f64.lt(f64.abs(target), f64.of(FLOAT32_OVERFLOW))),
      turn.require(i32.lt(count.value, i32.of(MOST_IN_A_TURN))),
      turn.require(turn.counter(Int.topTweenPage)),
      turn.require(i32.lt(turn.counter(Int.tweens), i32.of(tweens - MOST_IN_A_TURN))),
      pending.map((held, place) =>
        when(
          i32.eq(count.value, i32.of(place)),
          held.map((each, at) => each.set(given[at])),
        ),
      ),
      count.set(i32.add(count.value, i32.of(1))),
    ];
  }

  private commit(held: readonly Held[], place: number, count: Held): Code {
    const { kernel, core } = this.turn;
    const args = [i32.shr(kernel.own, i32.of(2)), held.map(({ value }) => value), i32.of(core.store.limits.tweens)];
    return when(i32.lt(i32.of(place), count.value), [call(kernel.importOf("startTween"), args), DROP]);
  }
}
