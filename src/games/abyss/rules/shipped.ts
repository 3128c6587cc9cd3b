/** The levels that come with the game. Import this module lazily: it holds the text of them all. */
import { readerOf, type Scenario } from "../../../api/game.ts";
import { readContent } from "./level/read.ts";

const FOLDER = "../../../../assets/levels/";
const TEXTS = import.meta.glob<string>(["../../../../assets/levels/**/*.{json,js,xml}", "!**/*.schema.json"], {
  query: "?raw",
  import: "default",
  eager: true,
});
// Git may check text out with either line ending, and a replay holds the text.
const FILES = Object.entries(TEXTS).map(([path, text]) => [path.slice(FOLDER.length), text.replaceAll("\r\n", "\n")]);

const LIBRARIES = /^(lib\/|ships\/guns)/;

export const CAMPAIGN_LEVELS: readonly string[] = ["twilight", "midnight", "hadal"];
export const SHIPPED_LEVELS: readonly string[] = ["campaign", ...CAMPAIGN_LEVELS, "deluge"];

/** The files of one of `SHIPPED_LEVELS`, for `withChoices`, or undefined for any other name. */
export function shippedScenario(name: string): Scenario | undefined {
  if (!SHIPPED_LEVELS.includes(name)) return undefined;
  const entry = `${name}.json`;
  const readAny = readerOf(Object.fromEntries(FILES));
  // Taking the whole library spares the page the compiler, which alone knows what a pattern imports.
  const files: Record<string, string> = Object.fromEntries(FILES.filter(([path]) => LIBRARIES.test(path)));
  readContent(entry, {
    read(path) {
      const text = readAny(path);
      if (text !== undefined) files[path] = text;
      return text;
    },
  });
  return { entry, files };
}
