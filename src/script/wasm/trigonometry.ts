/** engine/math/trigonometry.ts as WebAssembly. It must give the very same bits, so the operations keep their order. */
import { RADIANS_PER_DEGREE } from "../../engine/math/trigonometry.ts";
import { type Code, i32, when } from "./encoding.ts";
import { ATAN_TERMS, COSINE_TERMS, type Reals, SINE_TERMS } from "./reals.ts";

const HALF_PI = Math.PI / 2;
const HALF_PI_REST = 6.123233995736766e-17;
const SPLITTER = 2 ** 27 + 1;
const HUGE = 1e15;

/** Two terms of a series, from this one: a + z × b. */
const twoTerms = ({ add, mul, of }: Reals, terms: readonly number[], first: number, z: Code): Code =>
  add(of(terms[first]), mul(z, of(terms[first + 1])));

function sineFrom(real: Reals, radians: Code, wholeQuarters: Code, extraQuarters: number): Code {
  const { add, sub, mul, of } = real;
  const [x, z, z2, sign] = real.lend(4);
  const series = (terms: readonly number[]): Code => {
    const tail = add(twoTerms(real, terms, 4, z), mul(z2, of(terms[6])));
    return add(add(twoTerms(real, terms, 0, z), mul(z2, twoTerms(real, terms, 2, z))), mul(mul(z2, z2), tail));
  };
  const cosine = mul(sign, sub(of(1), sub(mul(z, of(0.5)), mul(z2, series(COSINE_TERMS)))));
  // The sine is odd, so its sign can be settled while the series is being summed.
  const sine = real.hold(add(mul(sign, x), of(0)), (signed) => add(signed, mul(mul(signed, z), series(SINE_TERMS))));
  return real.holdInteger(i32.add(real.lowBits(wholeQuarters), i32.of(extraQuarters)), (quarters) => [
    x.set(radians),
    z.set(mul(x, x)),
    z2.set(mul(z, z)),
    sign.set(real.fromI32(i32.sub(i32.of(1), i32.and(quarters, i32.of(2))))),
    real.choose(i32.and(quarters, i32.of(1)), cosine, sine),
  ]);
}

export function sineOfDegrees(real: Reals, degrees: Code, extraQuarters: number): Code {
  const { add, sub, mul, of } = real;
  const [angle, quarters] = real.lend(2);
  return [
    angle.set(degrees),
    real.require(real.lt(real.abs(angle), of(HUGE))),
    quarters.set(real.floor(add(mul(angle, of(1 / 90)), of(0.5)))),
    sineFrom(real, mul(sub(angle, mul(of(90), quarters)), of(RADIANS_PER_DEGREE)), quarters, extraQuarters),
  ];
}

export function sineOfRadians(real: Reals, radians: Code, extraQuarters: number): Code {
  const { add, sub, mul, div, of } = real;
  const [angle, quarters, product, high, low] = real.lend(5);
  const highOfPi = SPLITTER * HALF_PI - (SPLITTER * HALF_PI - HALF_PI);
  const [piHigh, piLow] = [of(highOfPi), of(HALF_PI - highOfPi)];
  const productError = add(
    add(add(sub(mul(high, piHigh), product), mul(high, piLow)), mul(low, piHigh)),
    mul(low, piLow),
  );
  const rest = sub(sub(sub(angle, product), productError), mul(quarters, of(HALF_PI_REST)));
  return [
    angle.set(radians),
    real.require(real.lt(real.abs(angle), of(HUGE))),
    quarters.set(real.floor(add(div(angle, of(HALF_PI)), of(0.5)))),
    product.set(mul(quarters, of(HALF_PI))),
    high.set(sub(mul(of(SPLITTER), quarters), sub(mul(of(SPLITTER), quarters), quarters))),
    low.set(sub(quarters, high)),
    sineFrom(real, rest, quarters, extraQuarters),
  ];
}

export function atan2(real: Reals, first: Code, second: Code): Code {
  const { add, sub, mul, div, of, choose } = real;
  const [y, x, up, across, ratio, eighths, u, z, angle] = real.lend(9);
  const terms = (from: number): Code => twoTerms(real, ATAN_TERMS, from, z);
  const series = add(terms(0), mul(mul(z, z), add(terms(2), mul(mul(z, z), terms(4)))));
  return [
    y.set(first),
    x.set(second),
    up.set(real.abs(y)),
    across.set(real.abs(x)),
    real.require(real.lt(add(up, across), of(Infinity))),
    ratio.set(choose(real.gt(up, across), div(across, up), choose(real.eq(up, of(0)), of(0), div(up, across)))),
    eighths.set(real.trunc(add(mul(ratio, of(8)), of(0.5)))),
    u.set(div(sub(ratio, mul(eighths, of(1 / 8))), add(of(1), mul(mul(ratio, eighths), of(1 / 8))))),
    z.set(mul(u, u)),
    angle.set(add(real.tabled(real.lowBits(eighths)), add(u, mul(mul(u, z), series)))),
    when(real.gt(up, across), angle.set(sub(of(HALF_PI), angle))),
    when(real.lt(real.copySign(of(1), x), of(0)), angle.set(sub(of(Math.PI), angle))),
    real.copySign(angle, y),
  ];
}
