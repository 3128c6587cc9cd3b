import type { VNode } from "preact";
import campaign from "../../../../assets/levels/campaign.json?raw";
import type { Scenario } from "../../../api/game.ts";
import { changeSettings, settings } from "../../../ui/settings/settings.ts";
import { Choice, type Option } from "../../../ui/widgets/choice.tsx";
import { DIFFICULTIES, type Outline } from "../rules/protocol.ts";
import { SPRITES, type SpriteName } from "../rules/sprites.ts";
import { pictureUrl, stockPictureUrl } from "./pictures.ts";

type Look = "row" | "cards";
export type ShipCard = Option<number>;

const DIFFICULTY_HINTS = ["A life lasts four hits", "One hit, one life", "Denser and faster", "No mercy"];
const DIFFICULTY_CARDS = DIFFICULTIES.map(({ name }, value) => ({ value, label: name, hint: DIFFICULTY_HINTS[value] }));

/** Read straight from the file, which spares the main menu the reader of levels. */
function stockShipCards(): ShipCard[] {
  const ships: { title: string; description: string; sprite: SpriteName }[] = JSON.parse(campaign).ships;
  return ships.map(({ title, description, sprite }, value) => ({
    value,
    label: title,
    hint: description,
    picture: stockPictureUrl(SPRITES[sprite].frames[0]),
  }));
}

export function shipCardsOf({ ships }: Outline, scenario: Scenario): ShipCard[] {
  return ships.map(({ title, description, picture }, value) => ({
    value,
    label: title,
    hint: description,
    picture: pictureUrl(picture, scenario),
  }));
}

const shown = (cards: readonly Option<number>[], look: Look): readonly Option<number>[] =>
  look === "cards" ? cards : cards.map(({ value, label }) => ({ value, label }));

/** The choice is remembered as a setting, as the ship's is. */
export function DifficultyChoice({ look }: { look: Look }): VNode {
  return (
    <Choice
      label="Difficulty"
      look={look}
      options={shown(DIFFICULTY_CARDS, look)}
      value={settings.value.difficulty}
      onChange={(difficulty) => changeSettings({ difficulty })}
    />
  );
}

/** Without `ships`, it offers the stock ones. A run takes its last ship if the setting names one beyond it. */
export function ShipChoice({ look, ships = stockShipCards() }: { look: Look; ships?: readonly ShipCard[] }): VNode {
  return (
    <Choice
      label="Ship"
      look={look}
      options={shown(ships, look)}
      value={Math.min(settings.value.ship, ships.length - 1)}
      onChange={(ship) => changeSettings({ ship })}
    />
  );
}
