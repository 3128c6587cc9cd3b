import type { PageListing } from "../../games/listing.ts";
import type { GameKit } from "../../ui/run/game-kit.ts";

export type KeptGame = Pick<PageListing, "id" | "loadKit" | "difficulties">;

/** The games whose runs this site can continue and show. They are added as it starts. */
export const keptGames: KeptGame[] = [];

export async function loadKit(game: string): Promise<GameKit> {
  const listing = keptGames.find(({ id }) => id === game);
  if (listing) return listing.loadKit();
  throw new Error(`This run is of the game "${game}", which is not here. Open it where it was recorded.`);
}
