/** How the analyses play Abyss. */
import type { Scenario } from "../../src/engine/game.ts";
import { trials } from "../../src/games/abyss/rules/parts.ts";
import { type RunChoices, withChoices } from "../../src/games/abyss/rules/protocol.ts";
import { shippedScenario } from "../../src/games/abyss/rules/shipped.ts";

export function shippedRun(name: string, choices: RunChoices): Scenario {
  const content = shippedScenario(name);
  if (!content) throw new Error(`There is no level "${name}".`);
  return withChoices(content, choices);
}

export const { shield, prefer, buttons } = trials;
