import { GAME_PAGES } from "../games/pages.ts";
import type { Scene, SceneLoader } from "../ui/widgets/router.ts";
import { mendLanguage } from "./locale.ts";

// Before any scene is loaded.
mendLanguage();

export type { Scene };

/** Each scene by the first word of its address. A scene is downloaded when it is first opened. */
export const ROUTES: Readonly<Record<string, SceneLoader>> = {
  ...Object.fromEntries(GAME_PAGES.flatMap(({ routes }) => Object.entries(routes))),
  "": async () => (await import("./menu/menu-scene.tsx")).MenuScene,
  arena: async () => (await import("./arena/arena-scene.tsx")).ArenaScene,
  bench: async () => (await import("./bench/bench-scene.tsx")).BenchScene,
  continue: async () => (await import("./history/continue-scene.tsx")).ContinueScene,
  history: async () => (await import("./history/history-scene.tsx")).HistoryScene,
  replay: async () => (await import("./history/replay-scene.tsx")).ReplayScene,
  lab: async () => (await import("../lab/lab-scene.tsx")).LabScene,
  settings: async () => (await import("./settings/settings-scene.tsx")).SettingsScene,
};
