import type { Scenario } from "../../api/game.ts";
import { loadLevel } from "../../games/abyss/page/levels.ts";
import { pictureUrl } from "../../games/abyss/page/pictures.ts";
import { themeVariables } from "../../games/abyss/page/theme.ts";
import { outlineOf } from "../../games/abyss/rules/outline.ts";
import type { Outline } from "../../games/abyss/rules/protocol.ts";

export interface OwnGame {
  readonly scenario: Scenario;
  readonly outline: Outline;
}

export const ownGame: Promise<OwnGame> = loadLevel("campaign").then((scenario) => ({
  scenario,
  outline: outlineOf(scenario),
}));

/** Gives every screen the game's colours, and the tab its ship for an icon. */
export function dressPage({ scenario, outline }: OwnGame): void {
  const { style } = document.documentElement;
  for (const [name, value] of Object.entries(themeVariables(outline))) style.setProperty(name, value);
  const icon = pictureUrl(outline.ships[0].picture, scenario);
  if (icon) document.querySelector("link[rel=icon]")?.setAttribute("href", icon);
}
