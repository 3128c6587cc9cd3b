import { GAME_PAGES } from "../games/pages.ts";
import { FILE_FORMATS, gameOfFile } from "../games/rules.ts";
import { PATTERN_FILE } from "../script/compile.ts";
import { decodeSource } from "../script/decode.ts";
import { MAX_FILE_BYTES } from "../script/sources.ts";
import { type DroppedFiles, dropAt } from "../ui/files/dropped-files.ts";

const named = (files: DroppedFiles, name: RegExp): DroppedFiles =>
  new Map([...files].filter(([path]) => name.test(path)));

/** The JSON files that games recognise, by the game's id. */
async function filesByGame(files: DroppedFiles): Promise<Map<string, DroppedFiles>> {
  const byGame = new Map<string, Map<string, File>>();
  for (const [path, file] of named(files, /\.jsonc?$/i)) {
    // The start is enough to tell, and whoever opens the file reports its size.
    const text = decodeSource(path, new Uint8Array(await file.slice(0, MAX_FILE_BYTES).arrayBuffer()));
    const id = gameOfFile(text)?.game.id;
    if (id !== undefined) byGame.set(id, (byGame.get(id) ?? new Map()).set(path, file));
  }
  return byGame;
}

/** Goes to the scene that can open these files. A game's file wins, since patterns come with it. */
export async function openByKind(files: DroppedFiles): Promise<void> {
  const byGame = await filesByGame(files);
  for (const { id, open } of GAME_PAGES) {
    const own = byGame.get(id);
    if (own && open) return open(own, files);
  }
  const replays = named(files, /\.replay$/i);
  if (replays.size > 0) return dropAt("#/history", replays);
  if (named(files, PATTERN_FILE).size > 0) return dropAt("#/arena", files);
  const nouns = FILE_FORMATS.map(({ noun }) => noun).join(" or ");
  throw new Error(`There is no ${nouns} (.json), pattern (.js, .ts or .xml) or replay (.replay) there.`);
}
