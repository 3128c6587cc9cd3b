import type { Game } from "../engine/game.ts";
import { usualThreads } from "../engine/helpers/threads.ts";
import { createSimulation } from "../engine/simulation.ts";
import { withInterpreter } from "../script/interpreter/load.ts";
import { Clock } from "./clock.ts";
import { toFault } from "./faults.ts";
import type { Port } from "./link/link.ts";
import { MessageWorkerEnd } from "./link/message-link.ts";
import { SHARED_FRAMES, SharedWorkerEnd } from "./link/shared-link.ts";
import {
  FASTEST_SPEED,
  type Fault,
  FIRST_STATE,
  type Mode,
  type Questions,
  type Report,
  type RunOptions,
  type RunState,
  SLOWEST_SPEED,
  type Source,
  type Transport,
} from "./protocol.ts";
import { questionsFor } from "./questions.ts";
import type { Replay, ReplayChunk } from "./replay/replay.ts";
import { Run } from "./run.ts";
import { type Plan, planRun, scenarioOf } from "./timeline/plan.ts";
import { Timeline } from "./timeline/timeline.ts";

/** Time as the worker sees it, so that tests can supply their own. */
export interface Timers {
  now(): number;
  /** Calls `callback` in `delayMs`, in place of any call still waiting. With 0 or less, after pending messages. */
  wake(callback: () => void, delayMs: number): void;
  /** Resolves after pending messages. */
  breathe(): Promise<void>;
}

type LoadOptions = RunOptions & { readonly transport: Transport };
const SEEK_SLICE_MS = 50;
/** The page may still be drawing the run that was last replaced, so the one before that gives up its memory. */
const RETIRED_MEMORIES = 2;

/** All that the page can ask of the worker. Loads, seeks and questions take turns, and the clock waits for them. */
export class Host {
  private state = FIRST_STATE;
  private run: Run | undefined;
  private readonly clock = new Clock();
  /** Whether the clock was running at the last turn. */
  private ticking = false;
  /** A fault stopped the run, and only a seek or a load starts it again. */
  private halted = false;
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private loads = 0;
  private seeks = 0;
  /**
   * The memories of replaced runs, oldest first. A browser has room for about 125, and frees a shared one only when
   * the page happens to collect its garbage, so they are used again.
   */
  private readonly retired: WebAssembly.Memory[] = [];

  constructor(
    private readonly games: readonly Game[],
    private readonly port: Port,
    private readonly timers: Timers,
  ) {}

  load(source: Source, options: LoadOptions): Promise<Fault | undefined> {
    const ticket = ++this.loads;
    return this.enqueue(async () => {
      try {
        const plan = planRun(this.games, source, options, this.run?.timeline);
        const mode = options.mode ?? ("replay" in source ? "watch" : "play");
        await withInterpreter(() => this.open(plan, { ...options, mode }, ticket));
        return undefined;
      } catch (error) {
        const fault = toFault(error, scenarioOf(source).files);
        this.update({ fault, progress: undefined });
        return fault;
      }
    });
  }

  setPaused(paused: boolean): void {
    this.update({ paused });
    this.turn();
  }

  setSpeed(wanted: number): void {
    const speed = Math.min(FASTEST_SPEED, Math.max(SLOWEST_SPEED, wanted || 0));
    this.clock.setSpeed(speed, this.timers.now());
    this.update({ speed });
    this.turn();
  }

  setMode(mode: Mode): Promise<void> {
    return this.enqueue(() => {
      if (this.run) this.run.mode = mode;
    });
  }

  rewind(on: boolean): void {
    this.run?.rewind(on);
    this.turn();
  }

  /** The page has sent something, and the clock may not be running to notice it. */
  poke(): void {
    this.turn();
  }

  seek(tick: number): Promise<void> {
    const ticket = ++this.seeks;
    return this.enqueue(() => this.moveTo(tick, () => ticket !== this.seeks));
  }

  step(ticks: number): Promise<void> {
    this.update({ paused: true });
    return this.enqueue(() => this.moveTo((this.run?.timeline.tick ?? 0) + ticks, () => false));
  }

  replay(): Promise<Replay> {
    return this.ask(({ recording, simulation, atEndOfRecording }) =>
      recording.toReplay(atEndOfRecording ? simulation.hash() : undefined),
    );
  }

  takeChunk(): Promise<ReplayChunk> {
    return this.ask(({ recording, simulation }) => recording.takeChunk(simulation.checkpoint()));
  }

  inspect(name: keyof Questions, args: unknown[]): Promise<unknown> {
    return this.ask((timeline) => Reflect.apply(questionsFor(timeline)[name], undefined, args));
  }

  private ask<T>(question: (timeline: Timeline) => T): Promise<T> {
    return this.enqueue(() => {
      if (!this.run) throw new Error("No game is running.");
      return question(this.run.timeline);
    });
  }

  private enqueue<T>(task: () => T | Promise<T>): Promise<T> {
    // Commands that the page sent before this call come before it.
    this.turn();
    this.queued++;
    const result = this.queue.then(task).finally(() => {
      this.queued--;
      this.turn();
    });
    this.queue = result.catch(() => {});
    return result;
  }

  private async open(plan: Plan, options: LoadOptions & { mode: Mode }, ticket: number): Promise<void> {
    const overtaken = (): boolean => ticket !== this.loads;
    if (overtaken()) return;
    const { game, recording, fallback } = plan;
    const { transport, profile, mode, threads = usualThreads(), seekable = mode !== "play" } = options;
    const frames = transport === "shared" ? SHARED_FRAMES : 1;
    const recycled = this.retired.at(-RETIRED_MEMORIES);
    const simulation = createSimulation(game, recording.header.scenario, { frames, profile, threads, recycled });
    const timeline = new Timeline(simulation, recording, { now: this.timers.now, seekable, profile });
    let arrived = false;
    try {
      arrived = await this.travel(timeline, plan.startTick, overtaken);
      if (!arrived) return;
      if (fallback) arrived = timeline.tick === plan.startTick && timeline.desyncTick === undefined;
    } catch (error) {
      if (!fallback) throw error;
    } finally {
      if (!arrived) simulation.dismissHelpers();
    }
    if (fallback && !arrived) return this.open(fallback, options, ticket);

    const link =
      transport === "shared" ? new SharedWorkerEnd(simulation) : new MessageWorkerEnd(simulation, this.port, ticket);
    const globalNames = Object.keys(game.globals ?? {});
    const { warnings, interpreted, art } = simulation;
    this.report({
      topic: "run",
      run: { link: link.description, header: recording.header, globalNames, warnings, art },
    });
    this.run?.link.close();
    this.run?.timeline.simulation.dismissHelpers();
    if (recycled) this.retired.shift();
    if (this.run) this.retired.push(this.run.timeline.simulation.memory);
    this.run = new Run(timeline, link, mode, this.timers.now);
    this.run.presentStill();
    this.halted = false;
    this.update({
      fault: undefined,
      halted: false,
      progress: undefined,
      unverified: plan.unverified ?? false,
      mode,
      interpreted,
    });
    if (plan.notice) this.report({ topic: "notice", message: plan.notice });
  }

  private async moveTo(tick: number, overtaken: () => boolean): Promise<void> {
    const { run } = this;
    if (!run || overtaken()) return;
    const { timeline } = run;
    const last = run.mode === "watch" ? timeline.recording.ticks : Infinity;
    try {
      if (!(await this.travel(timeline, Math.max(0, Math.min(last, Math.round(tick) || 0)), overtaken))) return;
      run.presentStill();
      this.update({ progress: undefined, halted: false, fault: this.halted ? undefined : this.state.fault });
      this.halted = false;
    } catch (error) {
      await this.halt(run, error);
    }
  }

  /** Returns false if it gave up. */
  private async travel(timeline: Timeline, target: number, overtaken: () => boolean): Promise<boolean> {
    this.ticking = false;
    while (!timeline.seek(target, this.timers.now() + SEEK_SLICE_MS)) {
      this.update({ progress: timeline.tick / target });
      await this.timers.breathe();
      if (overtaken()) return false;
    }
    return true;
  }

  /** Reports a fault, and goes back to the last good tick so that the run can still be saved, sought and inspected. */
  private async halt(run: Run, error: unknown): Promise<void> {
    const { timeline } = run;
    this.halted = true;
    this.update({ fault: toFault(error, timeline.recording.header.scenario.files), halted: true, slowed: false });
    try {
      await this.travel(timeline, timeline.tick, () => false);
      run.presentStill();
    } catch {
      // The game cannot even show that tick. The first fault is the one to keep.
    }
    this.update({ progress: undefined });
  }

  private readonly turn = (): void => {
    const { run, clock } = this;
    if (!run || this.queued > 0 || this.halted) return;
    try {
      const wasTicking = this.ticking;
      this.ticking = !this.state.paused && (run.rewindLimit !== undefined || !run.ended);
      if (!this.ticking || !wasTicking) {
        run.idle();
        clock.restart(this.timers.now());
      }
      if (this.ticking) this.timers.wake(this.turn, run.turn(clock, this.state.speed));
      this.watchRun(run);
    } catch (error) {
      this.haltSoon(run, error);
    }
  };

  /** Apart from `turn`, where this closure would cost an allocation every tick. */
  private haltSoon(run: Run, error: unknown): void {
    this.halted = true;
    void this.enqueue(() => this.halt(run, error));
  }

  /** Compares before it builds a state, as this runs every tick. */
  private watchRun({ timeline, mode, ended, rewindLimit }: Run): void {
    const { state } = this;
    const { slowed } = this.clock;
    const rewinding = rewindLimit !== undefined;
    if (timeline.desyncTick !== undefined && !state.unverified) {
      this.update({ unverified: true });
      const message = `This replay is out of sync from tick ${timeline.desyncTick}, so the rest is not what was played.`;
      this.report({ topic: "notice", message });
    }
    const { outcome } = timeline.simulation.world;
    const sameEnding = ended === state.ended && outcome === state.outcome;
    if (sameEnding && mode === state.mode && slowed === state.slowed && rewinding === state.rewinding) return;
    this.update({ mode, ended, slowed, rewinding, outcome });
  }

  private update(changes: Partial<RunState>): void {
    this.state = { ...this.state, ...changes };
    this.run?.link.flush();
    this.report({ topic: "state", state: this.state, now: this.timers.now() });
  }

  private report(report: Report): void {
    this.port.postMessage(report);
  }
}
