/** Float64 steps that lose nothing, from arithmetic that every engine rounds alike. */

const SPLITTER = 2 ** 27 + 1;
const bits = new DataView(new ArrayBuffer(8));

/** What rounding dropped from `a * b` (Dekker). */
export function productError(a: number, b: number): number {
  const aHigh = SPLITTER * a - (SPLITTER * a - a);
  const bHigh = SPLITTER * b - (SPLITTER * b - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

/** For whole exponents from -1022 to 1023. */
function powerOfTwo(exponent: number): number {
  bits.setUint32(0, (exponent + 1023) << 20);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

/** For whole exponents up to ±2044. */
export function timesPowerOfTwo(value: number, exponent: number): number {
  return value * powerOfTwo(exponent >> 1) * powerOfTwo(exponent - (exponent >> 1));
}

/** floor(log₂ x) of a positive, finite number. */
export function exponentOf(x: number): number {
  bits.setFloat64(0, x);
  const biased = bits.getUint32(0) >>> 20;
  return biased === 0 ? exponentOf(x * powerOfTwo(60)) - 60 : biased - 1023;
}
