/** The rules of every game in the catalogue. Nothing here reaches a page's code. */
import { inCatalogue } from "./catalogue.ts";
import type { RulesListing } from "./listing.ts";

export const GAME_RULES = inCatalogue(
  import.meta.glob<RulesListing>("./*/rules/listing.ts", { eager: true, import: "default" }),
  "rules/listing.ts",
);

export const FILE_FORMATS = GAME_RULES.flatMap(({ format }) => format ?? []);

/** The game that a JSON file with this text is for, if any. */
export const gameOfFile = (text: string): RulesListing | undefined =>
  GAME_RULES.find(({ format }) => format?.recognises(text));
