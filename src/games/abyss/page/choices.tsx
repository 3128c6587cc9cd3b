import type { VNode } from "preact";
import { changeSettings, settings } from "../../../ui/settings/settings.ts";
import { Choice, type Option } from "../../../ui/widgets/choice.tsx";
import { DIFFICULTIES, SHIPS } from "../rules/protocol.ts";
import { shipSvg } from "./art/art.ts";

const DIFFICULTY_HINTS = ["A life lasts four hits", "One hit, one life", "Denser and faster", "No mercy"];
const DIFFICULTY_CARDS = DIFFICULTIES.map(({ name }, value) => ({ value, label: name, hint: DIFFICULTY_HINTS[value] }));
const SHIP_CARDS = SHIPS.map(({ name, description }, value) => ({
  value,
  label: name,
  hint: description,
  picture: `data:image/svg+xml,${encodeURIComponent(shipSvg(value))}`,
}));

const plain = (cards: Option<number>[]): Option<number>[] => cards.map(({ value, label }) => ({ value, label }));

/** The difficulty and the ship, which are remembered as settings. */
export function RunChoices({ look }: { look: "row" | "cards" }): VNode {
  return (
    <>
      <Choice
        label="Difficulty"
        look={look}
        options={look === "cards" ? DIFFICULTY_CARDS : plain(DIFFICULTY_CARDS)}
        value={settings.value.difficulty}
        onChange={(difficulty) => changeSettings({ difficulty })}
      />
      <Choice
        label="Ship"
        look={look}
        options={look === "cards" ? SHIP_CARDS : plain(SHIP_CARDS)}
        value={settings.value.ship}
        onChange={(ship) => changeSettings({ ship })}
      />
    </>
  );
}
