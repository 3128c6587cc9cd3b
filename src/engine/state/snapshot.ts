import { COLUMN_COUNT, TWEEN_WORDS } from "../kernels/layout.ts";
import type { Snapshot } from "../simulation-types.ts";
import { Int } from "./counters.ts";
import { flagOfColumn, roundUp, type Store } from "./store.ts";
import type { Column, GameTable } from "./tables.ts";

interface Region {
  readonly view: Column;
  /** Elements in use. It may depend only on regions listed earlier, so that `restore` can ask it too. */
  used(): number;
}

function listRegions(store: Store, globals: Float64Array, tables: readonly GameTable[]): Region[] {
  const { ints } = store;
  const whole = (view: Column): Region => ({ view, used: () => view.length });
  const bySlot = (column: number): Region => {
    const flag = flagOfColumn(column);
    return {
      view: store.column(column),
      used: () => (flag === 0 || ints[Int.flagsEverSet] & flag ? ints[Int.end] : 0),
    };
  };
  const byId = [store.slotOfId, store.generation, store.firstTween, store.firstTask, store.extras];
  return [
    ...[ints, store.reals, globals].map(whole),
    ...Array.from({ length: COLUMN_COUNT }, (_, column) => bySlot(column)),
    ...byId.map((view) => ({ view, used: () => ints[Int.idTop] })),
    { view: store.tweenWords, used: () => TWEEN_WORDS * (ints[Int.tweens] + 1) },
    { view: store.heapReals, used: () => ints[Int.heapTop] },
    ...tables.flatMap((table) => [
      whole(table.counters),
      ...table.allColumns.map((view) => ({ view, used: () => table.count })),
    ]),
  ];
}

/** Whole words on both sides let the engine copy shared memory a word at a time. */
const bytesOf = (region: Region): number => roundUp(region.used() * region.view.BYTES_PER_ELEMENT, 8);

/** Copies the used ranges of a world's memory out and back. */
export class Snapshots {
  private readonly regions: readonly Region[];
  private readonly memory: Uint8Array;

  constructor(
    private readonly store: Store,
    globals: Float64Array,
    tables: readonly GameTable[],
  ) {
    this.regions = listRegions(store, globals, tables);
    this.memory = new Uint8Array(store.ints.buffer);
  }

  take(recycled?: Snapshot): Snapshot {
    const length = this.regions.reduce((sum, region) => sum + bytesOf(region), 0);
    const spare = recycled?.bytes.buffer;
    const fits = spare && spare.byteLength >= length && spare.byteLength <= 2 * length;
    const bytes = new Uint8Array(fits ? spare : new ArrayBuffer(recycled ? length + (length >> 3) : length), 0, length);
    let at = 0;
    for (const region of this.regions) {
      const { byteOffset } = region.view;
      bytes.set(this.memory.subarray(byteOffset, byteOffset + bytesOf(region)), at);
      at += bytesOf(region);
    }
    return { tick: this.store.ints[Int.tick], bytes };
  }

  restore({ bytes }: Snapshot): void {
    let at = 0;
    for (const region of this.regions) {
      const end = at + bytesOf(region);
      this.memory.set(bytes.subarray(at, end), region.view.byteOffset);
      at = end;
    }
  }
}
