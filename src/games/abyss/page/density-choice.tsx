import type { VNode } from "preact";
import { changeSettings, settings } from "../../../ui/settings/settings.ts";
import { Choice } from "../../../ui/widgets/choice.tsx";
import { useAsync } from "../../../ui/widgets/use-async.ts";
import { DENSITIES, densityName, type Load, suggestDensity } from "./density.ts";

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

function adviceFor(suggested: number | undefined): string {
  if (import.meta.env.ONE_GAME) return "Choose fewer if the game runs slowly.";
  return suggested === undefined
    ? "Measuring this machine…"
    : `${densityName(suggested)} suits this machine. The lanes stay the same.`;
}

/** It follows the suggestion until the player chooses, and then remembers that choice for the level. */
export function DensityChoice({ level, load }: { level: string; load: Load }): VNode {
  const measured = useAsync(() => suggestDensity(level, load), [level]);
  const suggested = measured.state === "done" ? measured.value : undefined;
  const { densities } = settings.value;
  const options = DENSITIES.map((value) => ({
    value,
    label: densityName(value),
    hint: compact.format(value * load.bullets),
  }));
  return (
    <div class="density-choice">
      <Choice
        label="Bullets"
        look="cards"
        options={options}
        value={densities?.[level] ?? suggested ?? 0}
        onChange={(density) => changeSettings({ densities: { ...densities, [level]: density } })}
      />
      <small class="muted" role="status">
        {adviceFor(suggested)}
      </small>
    </div>
  );
}
