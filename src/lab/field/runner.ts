import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Header } from "../../engine/frame.ts";
import { type Fault, FIRST_STATE } from "../../runtime/protocol.ts";
import type { Replay } from "../../runtime/replay/replay.ts";
import { mount } from "../../session/mount.ts";
import type { Session, SessionState } from "../../session/session.ts";
import { playSound } from "../../ui/audio/audio.ts";
import { PATTERN_SOUNDS } from "../../ui/audio/sounds.ts";
import { preferencesOf } from "../../ui/settings/preferences.ts";
import { settings } from "../../ui/settings/settings.ts";
import { notify } from "../../ui/widgets/notify.ts";
import { type Project, scenarioOf } from "../project/project.ts";
import type { Change, Workspace } from "../project/workspace.ts";

const TYPING_PAUSE_MS = 300;
/** Every run takes a new memory, so a dragged slider must not start one for each pixel. */
const TUNING_EVERY_MS = 80;

function mountArena(element: HTMLElement, project: Project, paused: boolean): Session {
  const { bindings, padBindings, deadZone } = settings.peek();
  return mount(element, {
    worker: new Worker(new URL("../../../workers/arena.ts", import.meta.url), { type: "module" }),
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
  readonly state = signal<SessionState>({ ...FIRST_STATE, loading: true, graphicsLost: false, warnings: [] });
  /** The version on the field, which is the last that could run. */
  readonly running = signal<Project | undefined>(undefined);
  /** It stays until the pattern changes, even when a seek gets the run going again. */
  readonly fault = signal<(Fault & { readonly project: Project }) | undefined>(undefined);
  readonly paused = computed((): boolean => this.state.value.paused || this.state.value.halted);
  readonly sounds = signal(false);
  private element: HTMLElement | undefined;
  private requested: Project | undefined;
  private loads = 0;
  private timer: number | undefined;

  constructor(private readonly workspace: Workspace) {}

  /** Returns a function that ends it all. */
  attach(element: HTMLElement): () => void {
    this.element = element;
    this.remount();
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
  remount(): void {
    if (!this.element) return;
    const project = this.workspace.project.peek();
    const { tick } = this.workspace.opening.peek();
    this.session.peek()?.dispose();
    const session = mountArena(this.element, project, tick !== undefined);
    session.on("state", (state) => this.hear(session, state));
    session.on("notice", notify);
    session.on("event", (kind, x) => {
      const pan = x / session.frame.header[Header.fieldWidth];
      if (this.sounds.peek() && kind < PATTERN_SOUNDS.length) playSound(PATTERN_SOUNDS[kind], pan);
    });
    this.session.value = session;
    void this.track(project, session.ready).then(() => (tick ? session.seek(tick) : undefined));
  }

  play(): void {
    if (this.state.peek().halted) this.restart();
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
    this.play();
    this.element?.querySelector<HTMLElement>("[tabindex]")?.focus();
  }

  /** Puts a recorded flight through the running pattern on the timeline. */
  async fly(replay: Replay): Promise<void> {
    const isLoading = this.requested !== this.running.peek() && !this.fault.peek();
    if (!isLoading) await this.session.peek()?.load({ replay });
  }

  private schedule(change: Change): void {
    const keepsTick = (): boolean => change === "tuned" || this.state.peek().paused;
    if (change === "tuned" && this.timer !== undefined) return;
    clearTimeout(this.timer);
    if (change === "opened") {
      this.running.value = undefined;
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
    if (session) void this.track(project, session.load({ scenario: scenarioOf(project) }, { keepInputs }));
  }

  private async track(project: Project, outcome: Promise<Fault | undefined>): Promise<void> {
    this.requested = project;
    const ticket = ++this.loads;
    const fault = await outcome;
    if (ticket !== this.loads) return;
    batch(() => {
      this.fault.value = fault && { ...fault, project };
      if (!fault) this.running.value = project;
    });
  }

  private hear(session: Session, state: SessionState): void {
    const before = this.state.peek();
    this.state.value = state;
    if (state.paused && !before.paused && state.mode === "play") session.setMode("edit");
    // A fault in the text that is being edited matters more than one in the version that is still running.
    const project = this.running.peek();
    if (state.halted && !before.halted && state.fault && project && project === this.requested) {
      this.fault.value = { ...state.fault, project };
    }
  }
}
