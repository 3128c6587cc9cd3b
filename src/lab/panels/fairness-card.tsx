import type { VNode } from "preact";
import type { Fairness } from "../analyses/jobs.ts";
import type { Lab } from "../lab.ts";
import { ResultCard } from "./result-card.tsx";

const PARTS: Readonly<Record<string, string>> = {
  path: "Looking for a way",
  proof: "Trying a proof",
  clearance: "Measuring the room",
  "safe spots": "Finding safe spots",
};

const VERDICTS = {
  survivable: { title: "Survivable", tone: "good" },
  impossible: { title: "Impossible", tone: "bad" },
  unknown: { title: "Unknown", tone: "warning" },
} as const;

function Findings({ lab: { runner }, result }: { lab: Lab; result: Fairness }): VNode {
  const { verdict, aimed, clearancePx, tightest, impossibleAtTick, safeSpots, path, replay } = result;
  // Aimed shots follow the player, so the path only makes sense with the player on it.
  const flyTo = (tick: number): Promise<void> => runner.fly(replay).then(() => runner.scrub(tick));
  const tickLink = (tick: number): VNode => (
    <button type="button" class="lab-link" onClick={() => flyTo(tick)}>
      tick {tick}
    </button>
  );
  if (impossibleAtTick !== undefined)
    return <p>However the player moves, it is hit by {tickLink(impossibleAtTick)}.</p>;
  return (
    <>
      <ul class="lab-key">
        <li class={verdict === "survivable" ? "path" : "path lost"}>
          {verdict === "survivable" ? (
            `${aimed || !tightest ? "At least " : ""}${clearancePx} px to spare`
          ) : (
            <span>No way found past {tickLink(path.length - 1)}, and no proof that there is none</span>
          )}
        </li>
        {tightest && (
          <li class="tightest">
            <span>Tightest at {tickLink(tightest.tick)}</span>
          </li>
        )}
        <li class="spots">{safeSpots.length > 0 ? "Has safe spots to sit in" : "No safe spots"}</li>
      </ul>
      <button type="button" class="button small" onClick={() => flyTo(0).then(() => runner.play())}>
        Watch the flight
      </button>
    </>
  );
}

export function FairnessCard({ lab }: { lab: Lab }): VNode | null {
  const { fairness } = lab.analyses;
  const status = fairness.status.value;
  const card = { name: "Fairness result", onClose: () => fairness.reset() };
  if (status.state === "idle") return null;
  if (status.state === "running") {
    return (
      <ResultCard {...card} title={PARTS[status.progress?.part ?? "path"]} running>
        <progress aria-label="Progress" value={status.progress?.fraction ?? 0} />
      </ResultCard>
    );
  }
  if (status.state === "failed") {
    return (
      <ResultCard {...card} title="No verdict" tone="bad">
        <p>{status.message}</p>
      </ResultCard>
    );
  }
  return (
    <ResultCard {...card} {...VERDICTS[status.result.verdict]}>
      <Findings lab={lab} result={status.result} />
    </ResultCard>
  );
}
