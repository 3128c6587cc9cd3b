import type { ComponentType } from "preact";
import type { SceneProps } from "../ui/widgets/router.ts";

export type Scene = ComponentType<SceneProps>;

/** Each scene by the first word of its address. A scene is downloaded when it is first opened. */
export const ROUTES: Readonly<Record<string, () => Promise<Scene>>> = {
  "": async () => (await import("./menu/menu-scene.tsx")).MenuScene,
  arena: async () => (await import("./arena/arena-scene.tsx")).ArenaScene,
  play: async () => (await import("../games/abyss/page/play-scene.tsx")).PlayScene,
  practice: async () => (await import("../games/abyss/page/practice-scene.tsx")).PracticeScene,
  bench: async () => (await import("./bench/bench-scene.tsx")).BenchScene,
  continue: async () => (await import("./history/continue-scene.tsx")).ContinueScene,
  defence: async () => (await import("../games/perimeter/page/perimeter-scene.tsx")).PerimeterScene,
  history: async () => (await import("./history/history-scene.tsx")).HistoryScene,
  replay: async () => (await import("./history/replay-scene.tsx")).ReplayScene,
  lab: async () => (await import("../lab/lab-scene.tsx")).LabScene,
  settings: async () => (await import("./settings/settings-scene.tsx")).SettingsScene,
};
