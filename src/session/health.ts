/** Finds out when a game cannot run at all: the browser lacks something, or the worker has died. */
import type { Connection } from "../runtime/connection.ts";
import { plainFault } from "../runtime/faults.ts";
import type { Fault } from "../runtime/protocol.ts";

/** A module whose one function returns a v128. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];
const PING_MS = 1000;
const MOST_UNANSWERED_PINGS = 10;

export function findBrowserFault(): Fault | undefined {
  if (globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) return undefined;
  const fix = "Use Chrome 116, Firefox 125 or Safari 17.4 or later, with WebAssembly turned on.";
  return plainFault("browser", `This browser lacks WebAssembly SIMD, which the simulation needs. ${fix}`);
}

export function watchWorker(
  worker: Worker,
  connection: Connection,
  onCrash: (fault: Fault) => void,
  signal: AbortSignal,
): void {
  const crash = (what: string): void => onCrash(plainFault("crash", `${what} Try again, or reload the page.`));
  const onError = (event: Event): void => {
    event.preventDefault();
    // A script that could not be fetched gives a bare event.
    if (event instanceof ErrorEvent) crash(`The simulation's worker crashed (${event.message}).`);
    else crash("The simulation's worker could not be loaded.");
  };
  worker.addEventListener("error", onError, { signal });

  // A worker that the browser ends says nothing. Counting pings, not time, allows for a machine that slept.
  let unanswered = 0;
  const timer = setInterval(() => {
    if (!connection.link || document.hidden) return;
    if (unanswered === MOST_UNANSWERED_PINGS) crash("The simulation's worker crashed, or stopped answering.");
    if (unanswered++ > 0) return;
    connection
      .call((host) => host.poke())
      .then(
        () => (unanswered = 0),
        () => {},
      );
  }, PING_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}
