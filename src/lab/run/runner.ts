import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Header } from "../../engine/frame.ts";
import { type Fault, FIRST_STATE, type Mode } from "../../runtime/protocol.ts";
import { mount } from "../../session/mount.ts";
import type { Session, SessionState } from "../../session/session.ts";
import { playSound } from "../../ui/audio/audio.ts";
import { PATTERN_SOUNDS } from "../../ui/audio/sounds.ts";
import { preferencesOf } from "../../ui/settings/preferences.ts";
import { settings } from "../../ui/settings/settings.ts";
import { notify } from "../../ui/widgets/notify.ts";
import { inputsOf, type Moment } from "../project/link.ts";
import { type Project, scenarioOf } from "../project/project.ts";
import type { Change, Workspace } from "../project/workspace.ts";
import type { Flight } from "./flight.ts";

const TYPING_PAUSE_MS = 300;
/** A half-typed word is no mistake yet, so an error waits this long after the last key. */
const THINKING_PAUSE_MS = 1000;
/** A dragged slider must not start a run for each pixel. */
const TUNING_EVERY_MS = 80;

function mountArena(element: HTMLElement, project: Project, paused: boolean): Session {
  const { bindings, padBindings, deadZone } = settings.peek();
  return mount(element, {
    worker: new Worker(new URL("../../arena/worker.ts", import.meta.url), { type: "module" }),
    scenario: scenarioOf(project),
    mode: "edit",
    profile: true,
    messages: false,
    paused,
    ...preferencesOf(settings.peek()),
    // The arena has no weapons, and Space is the lab's own.
    controls: { bindings: { ...bindings, fire: [], bomb: [] }, padBindings, deadZone },
  });
}

/** Keeps the arena running the workspace's project, and works its transport. */
export class Runner {
  readonly session = signal<Session | undefined>(undefined);
  readonly state = signal<SessionState>({
    ...FIRST_STATE,
    loading: true,
    graphicsLost: false,
    warnings: [],
    params: [],
  });
  /** The version on the field, which is the last that could run. */
  readonly running = signal<Project | undefined>(undefined);
  /** It stays until the pattern changes, even when a seek gets the run going again. */
  readonly fault = signal<(Fault & { readonly project: Project }) | undefined>(undefined);
  readonly paused = computed((): boolean => {
    const { paused, halted, ended } = this.state.value;
    return paused || halted || ended;
  });
  /** While one is watched, the timeline ends where it does. */
  readonly flight = signal<Flight | undefined>(undefined);
  readonly sounds = signal(false);
  private element: HTMLElement | undefined;
  private requested: Project | undefined;
  private loads = 0;
  private timer: number | undefined;
  private typedAt = -Infinity;

  constructor(private readonly workspace: Workspace) {}

  /** Returns a function that ends it all. */
  attach(element: HTMLElement): () => void {
    this.element = element;
    this.remount(this.workspace.opening.peek());
    const stop = effect(() => {
      if (this.workspace.project.value !== this.requested) untracked(() => this.schedule(this.workspace.lastChange));
    });
    return () => {
      stop();
      clearTimeout(this.timer);
      this.session.peek()?.dispose();
    };
  }

  /** Starts a new worker: at first, and after a crash. */
  remount({ tick, moves }: Moment = {}): void {
    if (!this.element) return;
    const project = this.workspace.project.peek();
    this.session.peek()?.dispose();
    const session = mountArena(this.element, project, tick !== undefined);
    session.on("state", (state) => this.hear(session, state));
    session.on("notice", notify);
    session.on("event", (kind, x) => {
      const pan = x / session.frame.header[Header.fieldWidth];
      if (this.sounds.peek() && kind < PATTERN_SOUNDS.length) playSound(PATTERN_SOUNDS[kind], pan);
    });
    batch(() => {
      this.session.value = session;
      this.state.value = session.state;
      this.running.value = this.flight.value = undefined;
    });
    void this.track(project, session.ready).then(async () => {
      if (moves) await this.replaceInputs(inputsOf(moves), "edit");
      if (tick && this.running.peek() === project) await session.seek(tick);
    });
  }

  play(): void {
    const { halted, ended } = this.state.peek();
    if (halted) this.restart();
    else if (ended) void this.session.peek()?.seek(0);
    this.session.peek()?.resume();
  }

  pause(): void {
    this.session.peek()?.pause();
  }

  toggle(): void {
    if (this.paused.peek()) this.play();
    else this.pause();
  }

  step(ticks: number): void {
    void this.session.peek()?.step(ticks);
  }

  async scrub(tick: number): Promise<void> {
    this.pause();
    await this.session.peek()?.seek(tick);
  }

  /** Goes back to tick 0 with the latest text, and forgets how the player moved. */
  restart(): void {
    this.load(false);
  }

  /** From this tick on the controls steer, and what the player did after it is dropped. */
  takeOver(): void {
    const session = this.session.peek();
    session?.setMode("play");
    this.flight.value = undefined;
    if (this.state.peek().halted) this.restart();
    session?.resume();
    this.element?.querySelector<HTMLElement>("[tabindex]")?.focus();
  }

  /** Puts a flight on the timeline in place of the author's moves. */
  async watch(flight: Flight, { from = 0, paused = false } = {}): Promise<void> {
    if (flight !== this.flight.peek() && !(await this.replaceInputs(flight.inputs, "watch"))) return;
    this.flight.value = flight;
    await this.scrub(from);
    if (!paused) this.session.peek()?.resume();
  }

  /** Returns false if another version of the pattern is on its way. */
  private async replaceInputs(inputs: Uint32Array, mode: Mode): Promise<boolean> {
    const session = this.session.peek();
    const isLoading = this.requested !== this.running.peek() && !this.fault.peek();
    if (isLoading || !session?.header) return false;
    const ticket = this.loads;
    const fault = await session.load(
      { replay: { ...session.header, inputs, commands: [], hashes: [], speed: 1 } },
      { mode },
    );
    return !fault && ticket === this.loads;
  }

  private schedule(change: Change): void {
    const keepsTick = (): boolean => change === "tuned" || this.state.peek().paused || this.state.peek().ended;
    this.typedAt = change === "typed" ? performance.now() : -Infinity;
    if (change === "tuned" && this.timer !== undefined) return;
    clearTimeout(this.timer);
    if (change === "opened") {
      this.running.value = this.fault.value = undefined;
      this.load(false);
      this.session.peek()?.resume();
    } else {
      this.timer = window.setTimeout(
        () => this.load(keepsTick()),
        change === "typed" ? TYPING_PAUSE_MS : TUNING_EVERY_MS,
      );
    }
  }

  private load(keepInputs: boolean): void {
    const project = this.workspace.project.peek();
    const session = this.session.peek();
    clearTimeout(this.timer);
    this.timer = undefined;
    // At the end of a flight only its mode holds the clock.
    if (keepInputs && this.state.peek().ended) this.pause();
    if (this.state.peek().fault?.kind === "crash") this.remount();
    else if (session) void this.track(project, session.load({ scenario: scenarioOf(project) }, { keepInputs }));
  }

  private async track(project: Project, outcome: Promise<Fault | undefined>): Promise<void> {
    this.requested = project;
    const ticket = ++this.loads;
    const fault = await outcome;
    if (ticket !== this.loads) return;
    if (fault) return this.report(fault, project);
    batch(() => {
      this.fault.value = this.flight.value = undefined;
      this.running.value = project;
    });
  }

  private async report(fault: Fault, project: Project): Promise<void> {
    const [ticket, delayMs] = [this.loads, this.typedAt + THINKING_PAUSE_MS - performance.now()];
    if (delayMs > 0) await new Promise((resolve) => setTimeout(resolve, delayMs));
    const isTypedOver = this.workspace.project.peek() !== project;
    if (ticket === this.loads && !isTypedOver) this.fault.value = { ...fault, project };
  }

  private hear(session: Session, state: SessionState): void {
    const before = this.state.peek();
    this.state.value = state;
    if (state.paused && !before.paused && state.mode === "play") session.setMode("edit");
    // A fault in the text that is being edited matters more than one in the version that is still running.
    const project = this.running.peek();
    if (state.halted && !before.halted && state.fault && project && project === this.requested) {
      void this.report(state.fault, project);
    }
  }
}
