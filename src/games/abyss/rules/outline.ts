import type { Scenario } from "../../../api/game.ts";
import { contentOf } from "./level/read.ts";
import type { Outline } from "./protocol.ts";

/** The words and music of a scenario's levels, waves and phases. Throws a `SourceError` for a faulty level. */
export function outlineOf(scenario: Scenario): Outline {
  const content = contentOf(scenario);
  return {
    title: content.title,
    levels: content.levels.map(({ title, subtitle, music, field, waves }) => ({
      title,
      subtitle,
      music,
      field,
      waves: waves.map(({ title, boss }) => ({
        title,
        boss: boss && { title: boss.title, phases: boss.phases.map(({ title, ticks }) => ({ title, ticks })) },
      })),
    })),
  };
}
