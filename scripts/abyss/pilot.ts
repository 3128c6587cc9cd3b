/** How the analyses play Abyss. */
import type { Point } from "../../src/analysis/types.ts";
import { Button, type Scenario, type World } from "../../src/engine/game.ts";
import { canBeHurt } from "../../src/games/abyss/rules/enemies.ts";
import { type RunChoices, withChoices } from "../../src/games/abyss/rules/protocol.ts";
import { shippedScenario } from "../../src/games/abyss/rules/shipped.ts";
import type { Abyss } from "../../src/games/abyss/rules/state.ts";

export function shippedRun(name: string, choices: RunChoices): Scenario {
  const content = shippedScenario(name);
  if (!content) throw new Error(`There is no level "${name}".`);
  return withChoices(content, choices);
}

/** Makes hits harmless during a look ahead. */
export function shield(world: World): void {
  (world as unknown as Abyss).globals.safeTicks = 2;
}

/** Under the toughest enemy, or else under the lowest drop. */
export function prefer(anyWorld: World): Point {
  const world = anyWorld as unknown as Abyss;
  const { enemies, drops } = world.tables;
  const home: Point = [world.field.width / 2, world.field.height * 0.82];
  let target = -1;
  for (let row = 0; row < enemies.count; row++) {
    if (canBeHurt(world, row) && (target < 0 || enemies.health[row] > enemies.health[target])) target = row;
  }
  if (target >= 0) return [enemies.x[target], home[1]];
  return drops.count > 0 ? [drops.x[0], Math.min(home[1], drops.y[0])] : home;
}

export const buttons = (world: World): number =>
  (world as unknown as Abyss).globals.phase >= 0 ? Button.fire | Button.focus : Button.fire;
