import type { Remote } from "comlink";
import { type Frame, Header } from "../engine/frame.ts";
import type { Command } from "../engine/game.ts";
import { Connection } from "../runtime/connection.ts";
import type { Host } from "../runtime/host.ts";
import { Info, type Receiver, Send } from "../runtime/link/link.ts";
import { blankFrame } from "../runtime/link/message-link.ts";
import {
  type Fault,
  FIRST_STATE,
  type Mode,
  type Questions,
  type RunDescription,
  type RunOptions,
  type Source,
  type Transport,
} from "../runtime/protocol.ts";
import type { Replay, ReplayChunk, ReplayHeader } from "../runtime/replay/replay.ts";
import { Emitter } from "./emitter.ts";
import type { SessionEvents, SessionState } from "./session.ts";

const BLANK_FRAME = blankFrame();

/** Leaves out whatever else came with the source, such as the worker, which cannot be sent. */
function sourceIn(source: Source): Source {
  if ("replay" in source && source.replay) return { replay: source.replay };
  if ("saved" in source && source.saved) return { saved: source.saved };
  return { scenario: "scenario" in source ? source.scenario : {} };
}

/** The half of a session that talks to the worker, and needs no DOM. */
export abstract class RemoteGame {
  state: SessionState = { ...FIRST_STATE, loading: true, graphicsLost: false, warnings: [], params: [] };
  header: ReplayHeader | undefined;
  protected readonly events = new Emitter();
  protected readonly connection: Connection;
  /** What was last asked for. `state.paused` follows once the worker has stopped. */
  protected wantsPause = false;
  /** A fault of the page's, which no load can clear. */
  protected fatalFault: Fault | undefined;
  private globalNames: readonly string[] = [];
  private readonly earlyCommands: Command[] = [];

  constructor(
    worker: Worker,
    protected readonly transport: Transport,
    private readonly defaults: RunOptions,
  ) {
    this.connection = new Connection(worker, {
      onRun: (run) => this.startRun(run),
      onState: (state) => this.update(state),
      onNotice: (message) => this.events.emit("notice", message),
    });
  }

  get frame(): Frame {
    return this.connection.link?.front ?? BLANK_FRAME;
  }

  get tick(): number {
    return this.frame.header[Header.tick];
  }

  get length(): number {
    return this.connection.link?.info[Info.recordedTicks] ?? 0;
  }

  global(name: string): number {
    return this.frame.globals[this.globalNames.indexOf(name)] ?? 0;
  }

  on<Name extends keyof SessionEvents>(name: Name, listener: SessionEvents[Name]): () => void {
    return this.events.on(name, listener);
  }

  pause(): void {
    this.wantsPause = true;
    void this.tell((host) => host.setPaused(true));
  }

  resume(): void {
    this.wantsPause = this.state.graphicsLost;
    void this.tell((host) => host.setPaused(this.wantsPause));
  }

  setSpeed(speed: number): void {
    void this.tell((host) => host.setSpeed(speed));
  }

  setMode(mode: Mode): void {
    void this.tell((host) => host.setMode(mode));
  }

  command(command: Command): void {
    if (!this.connection.link) {
      this.earlyCommands.push(command);
      return;
    }
    this.send(Send.command, ...command);
    void this.tell((host) => host.poke());
  }

  async seek(tick: number): Promise<void> {
    await this.tell((host) => host.seek(tick));
  }

  async step(ticks = 1): Promise<void> {
    this.wantsPause = true;
    await this.tell((host) => host.step(ticks));
  }

  rewind(on: boolean): void {
    void this.tell((host) => host.rewind(on));
  }

  async load(source: Source, options: RunOptions = {}): Promise<Fault | undefined> {
    const { game, mode, seekable, profile, threads, keepInputs } = { ...this.defaults, ...options };
    const { transport } = this;
    const request = { game, mode, seekable, profile, threads, keepInputs, transport };
    return (await this.tell((host) => host.load(sourceIn(source), request))) ?? this.fatalFault;
  }

  replay(): Promise<Replay> {
    return this.connection.call((host) => host.replay());
  }

  takeChunk(): Promise<ReplayChunk> {
    return this.connection.call((host) => host.takeChunk());
  }

  inspect<Name extends keyof Questions>(
    name: Name,
    ...args: Parameters<Questions[Name]>
  ): Promise<ReturnType<Questions[Name]>> {
    return this.connection.call((host) => host.inspect(name, args)) as Promise<ReturnType<Questions[Name]>>;
  }

  protected send(...record: Parameters<Receiver>): void {
    this.connection.link?.send(...record);
  }

  protected startRun(run: RunDescription): void {
    this.header = run.header;
    this.globalNames = run.globalNames;
    for (const command of this.earlyCommands.splice(0)) this.command(command);
    this.state = { ...this.state, warnings: run.warnings, params: run.art.params };
  }

  protected update(changes: Partial<SessionState>): void {
    const state = { ...this.state, ...changes };
    const fault = this.fatalFault ?? state.fault;
    this.state = { ...state, fault, loading: state.loading && !fault };
    this.events.emit("state", this.state);
  }

  /** For calls that mean nothing once the game has stopped. */
  private async tell<T>(request: (host: Remote<Host>) => Promise<T>): Promise<T | undefined> {
    try {
      return await this.connection.call(request);
    } catch (error) {
      if (this.connection.closed) return undefined;
      throw error;
    }
  }
}
