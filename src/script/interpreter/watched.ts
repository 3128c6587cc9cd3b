import type { Bodies } from "../../engine/bullets/bodies.ts";
import { DEAD_SLOT } from "../../engine/state/store.ts";
import { FIRST_SAVED_WORD, type Machine } from "./machine.ts";

const [ADDRESS, COUNT, ROOM] = [FIRST_SAVED_WORD, FIRST_SAVED_WORD + 1, FIRST_SAVED_WORD + 2];

/** The bodies that the guest has handles for. The list lies in the guest's memory, so snapshots take it along. */
export class Watched {
  constructor(
    private readonly machine: Machine,
    private readonly bodies: Bodies,
  ) {}

  /** Returns false for a body that has gone already. */
  add(handle: number): boolean {
    const { words, reals } = this.machine;
    if (this.bodies.slotOf(handle) === DEAD_SLOT) return false;
    if (words[COUNT] === words[ROOM]) {
      words[ROOM] += 1024 + (words[ROOM] >> 2);
      words[ADDRESS] = this.machine.reallocate(words[ADDRESS], 8 * words[ROOM]);
    }
    reals[words[ADDRESS] / 8 + words[COUNT]++] = handle;
    return true;
  }

  /** Moves the handles of bodies that have gone to `into`, from index 1, as far as they fit. Returns their count. */
  takeGone(into: Float64Array): number {
    const { words, reals } = this.machine;
    const first = words[ADDRESS] / 8;
    let gone = 0;
    for (let at = first + words[COUNT] - 1; at >= first && gone + 1 < into.length; at--) {
      if (this.bodies.slotOf(reals[at]) !== DEAD_SLOT) continue;
      into[++gone] = reals[at];
      reals[at] = reals[first + --words[COUNT]];
    }
    return gone;
  }
}
