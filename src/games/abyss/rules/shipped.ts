/** The levels that come with the game. Import this module lazily: it holds the text of them all. */
import { readerOf, resolvePath, type Scenario } from "../../../api/game.ts";
import { readContent } from "./level/read.ts";

const FOLDER = "../../../../assets/levels/";
const TEXTS = import.meta.glob<string>(["../../../../assets/levels/**/*.{json,js,xml}", "!**/*.schema.json"], {
  query: "?raw",
  import: "default",
  eager: true,
});
// Git may check text out with either line ending, and a replay holds the text.
const FILES = Object.entries(TEXTS).map(([path, text]) => [path.slice(FOLDER.length), text.replaceAll("\r\n", "\n")]);

const IMPORT = /^(?:import .*|\}) from "(\.[^"]+)";$/gm;

export const CAMPAIGN_LEVELS: readonly string[] = ["twilight", "midnight", "hadal"];
export const SHIPPED_LEVELS: readonly string[] = ["campaign", ...CAMPAIGN_LEVELS, "deluge", "shoal", "whiteout"];

/** The files of one of `SHIPPED_LEVELS`, for `withChoices`, or undefined for any other name. */
export function shippedScenario(name: string): Scenario | undefined {
  if (!SHIPPED_LEVELS.includes(name)) return undefined;
  const entry = `${name}.json`;
  const readAny = readerOf(Object.fromEntries(FILES));
  const files: Record<string, string> = {};
  function read(path: string): string | undefined {
    const text = readAny(path);
    if (text === undefined || Object.hasOwn(files, path)) return text;
    files[path] = text;
    // Our own patterns are formatted alike, so this finds their imports and spares the page the compiler.
    for (const [, name] of text.matchAll(IMPORT)) read(resolvePath(path, name));
    return text;
  }
  readContent(entry, { read });
  return { entry, files };
}
