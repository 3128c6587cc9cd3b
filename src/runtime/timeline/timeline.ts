import type { Frame } from "../../engine/frame.ts";
import { type Command, type Input, NO_INPUT } from "../../engine/game.ts";
import type { Simulation, Snapshot } from "../../engine/simulation-types.ts";
import { Recorder } from "../replay/recorder.ts";
import type { Recording } from "../replay/recording.ts";
import { History } from "./history.ts";
import { Profile } from "./profile.ts";
import { Snapshots } from "./snapshots.ts";

export const SNAPSHOT_EVERY_TICKS = 120;
const SNAPSHOT_BUDGET_BYTES = 192 * 1024 * 1024;
/** A seek backwards is usually followed by another, so it leaves closer snapshots just before where it lands. */
const CLOSE_EVERY_TICKS = 12;

export interface TimelineOptions {
  readonly now: () => number;
  /** Without snapshots, going back starts from tick 0. */
  readonly seekable: boolean;
  readonly profile?: boolean;
  readonly budgetBytes?: number;
}

/** A recorded run that can move to any of its ticks. Snapshots hold a tick with all the commands given at it. */
export class Timeline {
  /** The last tick that was completed, even after a fault in the next. */
  tick = 0;
  /** What the latest tick took. */
  tickMs = 0;
  readonly history = new History();
  readonly profile: Profile | undefined;
  readonly snapshots: Snapshots;
  private readonly recorder: Recorder;
  private readonly origin: Snapshot;
  private readonly close: Snapshots;
  private seekingBack = false;
  /** A step or command threw, so the state is unusable until it is restored. */
  private broken = false;

  constructor(
    readonly simulation: Simulation,
    readonly recording: Recording,
    private readonly options: TimelineOptions,
  ) {
    const budgetBytes = options.budgetBytes ?? SNAPSHOT_BUDGET_BYTES;
    this.snapshots = new Snapshots(0.75 * budgetBytes);
    this.close = new Snapshots(0.25 * budgetBytes);
    this.profile = options.profile ? new Profile(simulation.inspector) : undefined;
    this.origin = simulation.snapshot();
    this.recorder = new Recorder(simulation, recording);
  }

  get desyncTick(): number | undefined {
    return this.recorder.desyncTick;
  }

  get atEndOfRecording(): boolean {
    return this.tick >= this.recording.ticks;
  }

  get finished(): boolean {
    return this.simulation.world.outcome !== "unfinished";
  }

  /** Runs a tick with `input`, recording over whatever followed; or with none, plays the recorded tick. */
  advance(input: Input | undefined, frame?: Frame, afterEach?: () => void): void {
    const { recorder, options, simulation } = this;
    if (input && !this.atEndOfRecording) this.forgetAfter(this.tick);
    if (options.seekable && this.tick % SNAPSHOT_EVERY_TICKS === 0) this.snapshots.keep(simulation);
    this.profile?.beforeStep(this.tick);
    this.broken = true;
    const start = options.now();
    if (input) {
      recorder.step(input, frame);
      afterEach?.();
    } else recorder.playBack(frame, afterEach);
    this.tickMs = options.now() - start;
    this.broken = false;
    this.history.add(++this.tick, simulation.world.bullets.count, this.tickMs);
  }

  command(command: Command): void {
    this.snapshots.forgetFrom(this.tick);
    this.close.forgetFrom(this.tick);
    this.history.forgetAfter(this.tick);
    this.broken = true;
    this.recorder.command(command);
    this.broken = false;
  }

  /**
   * Moves towards `target` until the clock passes `deadline`, and returns whether it is done. Past the end of the
   * recording it goes on with no input. It stops early where the game is won or lost.
   */
  seek(target: number, deadline = Infinity): boolean {
    this.restoreNearest(target);
    while (this.tick < target && !this.finished) {
      if (this.seekingBack && this.tick % CLOSE_EVERY_TICKS === 0 && target - this.tick <= SNAPSHOT_EVERY_TICKS) {
        this.close.keep(this.simulation);
      }
      this.advance(this.atEndOfRecording ? NO_INPUT : undefined);
      if (this.tick < target && this.options.now() > deadline) return false;
    }
    this.seekingBack = false;
    return true;
  }

  private restoreNearest(target: number): void {
    const sparse = this.snapshots.upTo(target);
    const close = this.close.upTo(target);
    const nearest = close && close.tick > (sparse?.tick ?? 0) ? close : sparse;
    const goingBack = this.broken || target < this.tick;
    if (!goingBack && (nearest?.tick ?? 0) <= this.tick) return;
    this.profile?.beforeRestore();
    if (nearest !== close) this.close.forgetFrom(0);
    if (nearest) this.simulation.restore(nearest);
    else this.recorder.restart(this.origin);
    this.tick = this.simulation.world.tick;
    this.seekingBack = goingBack;
    this.broken = false;
  }

  private forgetAfter(tick: number): void {
    this.snapshots.forgetFrom(tick + 1);
    this.close.forgetFrom(tick + 1);
    this.history.forgetAfter(tick);
  }
}
