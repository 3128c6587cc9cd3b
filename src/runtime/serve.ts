import { expose } from "comlink";
import type { Game } from "../engine/game.ts";
import { Host, type Timers } from "./host.ts";
import type { Port } from "./link/link.ts";

/** Nested timeouts last 4 ms at least, so a worker that is behind sends itself a message instead. */
function workerTimers(): Timers {
  const { port1, port2 } = new MessageChannel();
  const breathing: (() => void)[] = [];
  let soon: (() => void) | undefined;
  let timeout: ReturnType<typeof setTimeout> | undefined;
  port1.onmessage = () => {
    const callback = soon;
    soon = undefined;
    breathing.shift()?.();
    callback?.();
  };
  return {
    now: () => performance.now(),
    wake(callback, delayMs) {
      clearTimeout(timeout);
      if (delayMs > 0) timeout = setTimeout(callback, delayMs);
      else if (!soon) {
        soon = callback;
        port2.postMessage(0);
      }
    },
    breathe() {
      port2.postMessage(0);
      return new Promise((resolve) => breathing.push(resolve));
    },
  };
}

/** Makes this worker run these games for `mount`. Call it at the top of the worker's script, before any `await`. */
export function serve(games: readonly Game[]): void {
  const port = globalThis as unknown as Port;
  expose(new Host(games, port, workerTimers()), port);
}
