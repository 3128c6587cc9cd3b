import { Info } from "../runtime/link/link.ts";

const WINDOW_MS = 500;

/** Measures the draw loop. Rates and times are averages over the latest half second. */
export class Meter {
  readonly readings = { ticksPerSecond: 0, framesPerSecond: 0, tickMs: 0, drawMs: 0, inputDelayMs: 0 };
  private inputSerial = 0;
  private inputAt: number | undefined;
  private windowStart = performance.now();
  private lastSteps = 0;
  private readonly sums = { ticks: 0, draws: 0, drawMs: 0, tickMs: 0 };

  /** Notes a change of the controls, and returns its number. */
  inputChanged(timed: boolean): number {
    this.inputAt = timed ? performance.now() : undefined;
    return ++this.inputSerial;
  }

  drew(info: Float64Array, startedAt: number): void {
    const now = performance.now();
    const { sums } = this;
    sums.ticks += Math.max(0, info[Info.steps] - this.lastSteps);
    this.lastSteps = info[Info.steps];
    sums.draws++;
    sums.drawMs += now - startedAt;
    sums.tickMs += info[Info.tickMs];
    if (this.inputAt === undefined || info[Info.inputSerial] < this.inputSerial) return;
    this.readings.inputDelayMs = now - this.inputAt;
    this.inputAt = undefined;
  }

  /** Call once a display frame, drawn or not. */
  update(now: number): void {
    const { sums, readings } = this;
    const seconds = (now - this.windowStart) / 1000;
    if (1000 * seconds < WINDOW_MS) return;
    readings.ticksPerSecond = sums.ticks / seconds;
    readings.framesPerSecond = sums.draws / seconds;
    if (sums.draws > 0) {
      readings.drawMs = sums.drawMs / sums.draws;
      readings.tickMs = sums.tickMs / sums.draws;
    }
    sums.ticks = sums.draws = sums.drawMs = sums.tickMs = 0;
    this.windowStart = now;
  }
}
