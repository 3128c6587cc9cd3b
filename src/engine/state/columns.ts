/** A body's values lie in columns, by slot. Most columns mean something only for bodies with a certain flag or trait. */
import * as K from "../kernels/layout.ts";
import { hashText } from "../math/random.ts";
import { byField, FIELD_NAMES, FIELDS, type Field, type ShotFieldName } from "../properties.ts";
import { Int } from "./counters.ts";
import type { Allocator, Planner } from "./memory.ts";

/** Columns `first` to `last`, which come into use together. */
export interface Group {
  readonly flag: number;
  readonly trait: number;
  readonly first: number;
  readonly last: number;
}

const RARE_FIELDS = FIELD_NAMES.filter((name) => FIELDS[name].storage === "rare");
export const COLUMN_COUNT = K.NAMED_COLUMNS + RARE_FIELDS.length;

const flagged = (flag: number, first: number, last: number): Group => ({ flag, trait: 0, first, last });
const withTrait = (trait: number, first: number, last: number): Group => ({ flag: K.EXTRA, trait, first, last });
const ALWAYS = flagged(0, 0, -1);

export const GROUPS = {
  curve: flagged(K.CURVED, K.ACCEL, K.MAX_SPEED),
  drift: flagged(K.DRIFTING, K.DRIFT_X, K.AY),
  id: flagged(K.TRACKED, K.ID, K.ID),
  extras: flagged(K.EXTRA, K.TRAITS, K.LAST_TICK),
  rig: flagged(K.RIGGED, K.LAST_X, K.LAST_ANGLE),
  bounces: withTrait(K.COUNTS_BOUNCES, K.BOUNCES, K.BOUNCES),
  child: withTrait(K.CHILD, K.PARENT_ID, K.ORBIT),
  laser: withTrait(K.LASER, K.LENGTH, K.SWING),
  trail: withTrait(K.TRAILING, K.TRAIL, K.TRAIL),
  dress: withTrait(K.DRESSED, K.ALPHA, K.OWN_COLOR),
  rare: withTrait(K.RARE, K.NAMED_COLUMNS, COLUMN_COUNT - 1),
} as const;

const groupOf = (column: number): Group =>
  Object.values(GROUPS).find(({ first, last }) => column >= first && column <= last) ?? ALWAYS;

function columnOf({ storage }: Field, name: ShotFieldName): number {
  return storage === "special" ? -1 : storage === "rare" ? K.NAMED_COLUMNS + RARE_FIELDS.indexOf(name) : storage;
}

/** By a field's number: its column or -1, and that column's group. */
export const COLUMN_OF = Int32Array.from(byField(columnOf, -1));
export const GROUP_OF: readonly Group[] = Array.from(COLUMN_OF, groupOf);

interface ColumnSpec {
  readonly isFloat: boolean;
  readonly initial: number;
  /** Its name in the hash, if it is there. */
  readonly name?: string;
}

const SPECS: readonly ColumnSpec[] = (() => {
  const specs: ColumnSpec[] = Array(COLUMN_COUNT).fill({ isFloat: false, initial: 0 });
  specs[K.WINDINGS] = { isFloat: true, initial: 0, name: "windings" };
  specs[K.ROTATION] = { isFloat: true, initial: 0, name: "rotation" };
  specs[K.OWN_STYLE] = { isFloat: false, initial: 0, name: "own style" };
  specs[K.OWN_COLOR] = { isFloat: false, initial: 0, name: "own colour" };
  specs[K.LAST_TICK] = { isFloat: false, initial: K.NEVER, name: "last tick" };
  specs[K.BOUNCES] = { isFloat: false, initial: K.NEVER, name: "bounces" };
  specs[K.DUE] = { isFloat: false, initial: K.NEVER };
  for (const name of FIELD_NAMES) {
    const column = columnOf(FIELDS[name], name);
    if (column >= 0) specs[column] = { isFloat: true, initial: FIELDS[name].initial, name };
  }
  return specs;
})();

const INITIAL_BITS = Int32Array.from(SPECS, ({ isFloat, initial }) =>
  isFloat ? new Int32Array(Float32Array.of(initial).buffer)[0] : initial,
);

export class Columns {
  /** Two views of each column. They are empty until some body needs it. */
  readonly floats: Float32Array[] = Array(COLUMN_COUNT).fill(new Float32Array(0));
  readonly words: Int32Array[] = Array(COLUMN_COUNT).fill(new Int32Array(0));
  /** The base columns, end to end, `stride` apart. */
  readonly base: Float32Array;
  readonly stride: number;
  private readonly table: Int32Array;
  private readonly annex: Allocator;

  constructor(
    planner: Planner,
    private readonly slots: number,
    private readonly ints: Int32Array,
  ) {
    // The odd padding keeps the columns of one slot in different cache sets.
    this.stride = slots + 80;
    this.annex = planner.annex;
    this.base = planner.array(Float32Array, K.BASE_COLUMNS * this.stride);
    this.table = new Int32Array(planner.buffer, K.COLUMN_TABLE, K.COLUMN_WORDS * COLUMN_COUNT);
    for (const [column, { isFloat, name }] of SPECS.entries()) {
      const entry = this.table.subarray(K.COLUMN_WORDS * column);
      entry[K.COLUMN_FLAG] = groupOf(column).flag;
      entry[K.COLUMN_TRAIT] = groupOf(column).trait;
      entry[K.COLUMN_DEFAULT] = INITIAL_BITS[column];
      entry[K.COLUMN_SALT] = name === undefined ? 0 : hashText(name) | 1;
      entry[K.COLUMN_IS_FLOAT] = Number(isFloat);
      if (column >= K.BASE_COLUMNS) planner.reserve(4 * this.stride);
      else this.place(column, this.base.subarray(column * this.stride, column * this.stride + slots));
    }
  }

  has(slot: number, { flag, trait }: Group): boolean {
    return (this.words[K.META][slot] & flag) === flag && (trait === 0 || (this.words[K.TRAITS][slot] & trait) !== 0);
  }

  /** Brings a group into use for a body, at its initial values. A group with a trait needs the body's extras first. */
  enable(slot: number, group: Group): void {
    const { words, ints } = this;
    if (words[group.first].length === 0) this.allocate(group);
    for (let column = group.first; column <= group.last; column++) words[column][slot] = INITIAL_BITS[column];
    words[K.META][slot] |= group.flag;
    if (group.trait !== 0) words[K.TRAITS][slot] |= group.trait;
    ints[Int.flagsEverSet] |= group.flag;
    ints[Int.traitsEverSet] |= group.trait;
  }

  /** The column, if any body has ever used it. After a restore, that may be the first that this world hears of it. */
  ifUsed(column: number): Int32Array | undefined {
    const group = groupOf(column);
    if (group.flag & ~this.ints[Int.flagsEverSet] || group.trait & ~this.ints[Int.traitsEverSet]) return undefined;
    if (this.words[column].length === 0) this.allocate(group);
    return this.words[column];
  }

  private allocate({ first, last }: Group): void {
    for (let column = first; column <= last; column++) {
      this.place(column, this.annex.array(Float32Array, this.stride).subarray(0, this.slots));
    }
  }

  private place(column: number, floats: Float32Array): void {
    this.floats[column] = floats;
    this.words[column] = new Int32Array(floats.buffer, floats.byteOffset, floats.length);
    this.table[K.COLUMN_WORDS * column + K.COLUMN_ADDRESS] = floats.byteOffset;
  }
}
