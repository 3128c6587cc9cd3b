/**
 * The link on a page that is not isolated. Frames are copied into pooled buffers, which go to the page and back.
 * A buffer keeps the rows of bullets that it had, so only the others are copied, and yet each is a whole frame.
 */
import { Control, copyFrame, type Frame, type FrameLimits, frameBytes, viewFrame } from "../../engine/frame.ts";
import type { Simulation } from "../../engine/simulation-types.ts";
import {
  INFO_LENGTH,
  Info,
  type LinkDescription,
  listen,
  NOT_DRAWN,
  type PageEnd,
  type Port,
  type Receiver,
  type WorkerEnd,
} from "./link.ts";

/** One that the page draws, one that it will draw next, and one on its way there or back. */
const POOLED_FRAMES = 3;
const INFO_BYTES = 8 * INFO_LENGTH;
const MOST_WAITING_EVENTS = 1024;

const createBuffer = (limits: FrameLimits): ArrayBuffer => new ArrayBuffer(INFO_BYTES + frameBytes(limits));

type LinkRecord = Parameters<Receiver>;
type LinkMessage =
  | { readonly topic: "frame"; readonly buffer: ArrayBuffer }
  | { readonly topic: "records"; readonly records: readonly LinkRecord[] }
  | { readonly topic: "drawn"; readonly steps: number };

/** Links share the worker's port, which keeps them in order with its replies, so each message names its link. */
abstract class MessageEnd {
  readonly close: () => void;
  protected readonly inbox: LinkRecord[] = [];

  constructor(
    private readonly port: Port,
    private readonly id: number,
  ) {
    this.close = listen<LinkMessage & { link: number }>(port, (message) => {
      if (message.link === id) this.handle(message);
    });
  }

  receive(receiver: Receiver): void {
    if (this.inbox.length > 0) for (const record of this.inbox.splice(0)) receiver(...record);
  }

  protected post(message: LinkMessage): void {
    this.port.postMessage({ ...message, link: this.id }, message.topic === "frame" ? [message.buffer] : []);
  }

  protected abstract handle(message: LinkMessage): void;
}

export class MessageWorkerEnd extends MessageEnd implements WorkerEnd {
  readonly description: LinkDescription;
  readonly info = new Float64Array(INFO_LENGTH);
  drawnSteps = NOT_DRAWN;
  private readonly frame: Frame;
  private readonly pool: ArrayBuffer[];
  private readonly events: LinkRecord[] = [];
  /** Whether the frame was presented while the pool was empty, and has not been written to since. */
  private owed = false;
  private extraBuffers = 0;

  constructor({ frames, frameLimits }: Simulation, port: Port, id: number) {
    const pool = Array.from({ length: POOLED_FRAMES }, () => createBuffer(frameLimits));
    super(port, id);
    this.pool = pool;
    this.frame = frames[0];
    this.description = { transport: "transfer", limits: frameLimits, id };
  }

  get back(): Frame {
    this.owed = false;
    return this.frame;
  }

  present(): void {
    if (this.events.length > 0) this.post({ topic: "records", records: this.events.splice(0) });
    const buffer = this.pool.pop();
    this.owed = !buffer;
    if (!buffer) return;
    new Float64Array(buffer, 0, INFO_LENGTH).set(this.info);
    const copy = viewFrame(buffer, INFO_BYTES, this.description.limits);
    this.frame.rows.control[Control.wantedWhole] |= copy.rows.control[Control.wantedWhole];
    copyFrame(this.frame, copy, copy.rows.serials);
    this.post({ topic: "frame", buffer });
  }

  flush(): void {
    if (!this.owed) return;
    this.pool.push(createBuffer(this.description.limits));
    this.extraBuffers++;
    this.present();
  }

  emit(kind: number, x: number, y: number, value: number): void {
    this.events.push([kind, x, y, value, 0]);
  }

  protected handle(message: LinkMessage): void {
    if (message.topic === "drawn") this.drawnSteps = message.steps;
    else if (message.topic === "records") this.inbox.push(...message.records);
    else if (this.extraBuffers > 0) this.extraBuffers--;
    else {
      this.pool.push(message.buffer);
      if (this.owed) this.present();
    }
  }
}

const NO_ROOM: FrameLimits = { sprites: 0, quads: 0, globals: 0, hud: 0 };
/** A frame with nothing in it, to stand in before the first. */
export const blankFrame = (): Frame => viewFrame(new ArrayBuffer(frameBytes(NO_ROOM)), 0, NO_ROOM);

export class MessagePageEnd extends MessageEnd implements PageEnd {
  front = blankFrame();
  info = new Float64Array(INFO_LENGTH);
  private readonly limits: FrameLimits;
  private held: ArrayBuffer | undefined;
  private newest: ArrayBuffer | undefined;

  constructor({ id, limits }: LinkDescription & { transport: "transfer" }, port: Port) {
    super(port, id);
    this.limits = limits;
  }

  pull(): boolean {
    const { newest } = this;
    if (!newest) return false;
    this.giveBack(this.held);
    this.held = newest;
    this.newest = undefined;
    this.info = new Float64Array(newest, 0, INFO_LENGTH);
    this.front = viewFrame(newest, INFO_BYTES, this.limits);
    return true;
  }

  markDrawn(): void {
    this.post({ topic: "drawn", steps: this.info[Info.steps] });
  }

  send(...record: LinkRecord): void {
    this.post({ topic: "records", records: [record] });
  }

  protected handle(message: LinkMessage): void {
    if (message.topic === "frame") {
      this.giveBack(this.newest);
      this.newest = message.buffer;
    } else if (message.topic === "records" && this.inbox.length < MOST_WAITING_EVENTS) {
      this.inbox.push(...message.records);
    }
  }

  private giveBack(buffer: ArrayBuffer | undefined): void {
    if (buffer) this.post({ topic: "frame", buffer });
  }
}
