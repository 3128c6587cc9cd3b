/**
 * JavaScript's operators and the commonest of the engine's own functions, as WebAssembly. Each must give the very bits
 * of its original in engine/math, so the operations keep its order. A call into JavaScript would cost more than the
 * rest of a task's turn.
 */
import { atan2, RADIANS_PER_DEGREE } from "../../engine/math/trigonometry.ts";
import { type Code, F64, f32, f64, I32, i32, type Local, type Locals, when } from "./encoding.ts";

const { add, sub, mul, div, abs } = f64;
const HALF_PI = Math.PI / 2;
const HALF_PI_REST = 6.123233995736766e-17;
const SPLITTER = 2 ** 27 + 1;

const COSINE_TERMS = [24, -720, 40320, -3628800, 479001600, -87178291200, 20922789888000].map((n) => 1 / n);
const SINE_TERMS = [-6, 120, -5040, 362880, -39916800, 6227020800, -1307674368000].map((n) => 1 / n);
const ATAN_TERMS = [-3, 5, -7, 9, -11, 13].map((n) => 1 / n);
/** Adding this leaves a whole number in the low bits. */
const ROUNDER = 1.5 * 2 ** 52;

/** The arctangents of 0 to 8 eighths, then common constants: loading one is quicker than building it in a register. */
export const TABLE = [
  ...Array.from({ length: 9 }, (_, eighths) => atan2(eighths, 8)),
  ...[...COSINE_TERMS, ...SINE_TERMS, ...ATAN_TERMS, ROUNDER, RADIANS_PER_DEGREE, HALF_PI],
  ...[0.5, 1, 90, 1 / 90, 360, 1 / 360, 1e9, 1e15],
];

export const choose = (test: Code, yes: Code, no: Code): Code => when(test, yes, no, F64);

export class Maths {
  constructor(
    private readonly locals: Locals,
    /** The address of a copy of `TABLE`. */
    private readonly table: number,
    /** Code that leaves the task to JavaScript unless the test holds. */
    private readonly require: (test: Code) => Code,
    /** Code that calls the function of this name in JavaScript. */
    private readonly callOut: (name: string, args: readonly Code[]) => Code,
  ) {}

  call(name: string, args: readonly Code[]): Code {
    const [a, b] = args;
    switch (name) {
      case "abs":
      case "ceil":
      case "floor":
      case "trunc":
      case "sqrt":
      case "min":
      case "max":
        return f64[name](...args);
      case "fround":
        return f64.fromF32(f32.fromF64(a));
      case "round":
        return this.round(a);
      case "sign":
        return this.locals.hold(a, (x) => choose(f64.gt(abs(x), this.of(0)), f64.copySign(this.of(1), x), x));
      case "imul":
        return f64.fromI32(i32.mul(this.int32(a), this.int32(b)));
      case "clz32":
        return f64.fromI32(i32.clz(this.int32(a)));
      case "sinDegrees":
      case "cosDegrees":
        return this.sineOfDegrees(a, name === "cosDegrees" ? 1 : 0);
      case "sin":
        return this.locals.hold(a, (x) => choose(f64.eq(x, this.of(0)), x, this.sineOfRadians(x, 0)));
      case "cos":
        return this.sineOfRadians(a, 1);
      case "atan2":
        return this.atan2(a, b);
      case "atan2Degrees":
        return div(this.atan2(a, b), this.of(RADIANS_PER_DEGREE));
      case "hypot":
        return this.hypot(a, b);
      default:
        return this.callOut(name, args);
    }
  }

  /** What `| 0` does. */
  int32(value: Code): Code {
    return this.locals.hold(value, (x) => [this.require(f64.lt(abs(x), this.of(2 ** 63))), i32.wrap(x)]);
  }

  /** Halves go up, and the sign of zero is kept. */
  round(value: Code): Code {
    const { locals } = this;
    return locals.hold(value, (x) =>
      locals.hold(f64.ceil(x), (up) => sub(up, f64.fromI32(f64.gt(sub(up, this.of(0.5)), x)))),
    );
  }

  /** By a whole number, every step is exact, though the quotient may have been rounded up. */
  remainder(left: Code, right: Code): Code {
    const [a, b, size, rest] = this.floats(4);
    const isWhole = i32.and(f64.eq(f64.trunc(size), size), f64.gt(size, this.of(0)));
    const exactly = [
      rest.set(sub(abs(a), mul(f64.trunc(div(abs(a), size)), size))),
      f64.copySign(choose(f64.lt(rest, this.of(0)), add(rest, size), rest), a),
    ];
    const inRange = f64.lt(add(abs(a), size), this.of(2 ** 52));
    const otherwise = choose(f64.lt(abs(a), size), a, this.callOut("%", [a, b]));
    return [a.set(left), b.set(right), size.set(abs(b)), choose(i32.and(isWhole, inRange), exactly, otherwise)];
  }

  of(value: number): Code {
    const at = value === 0 ? -1 : TABLE.indexOf(value);
    return at < 0 ? f64.of(value) : f64.load(i32.of(0), this.table + 8 * at);
  }

  /** Of a whole number smaller than 2⁵¹. */
  private lowBits(whole: Code): Code {
    return i32.lowBits(add(whole, this.of(ROUNDER)));
  }

  /** a + z × b */
  private pair(a: number, z: Code, b: number): Code {
    return add(this.of(a), mul(z, this.of(b)));
  }

  private floats(count: number): Local[] {
    return Array.from({ length: count }, () => this.locals.lend(F64));
  }

  private sineOfDegrees(degrees: Code, extraQuarters: number): Code {
    const [angle, quarters] = this.floats(2);
    return [
      angle.set(degrees),
      this.require(f64.lt(abs(angle), this.of(1e15))),
      quarters.set(f64.floor(add(mul(angle, this.of(1 / 90)), this.of(0.5)))),
      this.sineFrom(mul(sub(angle, mul(this.of(90), quarters)), this.of(RADIANS_PER_DEGREE)), quarters, extraQuarters),
    ];
  }

  private sineOfRadians(radians: Code, extraQuarters: number): Code {
    const [angle, quarters, product, high, low] = this.floats(5);
    const piHigh = SPLITTER * HALF_PI - (SPLITTER * HALF_PI - HALF_PI);
    const piLow = HALF_PI - piHigh;
    const crossed = add(
      add(sub(mul(high, this.of(piHigh)), product), mul(high, this.of(piLow))),
      mul(low, this.of(piHigh)),
    );
    const productError = add(crossed, mul(low, this.of(piLow)));
    return [
      angle.set(radians),
      this.require(f64.lt(abs(angle), this.of(1e15))),
      quarters.set(f64.floor(add(div(angle, this.of(HALF_PI)), this.of(0.5)))),
      product.set(mul(quarters, this.of(HALF_PI))),
      high.set(sub(mul(this.of(SPLITTER), quarters), sub(mul(this.of(SPLITTER), quarters), quarters))),
      low.set(sub(quarters, high)),
      this.sineFrom(
        sub(sub(sub(angle, product), productError), mul(quarters, this.of(HALF_PI_REST))),
        quarters,
        extraQuarters,
      ),
    ];
  }

  private sineFrom(radians: Code, wholeQuarters: Code, extraQuarters: number): Code {
    const [x, z, z2, sign] = this.floats(4);
    const quarters = this.locals.lend(I32);
    const series = (terms: readonly number[]): Code => {
      const tail = add(this.pair(terms[4], z, terms[5]), mul(z2, this.of(terms[6])));
      return add(
        add(this.pair(terms[0], z, terms[1]), mul(z2, this.pair(terms[2], z, terms[3]))),
        mul(mul(z2, z2), tail),
      );
    };
    const [even, odd] = [series(COSINE_TERMS), series(SINE_TERMS)];
    return [
      x.set(radians),
      z.set(mul(x, x)),
      z2.set(mul(z, z)),
      quarters.set(i32.add(this.lowBits(wholeQuarters), i32.of(extraQuarters))),
      sign.set(f64.fromI32(i32.sub(i32.of(1), i32.and(quarters, i32.of(2))))),
      choose(
        i32.and(quarters, i32.of(1)),
        mul(sign, sub(this.of(1), sub(mul(z, this.of(0.5)), mul(z2, even)))),
        add(mul(sign, add(x, mul(mul(x, z), odd))), this.of(0)),
      ),
    ];
  }

  private atan2(first: Code, second: Code): Code {
    const [y, x, up, across, ratio, eighths, u, z, angle] = this.floats(9);
    const isNegative = (value: Code): Code => f64.lt(f64.copySign(this.of(1), value), this.of(0));
    const inner = add(this.pair(-1 / 7, z, 1 / 9), mul(mul(z, z), this.pair(-1 / 11, z, 1 / 13)));
    const series = add(this.pair(-1 / 3, z, 1 / 5), mul(mul(z, z), inner));
    return [
      y.set(first),
      x.set(second),
      up.set(abs(y)),
      across.set(abs(x)),
      this.require(f64.lt(add(up, across), this.of(Infinity))),
      ratio.set(
        choose(f64.gt(up, across), div(across, up), choose(f64.eq(up, this.of(0)), this.of(0), div(up, across))),
      ),
      eighths.set(f64.trunc(add(mul(ratio, this.of(8)), this.of(0.5)))),
      u.set(div(sub(ratio, mul(eighths, this.of(1 / 8))), add(this.of(1), mul(mul(ratio, eighths), this.of(1 / 8))))),
      z.set(mul(u, u)),
      angle.set(add(f64.load(i32.shl(this.lowBits(eighths), i32.of(3)), this.table), add(u, mul(mul(u, z), series)))),
      when(f64.gt(up, across), angle.set(sub(this.of(HALF_PI), angle))),
      when(isNegative(x), angle.set(sub(this.of(Math.PI), angle))),
      f64.copySign(angle, y),
    ];
  }

  private hypot(first: Code, second: Code): Code {
    const [x, y, squares] = this.floats(3);
    const ordinary = i32.and(f64.gt(squares, this.of(1e-290)), f64.lt(squares, this.of(1e290)));
    return [
      x.set(first),
      y.set(second),
      squares.set(add(mul(x, x), mul(y, y))),
      choose(ordinary, f64.sqrt(squares), this.callOut("hypot", [x, y])),
    ];
  }
}
