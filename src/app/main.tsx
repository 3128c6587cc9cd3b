import { GAME_PAGES } from "../games/pages.ts";
import { openFilesWith } from "../ui/files/open-files.ts";
import { startSite } from "./start.tsx";

openFilesWith(async (files) => (await import("./open-by-kind.ts")).openByKind(files));

void startSite(
  {
    ...Object.fromEntries(GAME_PAGES.flatMap(({ routes }) => Object.entries(routes))),
    "": async () => (await import("./menu/menu-scene.tsx")).MenuScene,
    arena: async () => (await import("./arena/arena-scene.tsx")).ArenaScene,
    bench: async () => (await import("./bench/bench-scene.tsx")).BenchScene,
    lab: async () => (await import("../lab/lab-scene.tsx")).LabScene,
  },
  [...GAME_PAGES, { id: "arena", loadKit: async () => (await import("./history/arena-kit.tsx")).arenaKit }],
);
