/** `window.hailstorm.stats()`, which answers for the session that was mounted last. */
import { chooseRenderer, chooseTransport } from "./address.ts";
import type { Stats } from "./session.ts";

declare global {
  interface Window {
    hailstorm: { stats(): Stats };
  }
}

const sources: (() => Stats)[] = [];

function statsOfNoGame(): Stats {
  return {
    ...{ tick: 0, bullets: 0, renderer: chooseRenderer(), transport: chooseTransport(), paused: false },
    ...{ player: { x: 0, y: 0 }, hits: 0, grazes: 0, slowed: false },
    ...{ ticksPerSecond: 0, framesPerSecond: 0, tickMs: 0, drawMs: 0, inputDelayMs: 0 },
  };
}

export function startGlobalStats(): void {
  window.hailstorm = { ...window.hailstorm, stats: () => (sources.at(-1) ?? statsOfNoGame)() };
}

export function offerStats(source: () => Stats, signal: AbortSignal): void {
  startGlobalStats();
  sources.push(source);
  signal.addEventListener("abort", () => sources.splice(sources.indexOf(source), 1));
}
