/**
 * The link on an isolated page. Nothing is copied: of three frames in the simulation's own memory, the worker writes
 * one, the page reads one, and each swaps its own for the third with one atomic exchange.
 */
import { type Frame, viewWorldFrame } from "../../engine/frame.ts";
import type { Simulation } from "../../engine/simulation-types.ts";
import {
  INFO_LENGTH,
  Info,
  type LinkDescription,
  NOT_DRAWN,
  type PageEnd,
  type Receiver,
  type WorkerEnd,
} from "./link.ts";
import { RING_BYTES, Ring } from "./ring.ts";

export const SHARED_FRAMES = 3;
/** `Word.spare` holds the third frame's number, plus `FRESH` until the page has taken it. */
const Word = { spare: 0, drawnSteps: 1 } as const;
const FRESH = 4;
const FIRST = { back: 0, spare: 1, front: 2 } as const;
const INFO_AT = 8;
const INPUTS_AT = INFO_AT + 8 * INFO_LENGTH * SHARED_FRAMES;
const EVENTS_AT = INPUTS_AT + RING_BYTES;

abstract class SharedEnd {
  protected readonly words: Int32Array;
  protected readonly inputs: Ring;
  protected readonly events: Ring;
  private readonly infos: Float64Array[];

  constructor(
    control: SharedArrayBuffer,
    protected readonly frames: readonly Frame[],
    /** The frame that this end holds. */
    protected own: number,
  ) {
    this.words = new Int32Array(control, 0, 2);
    this.infos = frames.map((_, i) => new Float64Array(control, INFO_AT + 8 * INFO_LENGTH * i, INFO_LENGTH));
    this.inputs = new Ring(control, INPUTS_AT);
    this.events = new Ring(control, EVENTS_AT);
  }

  get info(): Float64Array {
    return this.infos[this.own];
  }

  close(): void {}

  protected swap(flag: number): void {
    this.own = Atomics.exchange(this.words, Word.spare, this.own | flag) & ~FRESH;
  }
}

export class SharedWorkerEnd extends SharedEnd implements WorkerEnd {
  readonly description: LinkDescription;

  constructor({ frames, frameLimits, memory }: Simulation) {
    const control = new SharedArrayBuffer(EVENTS_AT + RING_BYTES);
    super(control, frames, FIRST.back);
    this.words[Word.spare] = FIRST.spare;
    this.words[Word.drawnSteps] = NOT_DRAWN;
    const frameOffsets = frames.map((frame) => frame.rows.motion.byteOffset);
    this.description = { transport: "shared", limits: frameLimits, memory, frameOffsets, control };
  }

  get back(): Frame {
    return this.frames[this.own];
  }

  get drawnSteps(): number {
    return Atomics.load(this.words, Word.drawnSteps);
  }

  present(): void {
    this.swap(FRESH);
  }

  flush(): void {}

  emit(kind: number, x: number, y: number, value: number): void {
    this.events.push(kind, x, y, value, 0);
  }

  receive(receiver: Receiver): void {
    this.inputs.drain(receiver);
  }
}

export class SharedPageEnd extends SharedEnd implements PageEnd {
  /** Records that found the ring full. */
  private readonly backlog: Parameters<Receiver>[] = [];

  constructor({ control, memory, frameOffsets, limits }: LinkDescription & { transport: "shared" }) {
    const frames = frameOffsets.map((offset) => viewWorldFrame(memory, offset, limits));
    super(control, frames, FIRST.front);
  }

  get front(): Frame {
    return this.frames[this.own];
  }

  pull(): boolean {
    while (this.backlog.length > 0 && this.inputs.push(...this.backlog[0])) this.backlog.shift();
    if (!(Atomics.load(this.words, Word.spare) & FRESH)) return false;
    this.swap(0);
    return true;
  }

  markDrawn(): void {
    Atomics.store(this.words, Word.drawnSteps, this.info[Info.steps]);
  }

  send(kind: number, a: number, b: number, c: number, d: number): void {
    if (this.backlog.length > 0 || !this.inputs.push(kind, a, b, c, d)) this.backlog.push([kind, a, b, c, d]);
  }

  receive(receiver: Receiver): void {
    this.events.drain(receiver);
  }
}
