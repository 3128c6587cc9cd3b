import type { SessionEvents } from "./session.ts";

type Listener = (...args: never[]) => void;

/** Calls a session's listeners. One that throws is reported, and stops neither the others nor the game. */
export class Emitter {
  private readonly listeners = new Map<keyof SessionEvents, Set<Listener>>();

  on(name: keyof SessionEvents, listener: Listener): () => void {
    const listeners = this.listeners.get(name) ?? new Set();
    this.listeners.set(name, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  emit<Name extends keyof SessionEvents>(name: Name, ...args: Parameters<SessionEvents[Name]>): void {
    for (const listener of this.listeners.get(name) ?? []) {
      try {
        Reflect.apply(listener, undefined, args);
      } catch (error) {
        reportError(error);
      }
    }
  }

  clear(): void {
    this.listeners.clear();
  }
}
