/** The per-tick traffic between worker and page: frames and events one way, inputs the other. One link serves one run. */
import type { Frame, FrameLimits } from "../../engine/frame.ts";

/** Indexes into the numbers that travel with each frame. Times are the worker's `performance.now()`. */
export const Info = {
  /** Ticks that the clock has run on this link. Unlike the tick, it never goes back. */
  steps: 0,
  dueAt: 1,
  /** How long the tick lasts, or 0 for a still picture. */
  periodMs: 2,
  tickMs: 3,
  inputSerial: 4,
  recordedTicks: 5,
} as const;
export const INFO_LENGTH = 6;

/** The first number of a record from the page, and what the other four are. */
export const Send = {
  /** moveX, moveY, buttons, serial. */
  controls: 0,
  /** dx, dy. */
  drag: 1,
  /** The four numbers of a `Command`. */
  command: 2,
} as const;

/** An event is kind, x, y, value. */
export type Receiver = (kind: number, a: number, b: number, c: number, d: number) => void;

export const NOT_DRAWN = -1;

export interface WorkerEnd {
  /** The frame to write next, and its `Info`. */
  readonly back: Frame;
  readonly info: Float64Array;
  /** `Info.steps` of the frame that the page last drew, or `NOT_DRAWN`. */
  readonly drawnSteps: number;
  /** Hands the back frame to the page. */
  present(): void;
  /** Makes sure that the frame last presented reaches the page before the next message does. */
  flush(): void;
  /** Dropped if the page is too far behind to want it. */
  emit(kind: number, x: number, y: number, value: number): void;
  receive(receiver: Receiver): void;
  close(): void;
}

export interface PageEnd {
  readonly front: Frame;
  readonly info: Float64Array;
  /** Moves on to the newest frame. Returns whether there was one. */
  pull(): boolean;
  markDrawn(): void;
  /** Never dropped. */
  send(kind: number, a: number, b: number, c: number, d: number): void;
  receive(receiver: Receiver): void;
  close(): void;
}

/** What the page needs to make its end. */
export type LinkDescription = { readonly limits: FrameLimits } & (
  | {
      readonly transport: "shared";
      readonly memory: WebAssembly.Memory;
      readonly frameOffsets: readonly number[];
      readonly control: SharedArrayBuffer;
    }
  | { readonly transport: "transfer"; readonly id: number }
);

/** Either side of a worker or a `MessageChannel`. */
export interface Port {
  postMessage(message: unknown, transfer?: Transferable[]): void;
  addEventListener(type: string, listener: EventListenerOrEventListenerObject): void;
  removeEventListener(type: string, listener: EventListenerOrEventListenerObject): void;
}

/** Returns a function that stops listening. Comlink's own messages, which have no `topic`, are left to it. */
export function listen<Message extends { topic: string }>(
  port: Port,
  listener: (message: Message) => void,
): () => void {
  const onMessage = (event: Event): void => {
    const { data } = event as MessageEvent;
    if (data?.topic !== undefined) listener(data);
  };
  port.addEventListener("message", onMessage);
  return () => port.removeEventListener("message", onMessage);
}
