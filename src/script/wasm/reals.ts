/**
 * Arithmetic on a script's numbers, for one task or for two at once. Two share every test and every whole number that
 * is worked out on the way: where they would differ, the pair is declined, and its tasks take their turns singly.
 */
import { atan2, RADIANS_PER_DEGREE } from "../../engine/math/trigonometry.ts";
import {
  branchIf,
  type Code,
  F32,
  F64,
  f32,
  f64,
  f64x2,
  I32,
  i32,
  type Label,
  type Local,
  type Locals,
  V128,
  type ValueType,
  when,
} from "./encoding.ts";

export const COSINE_TERMS = [24, -720, 40320, -3628800, 479001600, -87178291200, 20922789888000].map((n) => 1 / n);
export const SINE_TERMS = [-6, 120, -5040, 362880, -39916800, 6227020800, -1307674368000].map((n) => 1 / n);
export const ATAN_TERMS = [-3, 5, -7, 9, -11, 13].map((n) => 1 / n);
/** Adding this leaves a whole number in the low bits. */
const ROUNDER = 1.5 * 2 ** 52;

/** The arctangents of 0 to 8 eighths, then common constants: loading one is quicker than building it in a register. */
export const TABLE = [
  ...Array.from({ length: 9 }, (_, eighths) => atan2(eighths, 8)),
  ...[...COSINE_TERMS, ...SINE_TERMS, ...ATAN_TERMS, ROUNDER, RADIANS_PER_DEGREE, Math.PI / 2],
  ...[0.5, 1, 90, 1 / 90, 360, 1 / 360, 1e9, 1e15],
];

/** How numbers of one width are read and written, with an address for each task. */
export interface Storage {
  readonly type: ValueType;
  gather(addresses: readonly Code[], offset: number): Code;
  scatter(addresses: readonly Code[], offset: number, value: Local): Code;
}

const single = (type: ValueType, { load, store }: Pick<typeof f64, "load" | "store">): Storage => ({
  type,
  gather: ([address], offset) => load(address, offset),
  scatter: ([address], offset, value) => store(address, offset, value),
});

const double = ({ loadFirst, loadLane, storeLane }: typeof f64x2.wide): Storage => ({
  type: V128,
  gather: ([first, second], offset) => loadLane(second, offset, loadFirst(first, offset), 1),
  scatter: (addresses, offset, value) => addresses.map((address, lane) => storeLane(address, offset, value, lane)),
});

const ONE = {
  ...f64,
  wide: single(F64, f64),
  narrow: single(F32, f32),
  toF32: f32.fromF64,
  wrap: i32.wrap,
  lowBits: i32.lowBits,
  loadF32: (address: Code, offset: number): Code => f64.fromF32(f32.load(address, offset)),
};

function two(locals: Locals, declined: Label): Omit<typeof ONE, "store"> {
  const { splat } = f64x2;
  const agreed = (compare: (...operands: Code[]) => Code) => (a: Code, b: Code) => {
    // The bits are 0 or 3 if the two agree.
    const disagree = (bits: Code): Code => i32.and(i32.add(bits, i32.of(1)), i32.of(2));
    return locals.hold(
      f64x2.signs(compare(a, b)),
      (bits) => [branchIf(declined, disagree(bits)), i32.and(bits, i32.of(1))],
      I32,
    );
  };
  const same = (whole: (value: Code) => Code) => (value: Code) => {
    const first = locals.lend(I32);
    const check = (both: Local): Code => [
      first.set(whole(f64x2.lane(both, 0))),
      branchIf(declined, i32.ne(first, whole(f64x2.lane(both, 1)))),
      first,
    ];
    return locals.hold(value, check, V128);
  };
  const { eq, ne, lt, gt, le, ge } = f64x2;
  return {
    ...f64x2,
    ...{ eq: agreed(eq), ne: agreed(ne), lt: agreed(lt), gt: agreed(gt), le: agreed(le), ge: agreed(ge) },
    wide: double(f64x2.wide),
    narrow: double(f64x2.narrow),
    wrap: same(i32.wrap),
    lowBits: same(i32.lowBits),
    of: (value) => splat(f64.of(value)),
    loadF32: (address, offset) => splat(ONE.loadF32(address, offset)),
    fromI32: (value) => splat(f64.fromI32(value)),
    fromUnsigned: (value) => splat(f64.fromUnsigned(value)),
    copySign: (size, sign) => f64x2.bitSelect(sign, size, splat(f64.of(-0))),
  };
}

/** `table` is the address of a copy of `TABLE`. */
export function realsFor(tasks: number, locals: Locals, declined: Label, table: number) {
  const operations = tasks === 1 ? ONE : two(locals, declined);
  const { type } = operations.wide;
  const of = (value: number): Code => {
    const at = value === 0 ? -1 : TABLE.indexOf(value);
    return at < 0 ? operations.of(value) : operations.load(i32.of(0), table + 8 * at);
  };
  return {
    ...operations,
    of,
    /** Of a whole number smaller than 2⁵¹. */
    lowBits: (whole: Code): Code => operations.lowBits(operations.add(whole, of(ROUNDER))),
    tabled: (index: Code): Code => operations.load(i32.shl(index, i32.of(3)), table),
    choose: (test: Code, yes: Code, no: Code): Code => when(test, yes, no, type),
    lend: (count: number): Local[] => Array.from({ length: count }, () => locals.lend(type)),
    hold: (value: Code, use: (held: Local) => Code): Code => locals.hold(value, use, type),
    holdInteger: (value: Code, use: (held: Local) => Code): Code => locals.hold(value, use, I32),
    /** Declines the turn unless the test holds. */
    require: (test: Code): Code => branchIf(declined, i32.isZero(test)),
  };
}

export type Reals = ReturnType<typeof realsFor>;
