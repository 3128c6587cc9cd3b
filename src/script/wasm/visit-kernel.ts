import * as K from "../../engine/kernels/layout.ts";
import { ANY_TAG } from "../../engine/space/queries.ts";
import type { VisitPlan } from "../codegen/visit-plan.ts";
import { Current } from "../run/records.ts";
import { block, branch, branchIf, type Code, I32, i32, localAt, loop, when } from "./encoding.ts";
import { KernelWriter, type WrittenKernel } from "./kernel.ts";
import { StretchWriter } from "./stretch.ts";
import { outlineScript } from "./survey.ts";
import type { KernelSettings } from "./turn.ts";

/**
 * Writes `run(slot, end, links, owner, tag, task, report)`: a `Visitor` for a loop over bullets. `task` is a record
 * that holds the loop's variables, and the report is told how many slots did not match.
 */
export class VisitKernelWriter extends KernelWriter {
  readonly task = localAt(5);
  readonly report = localAt(6);

  constructor(settings: KernelSettings) {
    super(settings, 7);
  }

  write(plan: VisitPlan): WrittenKernel {
    const { id, own, meta, declined, report } = this;
    const { store } = this.settings.core;
    const [slot, end, links, owner, tag] = [0, 1, 2, 3, 4].map(localAt);
    const passed = this.locals.keep(I32);
    const again = Symbol();
    const column = ({ byteOffset }: Int32Array): Code => i32.load(own, byteOffset);
    const hasOnly = (mask: number, flags: number): Code => i32.eq(i32.and(meta, i32.of(mask)), i32.of(flags));
    const tagged = i32.or(i32.eq(tag, i32.of(ANY_TAG)), i32.eq(i32.and(column(store.mark), i32.of(0xffff)), tag));
    const matches = i32.and(
      i32.and(hasOnly(K.ALIVE | K.UNLISTED, K.ALIVE), i32.eq(column(store.owner), owner)),
      tagged,
    );
    const visit = [
      // Only JavaScript gives out an id, or tells a run's friendly shot from a game's.
      branchIf(declined, i32.isZero(hasOnly(K.TRACKED | K.FRIENDLY, K.TRACKED))),
      id.set(i32.shl(column(store.id), i32.of(2))),
      new StretchWriter(this, outlineScript(plan)).write([]) ?? branch(declined),
    ];
    const each = loop(
      again,
      branchIf(declined, i32.or(i32.isZero(slot), i32.ge(slot, end))),
      own.set(i32.shl(slot, i32.of(2))),
      meta.set(column(store.meta)),
      when(matches, visit, passed.set(i32.add(passed, i32.of(1)))),
      slot.set(when(links, i32.load(i32.add(links, own), 0), i32.add(slot, i32.of(1)), I32)),
      branch(again),
    );
    return this.finish([block(declined, each), i32.store(report, 4 * Current.slotsPassed, passed)], slot);
  }
}
