import type { Simulation, Snapshot } from "../../engine/simulation-types.ts";
import { countBefore } from "../replay/recording.ts";

/** Snapshots this close to the present are worth more, since a rewind needs them. */
const NEAR_TICKS = 720;
const NEAR_WORTH = 4;

/** Snapshots in the order of their ticks. Over its budget, it drops those that leave the smallest gaps. */
export class Snapshots {
  private readonly kept: Snapshot[] = [];
  private spare: Snapshot | undefined;

  constructor(private readonly budgetBytes: number) {}

  get bytes(): number {
    return this.kept.reduce((sum, snapshot) => sum + snapshot.bytes.buffer.byteLength, 0);
  }

  /** The latest that is no later than `tick`. */
  upTo(tick: number): Snapshot | undefined {
    const count = countBefore(this.kept, tick + 1);
    return count > 0 ? this.kept[count - 1] : undefined;
  }

  keep(simulation: Simulation): void {
    const { kept } = this;
    const { tick } = simulation.world;
    if (this.upTo(tick)?.tick === tick) return;
    kept.splice(countBefore(kept, tick), 0, simulation.snapshot(this.spare));
    this.spare = undefined;
    while (kept.length > 1 && this.bytes > this.budgetBytes) [this.spare] = kept.splice(this.leastMissed(tick), 1);
  }

  forgetFrom(tick: number): void {
    const { kept } = this;
    while (kept.length > 0 && kept[kept.length - 1].tick >= tick) this.spare = kept.pop();
  }

  private leastMissed(present: number): number {
    const { kept } = this;
    const losses = kept.map(({ tick }, i) => {
      const gap = (kept[i + 1]?.tick ?? Infinity) - (kept[i - 1]?.tick ?? 0);
      return Math.abs(tick - present) < NEAR_TICKS ? NEAR_WORTH * gap : gap;
    });
    return losses.indexOf(Math.min(...losses));
  }
}
