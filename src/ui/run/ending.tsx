import type { ComponentChildren, VNode } from "preact";
import { Header } from "../../engine/frame.ts";
import { Dialog } from "../widgets/dialog.tsx";
import type { EndingProps, Standing } from "./game-kit.ts";
import { formatScore, formatTicks, type RunSummary } from "./summary.ts";

const TITLES = { won: "Victory", lost: "Game over", unfinished: "This run has ended" };

interface ResultDialogProps {
  readonly run: Pick<RunSummary, "title" | "difficulty" | "stage" | "outcome" | "score" | "ticks">;
  readonly details?: Standing["details"];
  readonly isBest: boolean;
  readonly onLeave: () => void;
  readonly children: ComponentChildren;
}

export function ResultDialog({ run, details = [], isBest, onLeave, children }: ResultDialogProps): VNode {
  return (
    <Dialog
      sudden
      title={TITLES[run.outcome]}
      eyebrow={`${run.title} · ${run.difficulty}`}
      class="result"
      onClose={onLeave}
    >
      <div class="result-figures">
        <p class="result-score">
          <span class="eyebrow">{isBest ? "New best score" : "Score"}</span>
          <strong class="number">{formatScore(run.score)}</strong>
        </p>
        <dl class="facts number">
          {[["Reached", run.stage], ["Time", formatTicks(run.ticks)], ...details].map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      {children}
    </Dialog>
  );
}

/** The ending of a game that has none of its own. */
export function StandardEnding({ session, standing, won, isBest, actions, onLeave }: EndingProps): VNode {
  const score = session.frame.header[Header.score];
  const run = { ...standing, outcome: won ? "won" : "lost", score, ticks: session.tick } as const;
  return (
    <ResultDialog run={run} details={standing.details} isBest={isBest} onLeave={onLeave}>
      {actions}
    </ResultDialog>
  );
}

interface ActionsProps {
  readonly again: string;
  /** The run's id in History. */
  readonly id: string | undefined;
  readonly onRestart: () => void;
  readonly onLeave: () => void;
  readonly children?: ComponentChildren;
}

export function EndingActions({ again, id, onRestart, onLeave, children }: ActionsProps): VNode {
  return (
    <div class="button-column">
      <button type="button" class="button primary" onClick={onRestart}>
        {again}
      </button>
      {children}
      {id && (
        <a class="button" href={`#/replay/${encodeURIComponent(id)}`}>
          Watch replay
        </a>
      )}
      <button type="button" class="button" onClick={onLeave}>
        Back to menu
      </button>
    </div>
  );
}
