import { Refusal } from "../../engine/errors.ts";
import { Current } from "./records.ts";

/** The nesting to report for work that is not a loop's turn. */
export const NOT_A_LOOP = 4095;

/** The limit on script work in one tick. */
export class StepBudget {
  private culprit = -1;
  private culpritRank = 0;
  /** The latest wait that was rounded down to nothing as the limit came near. */
  private shortWait: number | undefined;

  constructor(
    private readonly current: Int32Array,
    private readonly limit: number,
  ) {}

  refill(): void {
    this.current[Current.stepsLeft] = this.limit;
    this.culprit = -1;
    this.shortWait = undefined;
  }

  noteShortWait(ticks: number): void {
    if (this.current[Current.stepsLeft] < this.limit >> 3) this.shortWait = ticks;
  }

  /** The steps taken since `refill`. */
  get spent(): number {
    return this.limit - this.current[Current.stepsLeft];
  }

  /**
   * Called at every step beyond the limit. The script goes on for a while, so that the blame falls on the outermost
   * loop that is still turning, rather than on whatever happened to take the last step.
   */
  overrun(site: number, nesting: number): void {
    const rank = nesting === NOT_A_LOOP ? 2 ** 29 : this.current[Current.depth] * (NOT_A_LOOP + 1) + nesting;
    if (this.culprit < 0 || rank < this.culpritRank) {
      this.culprit = site;
      this.culpritRank = rank;
    }
    if (this.current[Current.stepsLeft] < -(this.limit >> 2)) this.refuse();
  }

  refuse(): never {
    const { shortWait } = this;
    this.current[Current.site] = this.culprit;
    const fix = shortWait
      ? `A wait of ${Number(shortWait.toPrecision(3))} ticks in this loop was rounded down to 0, which does not wait. Wait for 1 tick or more.`
      : "Make this loop end or wait, or spread its work over more ticks.";
    throw new Refusal(`scripts ran past the limit of ${this.limit} steps in one tick, without a wait. ${fix}`);
  }
}
