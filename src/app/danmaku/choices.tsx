import type { VNode } from "preact";
import { DIFFICULTIES, SHIPS } from "../../games/danmaku/protocol.ts";
import { changeSettings, settings } from "../settings/settings.ts";
import { Choice } from "../shell/choice.tsx";

const DIFFICULTY_HINTS = ["A life lasts four hits", "One hit, one life", "Denser and faster", "No mercy"];

/** The difficulty and the ship, which are remembered as settings. */
export function RunChoices({ look }: { look: "row" | "cards" }): VNode {
  const hint = (text: string): string | undefined => (look === "cards" ? text : undefined);
  return (
    <>
      <Choice
        label="Difficulty"
        look={look}
        options={DIFFICULTIES.map(({ name }, value) => ({ value, label: name, hint: hint(DIFFICULTY_HINTS[value]) }))}
        value={settings.value.difficulty}
        onChange={(difficulty) => changeSettings({ difficulty })}
      />
      <Choice
        label="Ship"
        look={look}
        options={SHIPS.map(({ name, description }, value) => ({ value, label: name, hint: hint(description) }))}
        value={settings.value.ship}
        onChange={(ship) => changeSettings({ ship })}
      />
    </>
  );
}
