import type { Scenario } from "../../../api/game.ts";
import type { FileSource, RulesListing } from "../../listing.ts";
import { looksLikeMap, readMap } from "./map.ts";
import { perimeter } from "./perimeter.ts";
import { mapScenario } from "./shipped.ts";

function collect(entry: string, { read }: FileSource): Scenario {
  const text = read(entry) ?? "";
  readMap(entry, text);
  return { entry, files: { [entry]: text } };
}

export default {
  game: perimeter,
  format: {
    noun: "map",
    servedAt: "#/defence/file",
    recognises: looksLikeMap,
    check(path, source) {
      collect(path, source);
      return { faults: [], patterns: [] };
    },
    collect,
  },
  benchScenes: [{ name: "swarm", game: perimeter, scenario: mapScenario("swarm"), warmUpTicks: 1200 }],
} satisfies RulesListing;
