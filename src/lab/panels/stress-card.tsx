import type { VNode } from "preact";
import { counted, milliseconds } from "../../analysis/wording.ts";
import { TICKS_PER_SECOND } from "../../runtime/protocol.ts";
import type { MostCopies, Trial } from "../analyses/most-copies.ts";
import type { Lab } from "../lab.ts";
import { ResultCard } from "./result-card.tsx";

/** A bar's full height stands for this many frames. */
const FRAMES_HIGH = 1.5;

const copiesOf = ({ copies }: Trial): string => `${copies.toLocaleString("en")} ${copies === 1 ? "copy" : "copies"}`;

function Bars({ trials }: Pick<MostCopies, "trials">): VNode {
  return (
    <div class="lab-bars" role="img" aria-label="Tick time by copies, against the length of a frame">
      {trials
        .filter(({ failure }) => failure !== "limit")
        .toSorted((a, b) => a.copies - b.copies)
        .map((trial) => (
          <span
            key={trial.copies}
            class={trial.failure ? "over" : ""}
            title={`${copiesOf(trial)}: ${milliseconds(trial.tickMs)} ms`}
            style={{ height: `${Math.min(100, (trial.tickMs * TICKS_PER_SECOND) / 10 / FRAMES_HIGH)}%` }}
          />
        ))}
    </div>
  );
}

function explain({ best, tooMany }: MostCopies): string {
  const fits = best ? `${counted(best.peakBullets, "bullet")}, at up to ${milliseconds(best.tickMs)} ms a tick. ` : "";
  if (!tooMany) return `${fits}That is the limit on copies.`;
  return `${fits}With ${copiesOf(tooMany)}, ${tooMany.detail ?? `a tick takes ${milliseconds(tooMany.tickMs)} ms.`}`;
}

export function StressCard({ lab }: { lab: Lab }): VNode | null {
  const { stress } = lab.analyses;
  const status = stress.status.value;
  const card = { name: "Stress result", onClose: () => stress.reset() };
  if (status.state === "idle") return null;
  if (status.state === "running") {
    const best = status.progress?.best;
    return (
      <ResultCard {...card} title={best ? `${best.copies.toLocaleString("en")} so far` : "Adding copies"} running>
        <Bars trials={status.progress?.trials ?? []} />
        <progress aria-label="Progress" />
      </ResultCard>
    );
  }
  if (status.state === "failed") {
    return (
      <ResultCard {...card} title="No count" tone="bad">
        <p>{status.message}</p>
      </ResultCard>
    );
  }
  const { best, trials } = status.result;
  const title = best ? `${copiesOf(best)} ${best.copies === 1 ? "fits" : "fit"}` : "No copy fits";
  return (
    <ResultCard {...card} title={title} tone={best ? "good" : "bad"}>
      <Bars trials={trials} />
      <p>{explain(status.result)}</p>
    </ResultCard>
  );
}
