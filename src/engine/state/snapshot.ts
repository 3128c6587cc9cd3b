import { Refusal } from "../errors.ts";
import { TWEEN_PAGE_BYTES } from "../kernels/layout.ts";
import type { Snapshot } from "../simulation-types.ts";
import { COLUMN_COUNT } from "./columns.ts";
import { Int } from "./counters.ts";
import { roundUp, type Store } from "./store.ts";
import type { Column, GameTable } from "./tables.ts";

/** A snapshot opens with its world's identity and its own length. */
const HEADER_BYTES = 8;

/** Whole words on both sides let the engine copy shared memory a word at a time. */
const bytesOf = (view: Column, length = view.length): Uint8Array =>
  new Uint8Array(view.buffer, view.byteOffset, roundUp(length * view.BYTES_PER_ELEMENT, 8));

/** The ranges in use. Each depends only on those before it, so that `restore` can ask as it goes. */
function* regions(store: Store, globals: Float64Array, tables: readonly GameTable[]): Generator<Uint8Array> {
  const { ints } = store;
  for (const view of [ints, store.reals, globals]) yield bytesOf(view);
  for (let index = 0; index < COLUMN_COUNT; index++) {
    const column = store.columns.ifUsed(index);
    if (column) yield bytesOf(column, ints[Int.end]);
  }
  for (const view of [store.slotOfId, store.generation, store.firstTween, store.firstTask]) {
    yield bytesOf(view, ints[Int.idTop]);
  }
  if (ints[Int.topTweenPage] > 0) {
    store.allocateTweens();
    yield bytesOf(store.tweenWords, (TWEEN_PAGE_BYTES / 4) * ints[Int.topTweenPage]);
  }
  yield bytesOf(store.heapReals, ints[Int.heapTop]);
  for (const table of tables) {
    yield bytesOf(table.counters);
    for (const view of table.allColumns) yield bytesOf(view, table.count);
  }
}

/** Copies the used ranges of a world's memory out and back. */
export class Snapshots {
  private known: number | undefined;

  constructor(
    private readonly store: Store,
    private readonly globals: Float64Array,
    private readonly tables: readonly GameTable[],
    private readonly scripts: { regions(): Iterable<Uint8Array> } | undefined,
    /** Reads all the scenario's files, so it is asked only when needed. */
    private readonly identify: () => number,
  ) {}

  private get identity(): number {
    this.known ??= this.identify();
    return this.known;
  }

  private *regions(): Generator<Uint8Array> {
    yield* regions(this.store, this.globals, this.tables);
    if (this.scripts) yield* this.scripts.regions();
  }

  take(recycled?: Snapshot): Snapshot {
    const parts = [...this.regions()];
    const length = parts.reduce((sum, part) => sum + part.length, HEADER_BYTES);
    const spare = recycled?.bytes.buffer;
    const fits = spare && spare.byteLength >= length && spare.byteLength <= 2 * length;
    const bytes = new Uint8Array(fits ? spare : new ArrayBuffer(recycled ? length + (length >> 3) : length), 0, length);
    new Int32Array(bytes.buffer, 0, 2).set([this.identity, length]);
    let at = HEADER_BYTES;
    for (const part of parts) {
      bytes.set(part, at);
      at += part.length;
    }
    return { tick: this.store.ints[Int.tick], bytes };
  }

  /** Throws for one that would wreck this world. */
  check({ bytes }: Snapshot): void {
    const [identity, length] = bytes.length < HEADER_BYTES ? [] : new Int32Array(bytes.slice(0, HEADER_BYTES).buffer);
    if (length !== bytes.length)
      throw new Refusal("This is no whole snapshot. Give `restore` what `snapshot()` returned.");
    if (identity === this.identity) return;
    throw new Refusal(
      "This snapshot is of another game or scenario. Restore it into a simulation made from the same game and scenario.",
    );
  }

  restore({ bytes }: Snapshot): void {
    let at = HEADER_BYTES;
    for (const part of this.regions()) {
      part.set(bytes.subarray(at, at + part.length));
      at += part.length;
    }
  }
}
