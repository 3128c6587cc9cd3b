/** A worker and a page in one thread, on a clock that the test winds. */
import { setImmediate } from "node:timers/promises";
import { expose } from "comlink";
import { Header } from "../../src/engine/frame.ts";
import { Connection } from "../../src/runtime/connection.ts";
import { Host } from "../../src/runtime/host.ts";
import { Send } from "../../src/runtime/link/link.ts";
import { counter } from "./counter-game.ts";

class FakePort extends EventTarget {
  other;
  /** While this is an array, messages to this port wait in it, as they do for a busy thread. */
  held;

  postMessage(message, transfer) {
    const data = structuredClone(message, { transfer });
    const deliver = () => this.other.dispatchEvent(new MessageEvent("message", { data }));
    if (this.other.held) this.other.held.push(deliver);
    else queueMicrotask(deliver);
  }
}

export class Rig {
  time = 1000;
  state;
  run;
  notices = [];
  events = [];
  private alarm;

  constructor(
    readonly transport = "shared",
    games = [counter],
  ) {
    const [pagePort, workerPort] = [new FakePort(), new FakePort()];
    this.pagePort = pagePort;
    pagePort.other = workerPort;
    workerPort.other = pagePort;
    const timers = {
      now: () => this.time,
      wake: (callback, delayMs) => {
        this.alarm = { callback, at: this.time + Math.max(0, Math.ceil(delayMs)) };
      },
      breathe: () => setImmediate(),
    };
    expose(new Host(games, workerPort, timers), workerPort);
    const listeners = {
      onRun: (run) => Object.assign(this, { run }),
      onState: (state) => Object.assign(this, { state, tickOfState: this.connection.link && this.tick }),
      onNotice: (message) => this.notices.push(message),
    };
    // The page's clock has another origin, as in a browser.
    this.connection = new Connection(pagePort, listeners, () => this.time + 500);
  }

  get header() {
    return this.connection.link.front.header;
  }

  get tick() {
    return this.header[Header.tick];
  }

  global(name) {
    return this.connection.link.front.globals[this.run.globalNames.indexOf(name)];
  }

  call(method, ...args) {
    return this.connection.call((host) => host[method](...args));
  }

  async load(source = { scenario: {} }, options = {}) {
    const fault = await this.call("load", source, { transport: this.transport, ...options });
    if (this.connection.link) await this.draw();
    return fault;
  }

  async hash() {
    return (await this.call("inspect", "hash", [])).hash;
  }

  controls(moveX, moveY, buttons = 0) {
    this.connection.link.send(Send.controls, moveX, moveY, buttons, 0);
  }

  async command(...command) {
    this.connection.link.send(Send.command, ...command);
    await this.call("poke");
    await this.draw();
  }

  async draw() {
    await setImmediate();
    this.connection.pull();
    this.connection.link.receive((...event) => this.events.push(event.slice(0, 4)));
    this.connection.link.markDrawn();
    await setImmediate();
  }

  /** Lets time pass with nothing drawn. */
  async wait(ms) {
    const end = this.time + ms;
    await setImmediate();
    while (this.alarm?.at <= end && this.time <= end) {
      const { callback, at } = this.alarm;
      this.alarm = undefined;
      this.time = Math.max(this.time, at);
      callback();
      await setImmediate();
    }
    this.time = Math.max(this.time, end);
  }

  async display(seconds, hertz = 60) {
    for (const end = this.time + 1000 * seconds; this.time < end - 1e-6; ) {
      await this.wait(1000 / hertz);
      await this.draw();
    }
  }
}
