/** A game on a page, as the page sees it. `mount` makes one. */
import type { Frame } from "../engine/frame.ts";
import type { Command } from "../engine/game.ts";
import type { ParamInfo } from "../engine/own-art.ts";
import type { Pen } from "../engine/pen.ts";
import type { Art, SceneArt } from "../render/art.ts";
import type { Lens } from "../render/camera.ts";
import type { Renderer, RendererKind } from "../render/renderer.ts";
import type { Fault, Mode, Questions, RunOptions, RunState, Source, Transport } from "../runtime/protocol.ts";
import type { Replay, ReplayChunk, ReplayHeader } from "../runtime/replay/replay.ts";
import type { Action, ControlOptions } from "./input/bindings.ts";

/** What can change while the game runs. */
export interface Preferences {
  /** `false` listens to no key, gamepad or touch. */
  readonly controls?: ControlOptions | false;
  readonly colorBlind?: boolean;
  /** How much of the game's shake and flash to show, from 0 to 1 (the default). */
  readonly shake?: number;
  readonly flash?: number;
  /** The opacity of friendly shots, and of the backdrop, from 0 to 1 (the default). */
  readonly shotOpacity?: number;
  readonly backdropOpacity?: number;
  /** Enlarges the picture `zoom` times, with the field's point (`x`, `y`) in its middle. Default: the whole field. */
  readonly lens?: Lens;
  /** The volume of sound files, and of music, from 0 to 1 (the default). */
  readonly soundVolume?: number;
  readonly musicVolume?: number;
}

/** One of the scenario's `files`, or an address. It plays to its end, and then repeats from `loopFrom` seconds. */
export type Music = ({ readonly file: string } | { readonly url: string }) & { readonly loopFrom?: number };

interface SessionOptions extends RunOptions, Preferences {
  /** A new worker whose script calls `serve`. The session ends it. */
  readonly worker: Worker;
  readonly art?: Partial<Art>;
  /** `?renderer=` in the page's address overrides it. */
  readonly renderer?: RendererKind;
  /** Default: "shared" on an isolated page. `?transport=transfer` overrides it. */
  readonly transport?: Transport;
  readonly paused?: boolean;
  readonly speed?: number;
  /** Whether the session itself shows faults, notices, and that it is paused or slowed. Default true. */
  readonly messages?: boolean;
  /**
   * Whether the session offers `window.hailstorm`, shows its stats on F3, and obeys `?renderer=` and `?transport=`.
   * Default true. Turn it off on a page whose globals, keys and address are not the game's.
   */
  readonly debug?: boolean;
}
export type MountOptions = SessionOptions & Source;

export interface SessionState extends RunState {
  /** True until the first picture, or a fault. */
  readonly loading: boolean;
  /** The graphics context is lost. The game is paused, and cannot resume until it is back. */
  readonly graphicsLost: boolean;
  /** Mistakes in the patterns that do not stop them. */
  readonly warnings: readonly string[];
  /** The parameters that the patterns read. */
  readonly params: readonly ParamInfo[];
}

/** The contract of `window.hailstorm.stats()`, and then timings, which are recent averages. */
export interface Stats {
  readonly tick: number;
  readonly bullets: number;
  readonly renderer: RendererKind;
  readonly transport: Transport;
  readonly paused: boolean;
  readonly player: { readonly x: number; readonly y: number };
  readonly hits: number;
  readonly grazes: number;
  readonly slowed: boolean;
  readonly ticksPerSecond: number;
  readonly framesPerSecond: number;
  readonly tickMs: number;
  /** Main-thread time to upload a frame and issue its draw calls. */
  readonly drawMs: number;
  /** From the latest change of the controls to the end of the first draw that showed it. 0 before any. */
  readonly inputDelayMs: number;
}

export interface SessionEvents {
  state(state: SessionState): void;
  /** A new frame is about to be drawn. */
  frame(frame: Frame): void;
  /** From the game's `effects.emit`, or a pattern's stock sound. Seeking emits none. */
  event(kind: number, x: number, y: number, value: number): void;
  /** Something for the player to read: a fall back to regl, a saved run that restarts its wave. */
  notice(message: string): void;
  /** A bound key or button went down. The session has already acted on "pause". */
  action(action: Action): void;
}

/** Every method can be called at once: calls wait their turn. After `dispose` they do nothing, and questions reject. */
export interface Session {
  /** Settles with the first picture, or with the fault that prevented it. It never rejects. */
  readonly ready: Promise<Fault | undefined>;
  /** A new object after every change. */
  readonly state: SessionState;
  /** The latest frame, for `header` and `hud`: empty at first, and valid only until the next. */
  readonly frame: Frame;
  /** The latest frame's tick, and the ticks recorded in all. */
  readonly tick: number;
  readonly length: number;
  /** What is running. Store it to begin a `SavedRun`; after a version change it differs from the one resumed. */
  readonly header: ReplayHeader | undefined;
  /** For `toField`, `toClient`, `fieldBox`, `capture` and `canvas`, once the session is ready. */
  readonly renderer: Renderer | undefined;
  /** @internal What a second renderer needs to draw the frames of this run. */
  readonly art: SceneArt;

  /** One of the game's globals in the latest frame, or 0 before the first. */
  global(name: string): number;
  stats(): Stats;
  /** Returns a function that stops listening. */
  on<Name extends keyof SessionEvents>(name: Name, listener: SessionEvents[Name]): () => void;
  /** Changes the preferences that are given, and leaves the others. */
  configure(preferences: Preferences): void;
  /** `draw` is called before each picture, and its shapes go on top. Call `redraw` when they should change. */
  setOverlay(draw: ((pen: Pen) => void) | undefined): void;
  redraw(): void;
  /** Plays one of `art.sounds`, or a pattern's own. `across` places it, from 0 at the left to 1 at the right. */
  playSound(name: string, across?: number): void;
  /** Changes to this music, or to silence. The same music plays on, across a `load` too. */
  setMusic(music: Music | undefined): void;

  /** Holds or releases an action or a bit of `Input.buttons`, for a button on the screen. */
  hold(action: Action | number, held: boolean): void;
  pause(): void;
  resume(): void;
  /** From 0.1 to 8. */
  setSpeed(speed: number): void;
  /** `setMode("play")` takes over a replay at the present tick. */
  setMode(mode: Mode): void;
  /** Recorded, and applied between ticks, even while paused. Ignored in "watch". */
  command(command: Command): void;
  /** Goes to a tick. Past the recording's end, "watch" stops and the other modes run on with no input. */
  seek(tick: number): Promise<void>;
  /** Pauses, and moves by this many ticks either way. */
  step(ticks?: number): Promise<void>;
  /** While on, the game runs backwards, for up to 10 seconds of it. */
  rewind(on: boolean): void;
  /**
   * Runs something else in the same worker, paused or not as before. Options default to those given to `mount`.
   * With a fault, which it returns and puts in `state`, the old run and its picture stay. A later load overtakes it.
   */
  load(source: Source, options?: RunOptions): Promise<Fault | undefined>;

  /** The whole recording so far. */
  replay(): Promise<Replay>;
  /** What was recorded since the last call. The first call after a load gives everything, so it starts a new list. */
  takeChunk(): Promise<ReplayChunk>;
  inspect<Name extends keyof Questions>(
    name: Name,
    ...args: Parameters<Questions[Name]>
  ): Promise<ReturnType<Questions[Name]>>;

  /** Ends the worker, frees the GPU's resources, and removes every element and listener. */
  dispose(): void;
}
