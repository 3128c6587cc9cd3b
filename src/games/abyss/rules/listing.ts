import { topLevelNames } from "../../json/document.ts";
import type { RulesListing } from "../../listing.ts";
import { abyss } from "./abyss.ts";
import { benchScenes } from "./bench-scenes.ts";
import { collectLevel, looksLikeLevel } from "./level/collect.ts";
import { checkContent, contentOf } from "./level/read.ts";
import { trials } from "./parts.ts";

export default {
  game: abyss,
  trials,
  benchScenes,
  format: {
    noun: "level",
    servedAt: "#/play/file",
    recognises: looksLikeLevel,
    leadsFolder: (text) => topLevelNames(text).includes("levels"),
    check: checkContent,
    collect: collectLevel,
    titleOf: (scenario) => contentOf(scenario).title,
  },
} satisfies RulesListing;
