import type { GameKit } from "../../ui/run/game-kit.ts";

/** The games whose runs can be continued and watched, by id. */
const KITS: Readonly<Record<string, () => Promise<GameKit>>> = {
  danmaku: async () => (await import("../../games/abyss/page/kit.ts")).abyssKit,
  arena: async () => (await import("./arena-kit.tsx")).arenaKit,
  defence: async () => (await import("../../games/perimeter/page/kit.ts")).perimeterKit,
};

export async function loadKit(game: string): Promise<GameKit> {
  if (Object.hasOwn(KITS, game)) return KITS[game]();
  throw new Error(`This run is of the game "${game}", which is not here. Open it where it was recorded.`);
}
