import { GAME_PAGES } from "../../games/pages.ts";
import type { GameKit } from "../../ui/run/game-kit.ts";

/** The kit that continues and shows the runs of the game with this id. */
export async function loadKit(game: string): Promise<GameKit> {
  if (game === "arena") return (await import("./arena-kit.tsx")).arenaKit;
  const listing = GAME_PAGES.find(({ id }) => id === game);
  if (listing) return listing.loadKit();
  throw new Error(`This run is of the game "${game}", which is not here. Open it where it was recorded.`);
}
