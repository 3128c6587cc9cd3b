/** Writes to how the task's own body looks. They mirror engine/bullets/access.ts, where nothing else has to change. */
import * as K from "../../engine/kernels/layout.ts";
import { COLORS, LOOK_COLOR_SHIFT } from "../../engine/looks.ts";
import { Real } from "../../engine/state/counters.ts";
import { type Code, call, I32, i32, when } from "./encoding.ts";
import type { Held, Lane, Turn } from "./turn.ts";

/** `flags` is the body's `meta` word, and `to` the new value. */
type LookWriter = (turn: Turn, flags: Held, to: Code) => Code;

const traitsOf = (turn: Turn, { own }: Lane, mask: number): Code =>
  i32.and(i32.load(own, turn.addressOf(K.TRAITS)), i32.of(mask));

const withBits = (flags: Held, mask: number, bits: Code): Code =>
  flags.set(i32.or(i32.and(flags.value, i32.of(~mask)), i32.and(bits, i32.of(mask))));

/** Only from one stock colour to another. */
const color: LookWriter = (turn, flags, to) => {
  const { real } = turn;
  const staysAsItIs = (lane: Lane): Code =>
    turn.require(i32.eq(traitsOf(turn, lane, K.TINTED | K.DRESSED), i32.of(K.TINTED)));
  return [
    turn.require(i32.and(real.ge(to, real.of(0)), real.lt(to, real.of(COLORS.length)))),
    when(i32.and(flags.value, i32.of(K.EXTRA)), turn.lanes.map(staysAsItIs)),
    withBits(flags, K.COLOR, i32.shl(real.wrap(to), i32.of(LOOK_COLOR_SHIFT))),
  ];
};

/** Only for a hostile bullet of a stock style, and up to the largest radius that the world has seen. */
const scale: LookWriter = (turn, flags, to) => {
  const { real, core } = turn;
  if (turn.inCompany) return turn.decline();
  const column = turn.ownColumn(K.SCALE);
  const style = i32.and(flags.value, i32.of(K.STYLE));
  const radius = real.mul(real.loadF32(i32.shl(style, i32.of(2)), K.STYLE_RADII), real.abs(real.fromF32(column.value)));
  return [
    turn.require(i32.and(i32.isZero(i32.and(flags.value, i32.of(K.FRIENDLY))), i32.ne(style, i32.of(K.STYLE_IS_OWN)))),
    column.set(real.toF32(real.add(to, real.of(0)))),
    turn.require(real.le(radius, real.load(i32.of(0), core.store.reals.byteOffset + 8 * Real.largestRadius))),
    withBits(flags, K.SIZE, call(turn.kernel.importOf("sizeBits"), to)),
  ];
};

/** The column gets its memory when it is first needed, and means something only for a body that is dressed. */
export function ownAlpha(turn: Turn): { readonly isInUse: Code; readonly column: Held } {
  const { narrow } = turn.real;
  const dressed = turn.lanes
    .map((lane) => traitsOf(turn, lane, K.DRESSED))
    .reduce((first, second) => i32.and(first, second));
  const isInUse = turn.hold(
    "dressed",
    I32,
    when(i32.and(turn.kernel.meta, i32.of(K.EXTRA)), dressed, i32.of(0), I32),
  ).value;
  const base = i32.load(i32.of(0), K.COLUMN_TABLE + 4 * (K.COLUMN_WORDS * K.ALPHA + K.COLUMN_ADDRESS));
  const addresses = turn.lanes.map(({ own }) => i32.add(base, own));
  const column = turn.hold("alpha", narrow.type, narrow.gather(addresses, 0), (value) =>
    when(isInUse, narrow.scatter(addresses, 0, value)),
  );
  return { isInUse, column };
}

const alpha: LookWriter = (turn, _, to) => {
  const { real } = turn;
  const { isInUse, column } = ownAlpha(turn);
  return [turn.require(isInUse), column.set(real.toF32(real.add(to, real.of(0))))];
};

export const LOOK_WRITERS: Readonly<Partial<Record<string, LookWriter>>> = { color, scale, alpha };
