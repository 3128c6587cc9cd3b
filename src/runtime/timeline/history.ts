import type { TickHistory } from "../protocol.ts";

const FIRST_ROOM_TICKS = 65_536;

function doubled(values: Float32Array): Float32Array<ArrayBuffer> {
  const larger = new Float32Array(2 * values.length);
  larger.set(values);
  return larger;
}

/** The bullet count after each tick, and the time that the tick took. */
export class History {
  private length = 1;
  private bullets = new Float32Array(FIRST_ROOM_TICKS);
  private tickMs = new Float32Array(FIRST_ROOM_TICKS);

  /** Keeps the first measurement of a tick, so that seeking does not redraw the graph. */
  add(tick: number, bullets: number, tickMs: number): void {
    if (tick !== this.length) return;
    if (tick === this.bullets.length) {
      this.bullets = doubled(this.bullets);
      this.tickMs = doubled(this.tickMs);
    }
    this.bullets[tick] = bullets;
    this.tickMs[tick] = tickMs;
    this.length++;
  }

  forgetAfter(tick: number): void {
    this.length = Math.min(this.length, tick + 1);
  }

  since(tick: number): TickHistory {
    const from = Math.max(0, Math.min(tick, this.length));
    return { from, bullets: this.bullets.slice(from, this.length), tickMs: this.tickMs.slice(from, this.length) };
  }
}
