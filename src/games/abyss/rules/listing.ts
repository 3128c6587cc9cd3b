import { topLevelNames } from "../../json/document.ts";
import type { RulesListing } from "../../listing.ts";
import { abyss } from "./abyss.ts";
import { collectLevel, looksLikeLevel } from "./level/collect.ts";
import { readContent } from "./level/read.ts";

export default {
  game: abyss,
  format: {
    noun: "level",
    servedAt: "#/play/file",
    recognises: looksLikeLevel,
    leadsFolder: (text) => topLevelNames(text).includes("levels"),
    check: (path, source) => readContent(path, source).patterns,
    collect: collectLevel,
  },
} satisfies RulesListing;
