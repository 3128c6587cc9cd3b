import type { Input } from "../engine/game.ts";
import type { Clock } from "./clock.ts";
import { InputLatch } from "./input-latch.ts";
import { Info, NOT_DRAWN, type Receiver, Send, type WorkerEnd } from "./link/link.ts";
import { type Mode, TICKS_PER_SECOND } from "./protocol.ts";
import type { Timeline } from "./timeline/timeline.ts";

/** Nobody can dodge what has not been drawn, so play waits for a slow display. */
const MOST_TICKS_AHEAD = 6;
const REWIND_TICKS = 10 * TICKS_PER_SECOND;
const REWIND_RATE = 2;
/** Then the worker lets calls from the page in, however far behind it is. */
const LONGEST_TURN_MS = 8;
const DISPLAY_POLL_MS = 4;

const isIdle = (input: Input): boolean => input.moveX === 0 && input.moveY === 0 && input.buttons === 0;

/** One timeline, played in real time to one link. */
export class Run {
  /** While rewinding, the earliest tick that it may reach. */
  rewindLimit: number | undefined;
  private readonly latch = new InputLatch();
  private steps = 0;
  private commanded = false;

  constructor(
    readonly timeline: Timeline,
    readonly link: WorkerEnd,
    public mode: Mode,
    private readonly now: () => number,
  ) {}

  get ended(): boolean {
    return this.timeline.finished || (this.mode === "watch" && this.timeline.atEndOfRecording);
  }

  rewind(on: boolean): void {
    this.rewindLimit = on ? (this.rewindLimit ?? Math.max(0, this.timeline.tick - REWIND_TICKS)) : undefined;
  }

  /** Takes in what the page has sent, while no tick is running. */
  idle(): void {
    this.link.receive(this.take);
    this.latch.forgetTaps();
    if (this.commanded) this.presentStill();
  }

  /** Runs the ticks that are due, and returns how many ms to wait before the next turn. */
  turn(clock: Clock, speed: number): number {
    const { link, timeline } = this;
    const start = this.now();
    if (link.drawnSteps === NOT_DRAWN) {
      clock.restart(start);
      return DISPLAY_POLL_MS;
    }
    clock.measurePace(start);
    link.receive(this.take);
    if (this.rewindLimit !== undefined) return this.turnBack(clock, this.rewindLimit, start);

    const mostAhead = this.mode === "watch" ? Infinity : MOST_TICKS_AHEAD * Math.max(1, speed);
    const stepsBefore = this.steps;
    let now = start;
    while (
      !this.ended &&
      this.steps - link.drawnSteps < mostAhead &&
      now - start < LONGEST_TURN_MS &&
      clock.take(now)
    ) {
      const input = this.latch.take(timeline.simulation.steering);
      const live = this.mode === "play" || (this.mode === "edit" && (timeline.atEndOfRecording || !isIdle(input)));
      if (live && speed < timeline.recording.speed) timeline.recording.speed = speed;
      timeline.advance(live ? input : undefined, link.back, this.emitEvents);
      this.steps++;
      now = this.now();
    }
    if (this.steps > stepsBefore) this.present(clock);
    else if (this.commanded) this.presentStill();
    return this.steps - link.drawnSteps < mostAhead ? clock.wholeMsUntilDue(now) : DISPLAY_POLL_MS;
  }

  presentStill(): void {
    this.timeline.simulation.publish(this.link.back);
    this.present();
  }

  private turnBack(clock: Clock, limit: number, now: number): number {
    let target = this.timeline.tick;
    while (clock.take(now)) target = Math.max(limit, target - REWIND_RATE);
    this.latch.forgetTaps();
    if (target < this.timeline.tick) {
      this.timeline.seek(target);
      this.presentStill();
    }
    return clock.wholeMsUntilDue(this.now());
  }

  /** Without a clock, the frame is a still picture. */
  private present(clock?: Clock): void {
    const { info } = this.link;
    info[Info.steps] = this.steps;
    info[Info.dueAt] = clock ? clock.lastDueAt : this.now();
    info[Info.periodMs] = clock ? clock.periodMs : 0;
    info[Info.tickMs] = this.timeline.tickMs;
    info[Info.inputSerial] = this.latch.usedSerial;
    info[Info.recordedTicks] = this.timeline.recording.ticks;
    this.link.present();
    this.commanded = false;
  }

  private readonly take: Receiver = (kind, a, b, c, d) => {
    if (kind === Send.controls) this.latch.set(a | 0, b | 0, c | 0, d | 0);
    else if (kind === Send.drag) this.latch.drag(a, b);
    else if (this.mode !== "watch" && !this.timeline.finished) {
      this.timeline.command([a, b, c, d]);
      this.emitEvents();
      this.commanded = true;
    }
  };

  private readonly emitEvents = (): void => {
    const { count, data } = this.timeline.simulation.events;
    for (let at = 0; at < 4 * count; at += 4) this.link.emit(data[at], data[at + 1], data[at + 2], data[at + 3]);
  };
}
