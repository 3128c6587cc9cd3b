import type { MountOptions, Session } from "./session.ts";

/** Runs a game in `container`, which it fills. Give the container a size. */
export function mount(_container: HTMLElement, _options: MountOptions): Session {
  throw new Error("The stage is not available.");
}
