import { signal } from "@preact/signals";
import { notify } from "../widgets/notify.ts";
import { changeSettings, settings } from "./settings.ts";

export const isFullscreen = signal(false);

export async function setFullscreen(on: boolean): Promise<void> {
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    notify("This browser did not allow fullscreen here.", "warning");
  }
}

/** Remembers whether the page is fullscreen. A browser allows going back to it only on a gesture: the first click. */
export function followFullscreen(): void {
  document.addEventListener("fullscreenchange", () => {
    isFullscreen.value = document.fullscreenElement !== null;
    changeSettings({ fullscreen: isFullscreen.value });
  });
  if (!settings.peek().fullscreen || !document.fullscreenEnabled) return;
  addEventListener("click", () => setFullscreen(true), { once: true });
}
