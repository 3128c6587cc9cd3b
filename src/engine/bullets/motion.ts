import { doubled } from "../arrays.ts";
import * as K from "../kernels/layout.ts";
import { Int, Real } from "../state/counters.ts";
import type { Kernels, RowKernels } from "../state/kernels.ts";
import { FIRST_SLOT, type Store } from "../state/store.ts";
import type { Bodies } from "./bodies.ts";
import type { Compactor } from "./compactor.ts";
import type { Edges } from "./edges.ts";
import type { FrameWriter } from "./frame-writer.ts";
import type { HazardList } from "./hazards.ts";
import type { PlayerBody } from "./player.ts";

export interface MotionParts {
  readonly store: Store;
  readonly kernels: Kernels;
  readonly rowKernels: RowKernels;
  readonly bodies: Bodies;
  readonly compactor: Compactor;
  readonly edges: Edges;
  readonly player: PlayerBody;
  readonly writer: FrameWriter;
  /** Receives what the tick's hazards would otherwise miss: bodies that left, and moves cut short by an edge. */
  readonly departed: HazardList;
}

/**
 * The pass over all bodies. Kernels move them, then children, then the other rigged bodies; scalar code finishes the few
 * that they list, at an edge, at the player or at their end. Each part ends before the next begins, since a child must
 * see where its parent bounced to.
 */
export class Motion {
  private readonly store: Store;
  /** Bodies go last of all, so that a child still follows a parent that is leaving. */
  private leaving = new Int32Array(1024);
  private leavingCount = 0;

  constructor(private readonly parts: MotionParts) {
    this.store = parts.store;
  }

  step(): void {
    const { bodies, player, departed } = this.parts;
    this.leavingCount = departed.count = 0;
    player.beginCollision();
    this.sweep();
    if (this.finishListed() & K.RIGGED) this.finishRigs();
    player.endCollision();
    for (let i = 0; i < this.leavingCount; i++) bodies.cull(this.leaving[i]);
  }

  private sweep(): void {
    const { rowKernels, bodies, compactor, writer } = this.parts;
    const { parameters, floatParameters, ints, reals } = this.store;
    parameters[K.P_CULLED] = 0;
    floatParameters[K.P_LARGEST] = Math.max(reals[Real.largestRadius], reals[Real.largestShot]);
    compactor.padEnd();
    writer.beginRows(ints[Int.tick] + 1);
    rowKernels.sweep(this.store.rowCount);
    writer.endRows();
    bodies.swept = true;
    ints[Int.live] -= parameters[K.P_CULLED];
    ints[Int.occupied] -= parameters[K.P_CULLED];
  }

  private finishRigs(): void {
    const { store } = this;
    store.parameters[K.P_FOLLOWED_PLAYER] = 0;
    this.parts.kernels.followParents(0, store.rowCount);
    if (store.parameters[K.P_FOLLOWED_PLAYER]) store.notePlayerRead();
    this.parts.rowKernels.finishRigs(store.rowCount);
    this.finishListed();
  }

  /** Returns the kinds of body in all rows. */
  private finishListed(): number {
    const { rows, list, rowCount } = this.store;
    let kinds = 0;
    for (let row = 0; row < rowCount; row++) {
      kinds |= rows[K.ROW_WORDS * row + K.ROW_KINDS];
      const first = FIRST_SLOT + (row << K.ROW_SHIFT);
      for (let at = first, end = first + rows[K.ROW_WORDS * row + K.ROW_LISTED]; at < end; at++) {
        if (list[at] & K.AT_EDGE) this.finishAtEdge(list[at] & K.SLOT_MASK);
        else this.finish(list[at] & K.SLOT_MASK, (list[at] & K.GOES) !== 0);
      }
    }
    return kinds;
  }

  private finishAtEdge(slot: number): void {
    const { edges, kernels } = this.parts;
    edges.meet(slot);
    if (!(this.store.meta[slot] & (K.RIGGED | K.UNLISTED))) this.finish(slot, kernels.hasEnded(slot) !== 0);
  }

  private finish(slot: number, goes: boolean): void {
    const { departed, player } = this.parts;
    const isNear = player.couldTouch(slot);
    if (!goes && !isNear) return;
    const before = departed.count;
    departed.addBody(slot);
    if (isNear) player.collide(slot, departed, before);
    if (!goes) {
      departed.count = before;
      return;
    }
    if (this.leavingCount === this.leaving.length) this.leaving = doubled(this.leaving);
    this.leaving[this.leavingCount++] = slot;
  }
}
