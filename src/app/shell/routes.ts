import type { ComponentType } from "preact";
import type { SceneProps } from "./router.ts";

export type Scene = ComponentType<SceneProps>;

/** Each scene by the first word of its address. A scene is downloaded when it is first opened. */
export const ROUTES: Readonly<Record<string, () => Promise<Scene>>> = {
  "": async () => (await import("../menu/menu-scene.tsx")).MenuScene,
  arena: async () => (await import("../arena/arena-scene.tsx")).ArenaScene,
  play: async () => (await import("../danmaku/play-scene.tsx")).PlayScene,
  practice: async () => (await import("../danmaku/practice-scene.tsx")).PracticeScene,
  bench: async () => (await import("../bench/bench-scene.tsx")).BenchScene,
  continue: async () => (await import("../run/continue-scene.tsx")).ContinueScene,
  defence: async () => (await import("../defence/defence-scene.tsx")).DefenceScene,
  history: async () => (await import("../history/history-scene.tsx")).HistoryScene,
  replay: async () => (await import("../history/replay-scene.tsx")).ReplayScene,
  lab: async () => (await import("../lab/lab-scene.tsx")).LabScene,
  settings: async () => (await import("../settings/settings-scene.tsx")).SettingsScene,
};
