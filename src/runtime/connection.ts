import { type Remote, releaseProxy, wrap } from "comlink";
import type { Host } from "./host.ts";
import { Info, listen, type PageEnd, type Port } from "./link/link.ts";
import { MessagePageEnd } from "./link/message-link.ts";
import { SharedPageEnd } from "./link/shared-link.ts";
import type { Report, RunDescription, RunState } from "./protocol.ts";

export interface ConnectionListeners {
  onRun(run: RunDescription): void;
  onState(state: RunState): void;
  onNotice(message: string): void;
}

/** The page's end of a worker: calls, reports, and the link of the present run. */
export class Connection {
  link: PageEnd | undefined;
  /** Rises with every new frame. */
  revision = 0;
  /** A new run's link, until its first frame is there to replace the old picture. */
  private next: { readonly link: PageEnd; readonly run: RunDescription } | undefined;
  private readonly host: Remote<Host>;
  private readonly stopListening: () => void;
  private readonly waiting = new Set<(error: Error) => void>();
  closed = false;
  /** The page's time less the worker's. Every message overstates it by its delay, so the least is the best. */
  private clockOffsetMs = Infinity;

  constructor(
    port: Port,
    private readonly listeners: ConnectionListeners,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.host = wrap<Host>(port);
    this.stopListening = listen<Report>(port, (report) => {
      if (report.topic === "run") {
        const { link } = report.run;
        this.next?.link.close();
        const end = link.transport === "shared" ? new SharedPageEnd(link) : new MessagePageEnd(link, port);
        this.next = { link: end, run: report.run };
      } else if (report.topic === "state") {
        this.clockOffsetMs = Math.min(this.clockOffsetMs, now() - report.now);
        // Whoever hears of a pause or an ending must see the frame that goes with it.
        this.pull();
        listeners.onState(report.state);
      } else if (report.topic === "notice") listeners.onNotice(report.message);
    });
  }

  /** Rejects once the connection is closed, since a dead worker never answers. */
  call<T>(request: (host: Remote<Host>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.closed) throw new Error("The game has stopped.");
      this.waiting.add(reject);
      request(this.host)
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** Moves on to the newest frame, if there is one. */
  pull(): void {
    const { next } = this;
    if (next?.link.pull()) {
      this.link?.close();
      this.link = next.link;
      this.next = undefined;
      this.revision++;
      this.listeners.onRun(next.run);
    } else if (this.link?.pull()) {
      this.revision++;
      this.clockOffsetMs = Math.min(this.clockOffsetMs, this.now() - this.link.info[Info.dueAt]);
    }
  }

  /** How far through its tick the frame is at the page's time `now`, from 0 to 1. */
  blendAt(now: number): number {
    const info = this.link?.info;
    if (!info?.[Info.periodMs]) return 1;
    return Math.max(0, Math.min(1, (now - this.clockOffsetMs - info[Info.dueAt]) / info[Info.periodMs]));
  }

  /** Lets go of the simulation's memory, and fails every call that is still waiting. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    // Comlink would keep the worker, and through its unanswered calls the whole session, for good.
    this.host[releaseProxy]();
    this.stopListening();
    this.link?.close();
    this.next?.link.close();
    this.link = this.next = undefined;
    for (const reject of this.waiting) reject(new Error("The game has stopped."));
    this.waiting.clear();
  }
}
