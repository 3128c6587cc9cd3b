import { render } from "preact";
import { startAudio } from "./audio/audio.ts";
import { reloadToIsolate } from "./isolation.ts";
import { followFullscreen } from "./settings/fullscreen.ts";
import { loadSettings } from "./settings/settings.ts";
import { App } from "./shell/app.tsx";
import { startNavigation } from "./shell/navigation.ts";
import { startGlobalStats } from "./stage/global-stats.ts";

startGlobalStats();
startNavigation();
startAudio();

// Scenes read the settings as they start, so none is shown before those are known.
Promise.all([reloadToIsolate(), loadSettings()]).then(([reloading]) => {
  if (reloading) return;
  followFullscreen();
  const root = document.getElementById("app") ?? document.body;
  root.replaceChildren();
  render(<App />, root);
});
