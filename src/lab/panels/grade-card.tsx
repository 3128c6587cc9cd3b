import type { VNode } from "preact";
import { LIMITS, SKILLS } from "../../analysis/grade/skills.ts";
import type { Grade, Skill } from "../../analysis/grade/types.ts";
import { counted, rate } from "../../analysis/wording.ts";
import { TICKS_PER_SECOND } from "../../runtime/protocol.ts";
import type { Grading } from "../analyses/grading.ts";
import type { Lab } from "../lab.ts";
import { PlaceLink } from "./place-link.tsx";
import { ResultCard } from "./result-card.tsx";

const GRADES: Readonly<Record<Grade, { title: string; tone: "good" | "warning" | "bad" }>> = {
  calm: { title: "Calm", tone: "good" },
  easy: { title: "Easy", tone: "good" },
  moderate: { title: "Moderate", tone: "warning" },
  hard: { title: "Hard", tone: "warning" },
  severe: { title: "Severe", tone: "bad" },
  brutal: { title: "Brutal", tone: "bad" },
};
const MOST_LINES = 4;
/** An unfair hit is shown from this long before it, so that the shot can be seen to appear. */
const RUN_UP_TICKS = 45;

function SkillChoice({ lab: { analyses } }: { lab: Lab }): VNode {
  return (
    <select
      aria-label="Skill"
      value={analyses.skill.value}
      onChange={({ currentTarget }) => {
        analyses.skill.value = currentTarget.value as Skill;
        void analyses.grade.start();
      }}
    >
      {SKILLS.map((skill) => (
        <option key={skill} value={skill}>
          {skill} player
        </option>
      ))}
    </select>
  );
}

function Findings({ lab, result }: { lab: Lab; result: Grading }): VNode {
  const { skill, hitsPerMinute, interval, flights, lines, unfair, hits, typicalFlight, watchable } = result;
  const watch = (number: number, from = 0): void => {
    const flight = watchable.get(number);
    if (flight) void lab.runner.watch(flight, { from: Math.max(0, from) });
  };
  const reactionSeconds = (LIMITS[skill].reaction / TICKS_PER_SECOND).toFixed(2);
  return (
    <>
      <p class="number">
        <strong>{rate(hitsPerMinute)} hits a minute</strong>{" "}
        <span class="muted" title="The 95% interval">
          ({rate(interval[0])} to {rate(interval[1])}, from {counted(flights, "flight")})
        </span>
      </p>
      <ul class="lab-key">
        {lines.slice(0, MOST_LINES).map((entry) => (
          <li key={`${entry.file}:${entry.line}`} class="graded">
            <span>
              {Math.round((100 * entry.hits) / hits.length) || "Under 1"}% from{" "}
              <PlaceLink lab={lab} place={{ ...entry, column: 1 }} />
            </span>
          </li>
        ))}
        {unfair
          .filter(({ flight }) => watchable.has(flight))
          .map((entry) => (
            <li key={`unfair ${entry.file}:${entry.line}`} class="unfair">
              <span>
                Unfair: <PlaceLink lab={lab} place={{ ...entry, column: 1 }} /> hits within {reactionSeconds} s of
                showing.{" "}
                <button type="button" class="lab-link" onClick={() => watch(entry.flight, entry.tick - RUN_UP_TICKS)}>
                  See it
                </button>
              </span>
            </li>
          ))}
      </ul>
      <SkillChoice lab={lab} />
      <button type="button" class="button small" onClick={() => watch(typicalFlight)}>
        Watch a typical flight
      </button>
      <small class="muted">
        Nobody has checked this model against people. Trust the order of two grades, not their size.
      </small>
    </>
  );
}

export function GradeCard({ lab }: { lab: Lab }): VNode | null {
  const { grade } = lab.analyses;
  const status = grade.status.value;
  const card = { name: "Grade result", onClose: () => grade.reset() };
  if (status.state === "idle") return null;
  if (status.state === "running") {
    return (
      <ResultCard {...card} title="Flying it" running>
        <progress aria-label="Progress" value={status.progress ?? 0} />
      </ResultCard>
    );
  }
  if (status.state === "failed") {
    return (
      <ResultCard {...card} title="No grade" tone="bad">
        <p>{status.message}</p>
      </ResultCard>
    );
  }
  return (
    <ResultCard {...card} {...GRADES[status.result.grade]}>
      <Findings lab={lab} result={status.result} />
    </ResultCard>
  );
}
