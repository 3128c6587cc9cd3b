import { render } from "preact";
import { startGlobalStats } from "../session/global-stats.ts";
import { startAudio } from "../ui/audio/audio.ts";
import { tidySavedRuns } from "../ui/run/saved-runs.ts";
import { followFullscreen } from "../ui/settings/fullscreen.ts";
import { loadSettings, settings } from "../ui/settings/settings.ts";
import { guardClicks } from "../ui/widgets/clicks.ts";
import { startNavigation } from "../ui/widgets/navigation.ts";
import { App, type Routes } from "./app.tsx";
import { type KeptGame, keptGames } from "./history/kits.ts";
import { reloadToIsolate } from "./isolation.ts";
import { mendLanguage } from "./locale.ts";

const COMMON_ROUTES: Routes = {
  continue: async () => (await import("./history/continue-scene.tsx")).ContinueScene,
  history: async () => (await import("./history/history-scene.tsx")).HistoryScene,
  replay: async () => (await import("./history/replay-scene.tsx")).ReplayScene,
  settings: async () => (await import("./settings/settings-scene.tsx")).SettingsScene,
};

/** Starts a site with these scenes, and with Continue, History and Settings for these games. */
export async function startSite(routes: Routes, games: readonly KeptGame[]): Promise<void> {
  mendLanguage();
  keptGames.push(...games);
  startGlobalStats();
  guardClicks();
  startNavigation(() => settings.peek().bindings);
  startAudio(settings);
  // Scenes read the settings and the saved runs as they start, so none is shown before those are known.
  const [reloading] = await Promise.all([reloadToIsolate(), loadSettings(), tidySavedRuns()]);
  if (reloading) return;
  followFullscreen();
  const root = document.getElementById("app") ?? document.body;
  root.replaceChildren();
  render(<App routes={{ ...COMMON_ROUTES, ...routes }} />, root);
}
