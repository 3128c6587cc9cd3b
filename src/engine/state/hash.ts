import * as K from "../kernels/layout.ts";
import { scramble } from "../math/random.ts";
import { Int, Real } from "./counters.ts";
import { FIRST_SLOT, type Store } from "./store.ts";
import type { Column, GameTable } from "./tables.ts";

/** Two 32-bit lanes. Engines give NaN different bits, so every NaN counts as the same one. */
class Digest {
  private readonly lanes = Int32Array.of(0x243f6a88, 0x13198a2e);

  word(value: number): void {
    const { lanes } = this;
    const first = Math.imul(lanes[0] ^ value, 0x9e3779b1);
    lanes[0] = (first << 13) | (first >>> 19);
    lanes[1] = Math.imul(((lanes[1] << 7) | (lanes[1] >>> 25)) + value, 0x85ebca77) ^ first;
  }

  float(bits: number): void {
    this.word((bits & 0x7fffffff) > 0x7f800000 ? -1 : bits);
  }

  /** `from` and `to` count words. */
  reals(words: Int32Array, from: number, to: number): void {
    for (let at = from; at < to; at += 2) {
      this.word(words[at]);
      this.word((words[at + 1] & 0x7fffffff) === 0x7ff80000 ? -1 : words[at + 1]);
    }
  }

  column(view: Column, length: number): void {
    const words = new Int32Array(view.buffer, view.byteOffset, (length * view.BYTES_PER_ELEMENT) / 4);
    if (view instanceof Float64Array) this.reals(words, 0, words.length);
    else if (view instanceof Float32Array) for (let at = 0; at < length; at++) this.float(words[at]);
    else for (let at = 0; at < length; at++) this.word(words[at]);
  }

  toString(): string {
    return Array.from(this.lanes, (lane) => (scramble(lane) >>> 0).toString(16).padStart(8, "0")).join("");
  }
}

function digestBodies(digest: Digest, store: Store): void {
  const { meta, intColumns, columnStride } = store;
  const floats = (slot: number, first: number, last: number): void => {
    for (let column = first; column <= last; column++) digest.float(intColumns[column * columnStride + slot]);
  };
  for (let slot = FIRST_SLOT, end = store.ints[Int.end]; slot < end; slot++) {
    const flags = meta[slot];
    if (flags === 0) continue;
    digest.word(flags & ~K.STALE);
    digest.word(store.owner[slot]);
    digest.word(store.mark[slot] & 0xffff);
    floats(slot, K.X, K.SPEED);
    floats(slot, K.SCALE, K.WINDINGS);
    if (flags & K.CURVED) floats(slot, K.ACCEL, K.MAX_SPEED);
    if (flags & K.DRIFTING) floats(slot, K.DRIFT_X, K.AY);
    if (flags & K.TRACKED) digest.word(store.id[slot]);
  }
}

/** Covers live values in spawn order, so neither holes nor the capacity show in it. */
export function hashState(store: Store, globals: Float64Array, tables: readonly GameTable[]): string {
  const { ints } = store;
  const digest = new Digest();
  digest.column(ints, Int.firstUnhashed);
  digest.column(store.reals, Real.firstUnhashed);
  digest.column(globals, globals.length);
  digestBodies(digest, store);
  digest.reals(store.tweenWords, K.TWEEN_WORDS, K.TWEEN_WORDS * (ints[Int.tweens] + 1));
  digest.column(store.heapReals, ints[Int.heapTop]);
  for (const table of tables) {
    digest.column(table.counters, table.counters.length);
    for (const column of table.allColumns) digest.column(column, table.count);
  }
  return digest.toString();
}
