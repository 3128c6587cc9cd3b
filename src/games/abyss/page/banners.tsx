import type { VNode } from "preact";
import { TICKS_PER_SECOND } from "../../../api/index.ts";
import { formatScore } from "../../../ui/run/summary.ts";
import { Banner } from "../rules/protocol.ts";
import type { Place } from "./place.ts";
import { Bar } from "./status.tsx";
import "./banners.css";

const HURRY_SECONDS = 10;
const FADE_TICKS = 24;

export function BossBar({ place: { hud, wave } }: { place: Place }): VNode | null {
  const boss = wave?.boss;
  if (!boss || !(hud.phase >= 0)) return null;
  const seconds = Math.ceil(hud.phaseTicksLeft / TICKS_PER_SECOND);
  const phasesLeft = Math.max(0, boss.phases.length - hud.phase - 1);
  return (
    <section class="boss-bar number" aria-label="Boss">
      <p class="eyebrow">
        {boss.title}{" "}
        <span role="img" aria-label={`${phasesLeft} more phases`}>
          {"◆".repeat(phasesLeft)}
        </span>
      </p>
      <Bar label="Boss health" fraction={hud.bossHealth} />
      <p class={`boss-timer ${seconds <= HURRY_SECONDS ? "hurry" : ""}`} role="timer" aria-label="Seconds left">
        {seconds}
      </p>
      <p class="boss-phase">
        {boss.phases.at(hud.phase)?.title}
        <small>{hud.phaseBonus > 0 ? `Bonus ${formatScore(hud.phaseBonus)}` : "Bonus lost"}</small>
      </p>
    </section>
  );
}

type Words = readonly [look: string, above: string, title: string, below?: string];

function wordsAt({ hud, outline, level, wave }: Place): Words | undefined {
  const bonus = `+${formatScore(hud.bannerValue)}`;
  switch (hud.banner) {
    case Banner.level:
      return level && ["level", outline.levels.length > 1 ? `Level ${hud.level + 1}` : "", level.title, level.subtitle];
    case Banner.warning:
      return ["warning", outline.underwater ? "Something is coming" : "Warning", wave?.boss?.title ?? ""];
    case Banner.phase:
      return ["phase", `Phase ${hud.phase + 1}`, wave?.boss?.phases.at(hud.phase)?.title ?? ""];
    case Banner.bonus:
      return ["bonus", "No hit, no bomb", bonus];
    case Banner.bonusFailed:
      return ["failed", "", "No bonus"];
    case Banner.levelClear:
      return ["bonus", "Level clear", bonus];
    default:
      return undefined;
  }
}

export function Banners({ place }: { place: Place }): VNode {
  const words = wordsAt(place);
  const [look, above, title, below] = words ?? [];
  const leaving = place.hud.bannerTicksLeft < FADE_TICKS;
  return (
    <div class="banners" aria-live="polite">
      {words && (
        <div key={`${look} ${title}`} class={`banner ${look} ${leaving ? "leaving" : ""}`}>
          <p class="eyebrow">{above}</p>
          <h2>{title}</h2>
          <p>{below}</p>
        </div>
      )}
    </div>
  );
}
