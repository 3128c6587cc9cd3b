import type { VNode } from "preact";
import { TICKS_PER_SECOND } from "../../runtime/protocol.ts";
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
  const { verdict, aimed, clearancePx, tightest, impossibleAtTick, safeSpots, path, flight } = result;
  // Aimed shots follow the player, so the path only makes sense with the player on it.
  const tickLink = (tick: number): VNode => (
    <button type="button" class="lab-link" onClick={() => runner.watch(flight, { from: tick, paused: true })}>
      tick {tick}
    </button>
  );
  if (impossibleAtTick !== undefined) {
    return (
      <p>
        However the player moves, it is hit by{" "}
        <button type="button" class="lab-link" onClick={() => runner.scrub(impossibleAtTick)}>
          tick {impossibleAtTick}
        </button>
        .
      </p>
    );
  }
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
      <button type="button" class="button small" onClick={() => runner.watch(flight)}>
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
  const { title, tone } = VERDICTS[status.result.verdict];
  const span = tone === "good" ? ` for ${lab.analyses.ticks.value / TICKS_PER_SECOND} s` : "";
  return (
    <ResultCard {...card} title={title + span} tone={tone}>
      <Findings lab={lab} result={status.result} />
    </ResultCard>
  );
}
