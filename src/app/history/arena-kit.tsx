import { Header } from "../../engine/frame.ts";
import type { GameKit } from "../../ui/run/game-kit.ts";

/** Lets History open the replays that `hailstorm dodge` writes. */
export const arenaKit: GameKit = {
  id: "arena",
  createWorker: () => new Worker(new URL("../../arena/worker.ts", import.meta.url), { type: "module" }),
  steered: true,
  standing: (session, { entry = "", rank = 0.5 }) => ({
    title: `Arena: ${entry.split("/").at(-1)}`,
    difficulty: `Rank ${rank}`,
    stage: `Hits: ${session.frame.header[Header.hits]}`,
    progress: session.tick,
  }),
  View: ({ picture }) => picture,
};
