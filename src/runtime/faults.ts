import { SourceError } from "../engine/errors.ts";
import type { Scenario } from "../engine/game.ts";
import type { Fault } from "./protocol.ts";
import { ReplayError } from "./replay/replay.ts";

const OUT_OF_MEMORY = /out of memory|could not allocate|allocation failed|not enough memory|WebAssembly\.Memory/i;

export const plainFault = (kind: Fault["kind"], message: string): Fault => ({ kind, message, explanation: message });

/** Errors lose their class and fields between threads, so they cross as plain data. */
export function toFault(error: unknown, files: Scenario["files"] = {}): Fault {
  if (error instanceof SourceError) {
    const { message, place, problem, tick } = error;
    const others = error.others?.length > 0 && { others: error.others.map((other) => toFault(other, files)) };
    const source = Object.hasOwn(files, place.file) ? files[place.file] : undefined;
    return { kind: "source", message, explanation: error.explain(source), place, problem, tick, ...others };
  }
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof ReplayError) return plainFault("replay", message.charAt(0).toUpperCase() + message.slice(1));
  if (OUT_OF_MEMORY.test(message)) {
    return plainFault("memory", "There is not enough memory for this game. Close other tabs, then try again.");
  }
  return plainFault("other", message);
}
