import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Game } from "../engine/game.ts";

function isGame(value: unknown): value is Game {
  const game = value as Partial<Game> | null | undefined;
  return typeof game?.id === "string" && typeof game.step === "function";
}

/** The games that the module named by `--game` exports, its default export first. There is at least one. */
export async function loadGames(path: string): Promise<Game[]> {
  if (!existsSync(path)) throw new Error(`${path}:1:1: there is no such module. Check the path after --game.`);
  const exported: Record<string, unknown> = await import(pathToFileURL(resolve(path)).href).catch((error: Error) => {
    const fix = /\.[cm]?tsx?$/.test(path)
      ? "Compile it to JavaScript first."
      : "It must be an ES module that runs in Node.";
    throw new Error(`${path}:1:1: this module does not load (${error.message}). ${fix}`);
  });
  const games = [exported.default, ...Object.values(exported)].filter(isGame);
  if (games.length > 0) return games;
  throw new Error(`${path}:1:1: this module exports no game. Add "export default defineGame({ … })".`);
}
