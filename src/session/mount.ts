import { Header } from "../engine/frame.ts";
import { type Input, NO_INPUT } from "../engine/game.ts";
import type { Pen } from "../engine/pen.ts";
import type { Art, SceneArt } from "../render/art.ts";
import type { Renderer, RendererKind } from "../render/renderer.ts";
import { plainFault } from "../runtime/faults.ts";
import { type Receiver, Send } from "../runtime/link/link.ts";
import type { Fault, RunDescription } from "../runtime/protocol.ts";
import { chooseRenderer, chooseTransport } from "./address.ts";
import { Display } from "./display.ts";
import { addElement } from "./elements.ts";
import { offerStats } from "./global-stats.ts";
import { findBrowserFault, watchWorker } from "./health.ts";
import type { Action, ControlOptions } from "./input/bindings.ts";
import { Controls } from "./input/controls.ts";
import { addMessages } from "./messages.ts";
import { Meter } from "./meter.ts";
import { OwnAudio } from "./own-audio.ts";
import { RemoteGame } from "./remote-game.ts";
import { sceneArtOf } from "./scene-art.ts";
import type { MountOptions, Music, Preferences, Session, SessionState, Stats } from "./session.ts";
import { addStatsOverlay } from "./stats-overlay.ts";

const STAGE_STYLE = `position: relative; width: 100%; height: 100%; overflow: hidden; outline: none;
  background: #000; -webkit-user-select: none; user-select: none;`;

/** The half of a session that is on the page: the picture, the controls and the draw loop. */
class MountedSession extends RemoteGame implements Session {
  readonly ready: Promise<Fault | undefined>;
  private settle: (fault: Fault | undefined) => void = () => {};
  private readonly element: HTMLElement;
  private readonly worker: Worker;
  private readonly display: Display;
  private readonly pageArt: Partial<Art> | undefined;
  private readonly audio: OwnAudio;
  private readonly wantedRenderer: RendererKind;
  private readonly meter = new Meter();
  private readonly lifetime = new AbortController();
  private controls: Controls | undefined;
  private controlOptions = "";
  private animation = 0;
  /** Whether to go on by itself after a hidden tab or a lost context. In play, the player says when. */
  private resumesItself = false;

  constructor(
    private readonly container: HTMLElement,
    options: MountOptions,
  ) {
    super(options.worker, chooseTransport(options.transport, options.debug), options);
    const { signal } = this.lifetime;
    this.ready = new Promise((resolve) => {
      this.settle = resolve;
    });
    this.worker = options.worker;
    this.element = addElement(container, "div", STAGE_STYLE);
    // A click on the field then takes the keys back from a text field.
    this.element.tabIndex = -1;
    this.wantedRenderer = chooseRenderer(options.renderer, options.debug);
    const onNotice = (message: string): void => this.events.emit("notice", message);
    this.pageArt = options.art;
    this.audio = new OwnAudio(onNotice, signal, options.art?.sounds);
    this.display = new Display(this.element, {
      kind: this.wantedRenderer,
      onNotice,
      onLost: () => this.setGraphicsLost(true),
      onRestored: () => this.setGraphicsLost(false),
      onError: (error) => this.stop(plainFault("browser", error.message)),
    });
    if (options.messages !== false) addMessages(this.element, this, signal);
    if (options.debug !== false) {
      addStatsOverlay(this.element, () => this.stats(), signal);
      offerStats(() => this.stats(), signal);
    }
    watchWorker(this.worker, this.connection, (fault) => this.stop(fault), signal);
    document.addEventListener("visibilitychange", () => this.checkInterruption(), { signal });
    this.configure({ ...options, controls: options.controls ?? {} });
    this.start(options);
  }

  get renderer(): Renderer | undefined {
    return this.display.renderer;
  }

  get art(): SceneArt {
    return this.display.art;
  }

  stats(): Stats {
    const { header } = this.frame;
    return {
      tick: header[Header.tick],
      bullets: header[Header.liveBullets],
      renderer: this.renderer?.kind ?? this.wantedRenderer,
      transport: this.transport,
      paused: this.state.paused,
      player: { x: header[Header.playerX], y: header[Header.playerY] },
      hits: header[Header.hits],
      grazes: header[Header.grazes],
      slowed: this.state.slowed,
      ...this.meter.readings,
    };
  }

  configure({ controls, colorBlind, lens, soundVolume, musicVolume, ...amounts }: Preferences): void {
    const { view } = this.display;
    view.colorBlind = colorBlind ?? view.colorBlind;
    view.lens = lens ?? view.lens;
    for (const name of ["shake", "flash", "shotOpacity", "backdropOpacity"] as const)
      view[name] = amounts[name] ?? view[name];
    this.audio.setVolumes(soundVolume, musicVolume);
    this.redraw();
    // New controls would drop the keys that are held.
    if (controls === undefined || JSON.stringify(controls) === this.controlOptions) return;
    this.controlOptions = JSON.stringify(controls);
    this.controls?.dispose();
    this.controls = controls && !this.lifetime.signal.aborted ? this.createControls(controls) : undefined;
  }

  setOverlay(draw: ((pen: Pen) => void) | undefined): void {
    this.display.setOverlay(draw);
  }

  redraw(): void {
    this.display.invalidate();
  }

  playSound(name: string, across = 0.5): void {
    this.audio.play(name, across);
  }

  setMusic(music: Music | undefined): void {
    this.audio.setMusic(music);
  }

  hold(action: Action | number, held: boolean): void {
    this.controls?.hold(action, held);
  }

  dispose(): void {
    this.events.clear();
    this.shutDown();
    this.lifetime.abort();
    this.display.dispose();
    this.element.remove();
    this.settle(plainFault("other", "The game was closed before it started."));
  }

  protected override startRun(run: RunDescription): void {
    super.startRun(run);
    this.sendInput(this.controls?.input ?? NO_INPUT, false);
    void this.display.fit(run.link.limits, sceneArtOf(this.pageArt, run.art, run.header.scenario));
    this.audio.startRun(run.art.sounds, run.header.scenario);
  }

  protected override update(changes: Partial<SessionState>): void {
    super.update(changes);
    if (!this.state.loading) this.settle(this.state.fault);
  }

  private start(options: MountOptions): void {
    const { paused = false, speed = 1, mode = "replay" in options ? "watch" : "play" } = options;
    this.state = { ...this.state, paused, speed, mode };
    const fault = findBrowserFault();
    // The caller gets to add its listeners first.
    if (fault) {
      queueMicrotask(() => this.stop(fault));
      return;
    }
    if (paused) this.pause();
    if (speed !== 1) this.setSpeed(speed);
    void this.load(options);
    this.animation = requestAnimationFrame(this.animate);
  }

  private readonly animate = (now: number): void => {
    const { connection, display, meter } = this;
    this.animation = requestAnimationFrame(this.animate);
    this.controls?.poll();
    connection.pull();
    connection.link?.receive(this.emitEvent);
    meter.update(now);
    const blend = connection.blendAt(now);
    const { link, revision } = connection;
    if (!link || this.state.graphicsLost || !display.needsDrawing(revision, blend)) return;
    if (revision !== display.view.revision) this.events.emit("frame", link.front);
    const startedAt = performance.now();
    display.draw(link.front, revision, blend);
    link.markDrawn();
    meter.drew(link.info, startedAt);
    if (this.state.loading) this.update({ loading: false });
  };

  private readonly emitEvent: Receiver = (kind, x, y, value) => {
    this.audio.playEvent(kind, x / this.frame.header[Header.fieldWidth]);
    if (kind >= 0) this.events.emit("event", kind, x, y, value);
  };

  private createControls(options: ControlOptions): Controls {
    return new Controls(this.container, options, {
      isPaused: () => this.state.paused || this.state.ended || this.state.fault !== undefined,
      isPlaying: () => this.state.mode === "play" && !this.state.paused && !this.state.ended && !this.state.fault,
      onInput: (input) => this.sendInput(input, !this.state.paused),
      onDrag: (dx, dy) => {
        const fieldPxPerCssPx = this.frame.header[Header.fieldWidth] / (this.renderer?.fieldBox().width ?? Infinity);
        if (!this.state.paused) this.send(Send.drag, dx * fieldPxPerCssPx, dy * fieldPxPerCssPx, 0, 0);
      },
      onAction: (action, held) => {
        if (action === "rewind") this.rewind(held);
        if (!held) return;
        const resumes = this.wantsPause && options.resumes !== false;
        if (action === "pause" && !this.state.ended) this[resumes ? "resume" : "pause"]();
        this.events.emit("action", action);
      },
    });
  }

  private sendInput({ moveX, moveY, buttons }: Input, timed: boolean): void {
    this.send(Send.controls, moveX, moveY, buttons, this.meter.inputChanged(timed));
  }

  private setGraphicsLost(graphicsLost: boolean): void {
    this.update({ graphicsLost });
    this.redraw();
    this.checkInterruption();
  }

  private checkInterruption(): void {
    if (document.hidden || document.visibilityState === "hidden" || this.state.graphicsLost) {
      this.resumesItself ||= !this.wantsPause && this.state.mode !== "play";
      this.pause();
    } else if (this.resumesItself) {
      this.resumesItself = false;
      this.resume();
    }
  }

  private stop(fault: Fault): void {
    if (this.fatalFault || this.lifetime.signal.aborted) return;
    this.fatalFault = fault;
    // After a fault of the picture's, the run can still be saved.
    if (fault.kind === "crash") this.shutDown();
    else this.pause();
    this.update({});
  }

  private shutDown(): void {
    cancelAnimationFrame(this.animation);
    this.connection.close();
    this.worker.terminate();
    this.controls?.dispose();
    this.controls = undefined;
  }
}

/** Runs a game in `container`, which it fills. Give the container a size. */
export function mount(container: HTMLElement, options: MountOptions): Session {
  return new MountedSession(container, options);
}
