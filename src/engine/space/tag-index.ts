import { TAG_CHAIN_STEP, TAG_CHAINS } from "../kernels/layout.ts";
import { Int } from "../state/counters.ts";
import type { Kernels } from "../state/kernels.ts";
import type { Store } from "../state/store.ts";

export const tagIndexBytes = (store: Store): number => 4 * store.slots + 8 * TAG_CHAINS + 256;

const chainOf = (owner: number, tag: number): number =>
  2 * ((Math.imul(owner, TAG_CHAIN_STEP) + tag) & (TAG_CHAINS - 1));

/** Tagged bullets, chained oldest first. A chain can hold bullets of other runs and tags too. */
export class TagIndex {
  /** It covers the slots below this; 0 when it must be built. */
  indexedTo = 0;
  /** By slot: the next in its chain, or 0. */
  links: Int32Array = new Int32Array(0);
  private chains: Int32Array = new Int32Array(0);

  constructor(
    private readonly store: Store,
    private readonly kernels: Kernels,
  ) {}

  build(): void {
    const { annex, slots, ints } = this.store;
    if (this.links.length === 0) {
      this.links = annex.array(Int32Array, slots);
      this.chains = annex.array(Int32Array, 2 * TAG_CHAINS);
    }
    this.indexedTo = ints[Int.end];
    this.kernels.chainTags(this.indexedTo, this.chains.byteOffset, this.links.byteOffset);
  }

  first(owner: number, tag: number): number {
    return this.chains[chainOf(owner, tag)];
  }

  lengthOf(owner: number, tag: number): number {
    return this.chains[chainOf(owner, tag) + 1];
  }
}
