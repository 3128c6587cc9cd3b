import { P_DIGEST } from "../kernels/layout.ts";
import { scramble } from "../math/random.ts";
import { Int, Real } from "./counters.ts";
import type { Kernels } from "./kernels.ts";
import type { Store } from "./store.ts";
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

/**
 * Covers what a player could see, and none of how it is stored: no address, id, hole or script's frame. A value at its
 * default adds nothing, so a new property changes no hash.
 */
export function hashState(store: Store, kernels: Kernels, globals: Float64Array, tables: readonly GameTable[]): string {
  const { ints, parameters } = store;
  const digest = new Digest();
  digest.column(ints, Int.firstUnhashed);
  digest.column(store.reals, Real.firstUnhashed);
  digest.column(globals, globals.length);
  kernels.digestBodies(ints[Int.end], 4 * P_DIGEST);
  digest.word(parameters[P_DIGEST]);
  digest.word(parameters[P_DIGEST + 1]);
  for (const table of tables) {
    digest.column(table.counters, table.counters.length);
    for (const column of table.allColumns) digest.column(column, table.count);
  }
  return digest.toString();
}
