// The index of tagged bullets: a chain for each run and tag, oldest first. Some share a chain.
import * as K from "./layout";
import { column } from "./memory";

/** Fills `chains`, a first slot and a count for each, and `links`, the next slot for each tagged one below `end`. */
export function chainTags(end: i32, chains: usize, links: usize): void {
  memory.fill(chains, 0, K.TAG_CHAINS << 3);
  const marks = column(K.MARK);
  const tag = i32x4.splat(0xffff);
  for (let group = (end - 1) & ~3; group >= K.FIRST_SLOT; group -= 4) {
    if (!v128.any_true(v128.and(v128.load(marks + (group << 2)), tag))) continue;
    for (let slot = min(end - 1, group + 3); slot >= group; slot--) {
      const own = load<i32>(marks + (slot << 2)) & 0xffff;
      if (own == 0 || !(load<i32>(column(K.META) + (slot << 2)) & K.ALIVE)) continue;
      const owner = load<i32>(column(K.OWNER) + (slot << 2));
      const chain = chains + (((owner * K.TAG_CHAIN_STEP + own) & (K.TAG_CHAINS - 1)) << 3);
      store<i32>(links + (slot << 2), load<i32>(chain));
      store<i32>(chain, slot);
      store<i32>(chain, load<i32>(chain, 4) + 1, 4);
    }
  }
}
