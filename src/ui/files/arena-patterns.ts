/** The visitor's own patterns in the arena. They outlive a reload of the tab. */
import * as v from "valibot";
import type { Scenario } from "../../engine/game.ts";
import { headerSchema } from "../../runtime/replay/schema.ts";
import { tabMemory } from "../storage/tab-memory.ts";
import { navigate } from "../widgets/router.ts";

/** Their name in the address. */
export const OWN_PATTERNS = "yours";

export const ownPatterns = tabMemory(
  "arena-patterns",
  v.object({
    /** What they share: the files, and a seed or parameters if they came from the lab. */
    scenario: headerSchema.entries.scenario,
    patterns: v.array(v.object({ title: v.string(), entry: v.string() })),
    chosen: v.number(),
  }),
);

export const arenaRank = tabMemory("arena-rank", v.pipe(v.number(), v.minValue(0), v.maxValue(1)));

/** Opens the arena on a pattern. Back returns to the present page. */
export function playInArena({ title, scenario }: { title: string; scenario: Scenario }): void {
  ownPatterns.set({ scenario, patterns: [{ title, entry: scenario.entry ?? "" }], chosen: 0 });
  arenaRank.set(scenario.rank);
  navigate(`#/arena/${OWN_PATTERNS}`);
}
