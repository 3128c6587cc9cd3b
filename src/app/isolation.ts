/** Gets shared memory on a static host that sends no isolation headers, through a service worker that adds them. */

/** After this the app starts as it is, and the service worker serves the next visit. */
const PATIENCE_MS = 2000;

function canBeIsolated(): boolean {
  // An iframe is only isolated if the page around it is.
  if (globalThis.crossOriginIsolated !== false || window.top !== window || !navigator.serviceWorker) return false;
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // One reload at most, whatever comes of it.
  return !navigator.serviceWorker.controller && navigation?.type !== "reload";
}

/** Returns true if the page is reloading, in which case nothing should start. It never reloads later. */
export async function reloadToIsolate(): Promise<boolean> {
  try {
    if (!canBeIsolated()) return false;
    const { serviceWorker } = navigator;
    const active = serviceWorker
      .register("./coi-serviceworker.js")
      .then((registration) => registration && serviceWorker.ready);
    const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
    if (!(await Promise.race([active, tooLate]))) return false;
    location.reload();
    return true;
  } catch {
    // Private windows and sandboxes refuse service workers. The message transport plays the same game.
    return false;
  }
}
