import { render } from "preact";
import { startGlobalStats } from "../session/global-stats.ts";
import { startAudio } from "../ui/audio/audio.ts";
import { openFilesWith } from "../ui/files/open-files.ts";
import { tidySavedRuns } from "../ui/run/saved-runs.ts";
import { followFullscreen } from "../ui/settings/fullscreen.ts";
import { loadSettings, settings } from "../ui/settings/settings.ts";
import { guardClicks } from "../ui/widgets/clicks.ts";
import { startNavigation } from "../ui/widgets/navigation.ts";
import { App } from "./app.tsx";
import { reloadToIsolate } from "./isolation.ts";

startGlobalStats();
guardClicks();
startNavigation(() => settings.peek().bindings);
startAudio(settings);
openFilesWith(async (files) => (await import("./open-by-kind.ts")).openByKind(files));

// Scenes read the settings and the saved runs as they start, so none is shown before those are known.
Promise.all([reloadToIsolate(), loadSettings(), tidySavedRuns()]).then(([reloading]) => {
  if (reloading) return;
  followFullscreen();
  const root = document.getElementById("app") ?? document.body;
  root.replaceChildren();
  render(<App />, root);
});
