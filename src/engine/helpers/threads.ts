/** Starting a thread, in Node or in a browser. */
import { Refusal } from "../errors.ts";
import source from "./helper.js?raw";

export const MAX_THREADS = 16;
/** The sweep waits on memory, so more than this gain little. */
const USUAL_MOST_THREADS = 4;

export interface Thread {
  postMessage(message: unknown): void;
  terminate(): unknown;
}

/** Asked for by name, so that a bundler for the browser finds no import of Node's. */
const nodeThreads = () => globalThis.process?.getBuiltinModule?.("node:worker_threads");

export const canShareMemory = (): boolean =>
  typeof SharedArrayBuffer === "function" && (nodeThreads() !== undefined || typeof Worker === "function");

/** What `mount` and the commands use unless told. */
export function usualThreads(): number {
  const cores =
    globalThis.process?.getBuiltinModule?.("node:os").availableParallelism() ?? navigator.hardwareConcurrency;
  return Math.max(1, Math.min(USUAL_MOST_THREADS, cores > 2 ? cores - 1 : cores || 1));
}

export function checkThreads(threads: number): void {
  if (Number.isInteger(threads) && threads >= 1 && threads <= MAX_THREADS) return;
  throw new Refusal(
    `threads is ${threads}. Give a whole number from 1, for no helpers, to the limit of ${MAX_THREADS}.`,
  );
}

/** `onDeath` is told whether the thread had started to work. One that retires when idle does not die. */
export function startThread(onDeath: (hadStarted: boolean) => void): Thread {
  let started = false;
  const start = (): void => {
    started = true;
  };
  const node = nodeThreads();
  if (node) {
    const worker = new node.Worker(source, { eval: true, execArgv: [] });
    worker.on("message", start).on("error", () => {});
    worker.on("exit", (code) => code !== 0 && onDeath(started));
    worker.unref();
    return worker;
  }
  scriptUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(scriptUrl, { name: "hailstorm-helper" });
  worker.addEventListener("message", start);
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    onDeath(started);
  });
  return worker;
}

let scriptUrl: string | undefined;
