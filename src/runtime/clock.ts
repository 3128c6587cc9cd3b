import { TICKS_PER_SECOND } from "./protocol.ts";

/** Timers fire late. Up to two ticks of that are made up; a longer delay is lost, so the game never fast-forwards. */
const MOST_LATE_MS = 34;
const PACE_WINDOW_MS = 1000;
const SLOWED_BELOW = 0.9;

/** Says when ticks are due. It knows nothing of the display. */
export class Clock {
  periodMs = 1000 / TICKS_PER_SECOND;
  /** When the latest tick was due, and when the next is. */
  lastDueAt = 0;
  private nextDueAt = 0;
  /** Whether the latest second had clearly fewer ticks than it should. */
  slowed = false;
  private windowStart = 0;
  private windowTicks = 0;

  setSpeed(speed: number, now: number): void {
    this.periodMs = 1000 / (TICKS_PER_SECOND * speed);
    this.restart(now);
  }

  /** Forgets the time before `now`, as after a pause. */
  restart(now: number): void {
    this.nextDueAt = now;
    this.windowStart = now;
    this.windowTicks = 0;
    this.slowed = false;
  }

  /** If a tick is due, counts it as run and returns true. */
  take(now: number): boolean {
    if (now < this.nextDueAt) return false;
    this.lastDueAt = now - this.nextDueAt > MOST_LATE_MS ? now : this.nextDueAt;
    this.nextDueAt = this.lastDueAt + this.periodMs;
    this.windowTicks++;
    return true;
  }

  wholeMsUntilDue(now: number): number {
    return Math.ceil(this.nextDueAt - now) | 0;
  }

  measurePace(now: number): void {
    const elapsed = now - this.windowStart;
    if (elapsed < PACE_WINDOW_MS) return;
    this.slowed = (this.windowTicks + 1) * this.periodMs < SLOWED_BELOW * elapsed;
    this.windowStart = now;
    this.windowTicks = 0;
  }
}
