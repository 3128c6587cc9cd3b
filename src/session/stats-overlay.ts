import { addElement, LABEL_STYLE, MONOSPACE, showText } from "./elements.ts";
import type { Stats } from "./session.ts";

const REFRESH_MS = 200;

function describe(stats: Stats): string {
  const rows = {
    tick: stats.tick,
    bullets: stats.bullets,
    renderer: stats.renderer,
    transport: stats.transport,
    paused: stats.paused,
    player: `${stats.player.x.toFixed(1)}, ${stats.player.y.toFixed(1)}`,
    "ticks/s": `${stats.ticksPerSecond.toFixed(0)}${stats.slowed ? " (slowed)" : ""}`,
    "frames/s": stats.framesPerSecond.toFixed(0),
    simulate: `${stats.tickMs.toFixed(2)} ms`,
    draw: `${stats.drawMs.toFixed(2)} ms`,
    "key delay": `${stats.inputDelayMs.toFixed(0)} ms`,
  };
  return Object.entries(rows)
    .map(([name, value]) => `${name.padEnd(10)}${value}`)
    .join("\n");
}

/** F3 shows and hides the stats. */
export function addStatsOverlay(container: HTMLElement, read: () => Stats, signal: AbortSignal): void {
  const style = `${LABEL_STYLE} ${MONOSPACE} top: 0.5em; left: 0.5em; z-index: 5; display: none; pointer-events: none;`;
  const panel = addElement(container, "pre", style);
  panel.dataset.stage = "stats";
  let timer: number | undefined;
  const refresh = (): void => showText(panel, timer === undefined ? "" : describe(read()));
  const toggle = (event: KeyboardEvent): void => {
    if (event.code !== "F3" || event.defaultPrevented) return;
    event.preventDefault();
    if (event.repeat) return;
    clearInterval(timer);
    timer = timer === undefined ? window.setInterval(refresh, REFRESH_MS) : undefined;
    refresh();
  };
  addEventListener("keydown", toggle, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
}
