// The bodies' part of the hash. Each body's values are summed, so one at its default can be left out; then the sums
// are chained in order.
import { livingParent } from "./children";
import * as K from "./layout";
import {
  allLanes,
  anyColumn,
  BLOCK_BYTES,
  BLOCK_SCRATCH,
  column,
  columnWord,
  hasAll,
  hasFlags,
  traitsAt,
  word,
} from "./memory";

const SHOWN_FLAGS = K.STYLE | K.COLOR | K.GHOST | K.FROZEN | K.FRIENDLY | K.UNLISTED;

let flagsSeen = 0;
let traitsSeen = 0;

/** Nothing for a difference of 0. */
// @inline
function mixed(difference: v128, salt: i32): v128 {
  const first = i32x4.mul(difference, i32x4.splat(salt));
  const second = i32x4.mul(v128.xor(first, i32x4.shr_u(first, 15)), i32x4.splat(0x85ebca6b));
  return v128.xor(second, i32x4.shr_u(second, 13));
}

/** Starts each body's sum with what is no column of its own. A tag's number is the compiler's, so only having one counts. */
function sumFlags(from: usize, to: usize): void {
  let flags = i32x4.splat(0);
  let allTraits = i32x4.splat(0);
  for (let at = from; at < to; at += 16) {
    const meta = v128.load(column(K.META) + at);
    let sum = mixed(v128.and(meta, i32x4.splat(SHOWN_FLAGS)), 0x9e3779b1);
    let traits = i32x4.splat(0);
    if (v128.any_true(v128.and(meta, i32x4.splat(K.EXTRA | K.FRIENDLY)))) {
      traits = traitsAt(at, meta);
      const carries = v128.andnot(hasFlags(meta, K.FRIENDLY), hasFlags(traits, K.OF_RUN));
      const edge = v128.andnot(i32x4.splat(K.EDGE), hasFlags(meta, K.UNLISTED));
      sum = i32x4.add(sum, mixed(v128.and(traits, v128.or(edge, i32x4.splat(K.LASER))), 0xc2b2ae35));
      sum = i32x4.add(sum, mixed(v128.and(v128.load(column(K.OWNER) + at), carries), 0x27d4eb2f));
    }
    sum = i32x4.sub(sum, hasFlags(v128.load(column(K.MARK) + at), 0xffff));
    v128.store(at - from, sum, BLOCK_SCRATCH);
    flags = v128.or(flags, meta);
    allTraits = v128.or(allTraits, traits);
  }
  flagsSeen = allLanes(flags);
  traitsSeen = allLanes(allTraits);
}

function sumColumn(index: i32, from: usize, to: usize): void {
  const values = anyColumn(index);
  const flag = columnWord(index, K.COLUMN_FLAG);
  const trait = columnWord(index, K.COLUMN_TRAIT);
  const usual = i32x4.splat(columnWord(index, K.COLUMN_DEFAULT));
  const salt = columnWord(index, K.COLUMN_SALT);
  const isFloat = columnWord(index, K.COLUMN_IS_FLOAT);
  for (let at = from; at < to; at += 16) {
    let value = v128.load(values + at);
    // Engines give NaN different bits, and -0 is 0.
    if (isFloat) value = v128.or(f32x4.add(value, f32x4.splat(0)), f32x4.ne(value, value));
    let difference = v128.xor(value, usual);
    if (flag) difference = v128.and(difference, hasAll(v128.load(column(K.META) + at), i32x4.splat(flag)));
    if (trait) difference = v128.and(difference, hasFlags(v128.load(column(K.TRAITS) + at), trait));
    v128.store(at - from, i32x4.add(v128.load(at - from, BLOCK_SCRATCH), mixed(difference, salt)), BLOCK_SCRATCH);
  }
}

function sumOfLinks(at: usize): i32 {
  const traits = load<i32>(column(K.TRAITS) + at);
  const parent = traits & K.CHILD && livingParent(at) ? 0x165667b1 : 0;
  if (!(traits & K.TRAILING)) return parent;
  return parent + 0x2545f491 * load<i32>(word(K.P_HEAP) + (load<i32>(anyColumn(K.TRAIL) + at) << 2));
}

/** Hashes the live bodies in slots below `end`, into the two words at `result`. */
export function digestBodies(end: i32, result: usize): void {
  let first = 0x243f6a88;
  let second = 0x13198a2e;
  for (let block: usize = K.FIRST_SLOT << 2; block < <usize>(end << 2); block += BLOCK_BYTES) {
    const to = min<usize>(block + BLOCK_BYTES, end << 2);
    sumFlags(block, to);
    if (!(flagsSeen & K.ALIVE)) continue;
    for (let index = 0; index < word(K.P_COLUMN_COUNT); index++) {
      const missing =
        (columnWord(index, K.COLUMN_FLAG) & ~flagsSeen) | (columnWord(index, K.COLUMN_TRAIT) & ~traitsSeen);
      if (columnWord(index, K.COLUMN_SALT) && !missing) sumColumn(index, block, to);
    }
    for (let at = block; at < to; at += 4) {
      const meta = load<i32>(column(K.META) + at);
      if (!(meta & K.ALIVE)) continue;
      const sum = load<i32>(at - block, BLOCK_SCRATCH) + (meta & K.RIGGED ? sumOfLinks(at) : 0);
      first = rotl<i32>((first ^ sum) * 0x9e3779b1, 13);
      second = (rotl<i32>(second, 7) + sum) * 0x85ebca77 + 1;
    }
  }
  store<i32>(result, first);
  store<i32>(result, second, 4);
}
