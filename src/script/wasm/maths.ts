/**
 * JavaScript's operators and the commonest of a script's functions as WebAssembly, giving the same bits. A call into
 * JavaScript costs more than the rest of a task's turn.
 */
import { RADIANS_PER_DEGREE } from "../../engine/math/trigonometry.ts";
import { type Code, i32 } from "./encoding.ts";
import type { Reals } from "./reals.ts";
import { atan2, sineOfDegrees, sineOfRadians } from "./trigonometry.ts";

export class Maths {
  constructor(
    private readonly real: Reals,
    /** Code that calls the function of this name in JavaScript. */
    private readonly callOut: (name: string, args: readonly Code[]) => Code,
  ) {}

  call(name: string, args: readonly Code[]): Code {
    const { real } = this;
    const { of, choose, hold } = real;
    const [a, b] = args;
    switch (name) {
      case "abs":
      case "ceil":
      case "floor":
      case "trunc":
      case "sqrt":
      case "min":
      case "max":
        return real[name](...args);
      case "fround":
        return real.fromF32(real.toF32(a));
      case "round":
        return this.round(a);
      case "sign":
        return hold(a, (x) => choose(real.gt(real.abs(x), of(0)), real.copySign(of(1), x), x));
      case "imul":
        return real.fromI32(i32.mul(this.int32(a), this.int32(b)));
      case "clz32":
        return real.fromI32(i32.clz(this.int32(a)));
      case "sinDegrees":
      case "cosDegrees":
        return sineOfDegrees(real, a, name === "cosDegrees" ? 1 : 0);
      case "sin":
        return hold(a, (x) => choose(real.eq(x, of(0)), x, sineOfRadians(real, x, 0)));
      case "cos":
        return sineOfRadians(real, a, 1);
      case "atan2":
        return atan2(real, a, b);
      case "atan2Degrees":
        return real.div(atan2(real, a, b), of(RADIANS_PER_DEGREE));
      case "hypot":
        return this.hypot(a, b);
      default:
        return this.callOut(name, args);
    }
  }

  /** What `| 0` does. */
  int32(value: Code): Code {
    const { real } = this;
    return real.hold(value, (x) => [real.require(real.lt(real.abs(x), real.of(2 ** 63))), real.wrap(x)]);
  }

  /** Halves go up, and the sign of zero is kept. */
  round(value: Code): Code {
    const { hold, ceil, sub, gt, of, fromI32 } = this.real;
    return hold(value, (x) => hold(ceil(x), (up) => sub(up, fromI32(gt(sub(up, of(0.5)), x)))));
  }

  /** By a whole number, every step is exact, though the quotient may have been rounded up. */
  remainder(left: Code, right: Code): Code {
    const { real } = this;
    const { add, sub, mul, div, abs, trunc, lt, of, choose } = real;
    const [a, b, size, rest] = real.lend(4);
    const isWhole = i32.and(real.eq(trunc(size), size), real.gt(size, of(0)));
    const exactly = [
      rest.set(sub(abs(a), mul(trunc(div(abs(a), size)), size))),
      real.copySign(choose(lt(rest, of(0)), add(rest, size), rest), a),
    ];
    const inRange = lt(add(abs(a), size), of(2 ** 52));
    const otherwise = choose(lt(abs(a), size), a, this.callOut("%", [a, b]));
    return [a.set(left), b.set(right), size.set(abs(b)), choose(i32.and(isWhole, inRange), exactly, otherwise)];
  }

  private hypot(first: Code, second: Code): Code {
    const { real } = this;
    const [x, y, squares] = real.lend(3);
    const ordinary = i32.and(real.gt(squares, real.of(1e-290)), real.lt(squares, real.of(1e290)));
    return [
      x.set(first),
      y.set(second),
      squares.set(real.add(real.mul(x, x), real.mul(y, y))),
      real.choose(ordinary, real.sqrt(squares), this.callOut("hypot", [x, y])),
    ];
  }
}
