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

export const SHIPPED_LEVELS = ["campaign", "twilight", "midnight", "hadal", "deluge"] as const;

/** The files of one of `SHIPPED_LEVELS`, for `withChoices`, or undefined for any other name. */
export function shippedScenario(name: string): Scenario | undefined {
  if (!(SHIPPED_LEVELS as readonly string[]).includes(name)) return undefined;
  const entry = `${name}.json`;
  const readAny = readerOf(Object.fromEntries(FILES));
  // Taking the whole library spares the page the compiler, which alone knows what a pattern imports.
  const files: Record<string, string> = Object.fromEntries(FILES.filter(([path]) => path.startsWith("lib/")));
  readContent(entry, {
    read(path) {
      const text = readAny(path);
      if (text !== undefined) files[path] = text;
      return text;
    },
  });
  return { entry, files };
}
