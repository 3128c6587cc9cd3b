import type { Core } from "../../engine/core.ts";
import { STREAM_STEP } from "../../engine/math/random.ts";
import { Int } from "../../engine/state/counters.ts";
import { type Code, F64, f64, f64x2, I32, i32, type Local, type Locals, V128, type ValueType } from "./encoding.ts";

interface Carrier {
  carried(key: string, local: Local, type: ValueType): { readonly value: Local; set(value: Code): Code };
}

/**
 * The random stream in a kernel. It mirrors engine/math/random.ts, but works two draws ahead: no processor can predict
 * a branch on a draw, and the sooner it learns the outcome, the less a wrong guess costs.
 */
export class Stream {
  private readonly address: number;
  private readonly counter: Local;
  private readonly ahead: readonly Local[];
  private readonly bits: Local;
  private used = false;

  constructor(
    private readonly core: Core,
    private readonly locals: Locals,
  ) {
    this.address = core.store.ints.byteOffset + 4 * Int.randomCounter;
    this.counter = locals.keep(I32);
    this.ahead = [locals.keep(F64), locals.keep(F64)];
    this.bits = locals.keep(I32);
  }

  draw(turn: Carrier): Code {
    const counter = turn.carried("counter", this.counter, I32);
    const [first, second] = this.ahead.map((local, at) => turn.carried(`ahead${at}`, local, F64));
    this.used = true;
    return this.locals.hold(first.value, (drawn) => [
      counter.set(i32.add(counter.value, i32.of(STREAM_STEP))),
      first.set(second.value),
      second.set(this.drawAfter(counter.value, 2)),
      drawn,
    ]);
  }

  /** One draw for each of a pair. It must be their only one, or the first task's would not all come first. */
  drawTwo(turn: Carrier): Code {
    const counter = turn.carried("counter", this.counter, I32);
    const ahead = this.ahead.map((local, at) => turn.carried(`ahead${at}`, local, F64));
    const both = f64x2.withLane(f64x2.splat(ahead[0].value), 1, ahead[1].value);
    const refill = [
      counter.set(i32.add(counter.value, i32.of(2 * STREAM_STEP))),
      ahead.map((held, at) => held.set(this.drawAfter(counter.value, at + 1))),
    ];
    this.used = true;
    return this.locals.hold(both, (drawn) => [refill, drawn], V128);
  }

  /** Ask for these two after every turn has been written. */
  get open(): Code {
    if (!this.used) return [];
    const fill = this.ahead.map((local, at) => local.set(this.drawAfter(this.counter, at + 1)));
    return [this.counter.set(i32.load(i32.of(0), this.address)), fill];
  }

  get close(): Code {
    return this.used ? i32.store(i32.of(0), this.address, this.counter) : [];
  }

  private drawAfter(counter: Code, draws: number): Code {
    const { bits } = this;
    const { rand } = this.core.scenario;
    if (typeof rand === "number") return f64.of(rand);
    const mixed = (shift: number): Code => i32.xor(bits, i32.shrUnsigned(bits, i32.of(shift)));
    return [
      bits.set(i32.add(counter, i32.of(draws * STREAM_STEP))),
      bits.set(i32.mul(mixed(16), i32.of(0x85ebca6b))),
      bits.set(i32.mul(mixed(13), i32.of(0xc2b2ae35))),
      f64.mul(f64.fromUnsigned(mixed(16)), f64.of(2 ** -32)),
    ];
  }
}
