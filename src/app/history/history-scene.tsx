import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useMusic } from "../../ui/audio/audio.ts";
import { useDroppedFiles } from "../../ui/files/dropped-files.ts";
import { FileButton } from "../../ui/files/file-button.tsx";
import { bestRuns, contestOf, removeFromHistory, retireSavedRun } from "../../ui/run/records.ts";
import {
  formatScore,
  formatTicks,
  historyStore,
  listSavedRuns,
  type RunSummary,
  savedRunStore,
} from "../../ui/run/summary.ts";
import { ask } from "../../ui/widgets/ask.tsx";
import { Page } from "../../ui/widgets/page.tsx";
import { useAsync } from "../../ui/widgets/use-async.ts";
import { ImportDialog } from "./import-dialog.tsx";
import { formatDate, RunTable, Tags } from "./run-table.tsx";
import "./history.css";

const CARDS_AT_A_TIME = 8;

const nameOf = ({ title, stage, score }: RunSummary): string => `${title} · ${stage} · ${formatScore(score)}`;

function BestScores({ best }: { best: readonly RunSummary[] }): VNode {
  return (
    <section class="run-cards">
      <h2 class="eyebrow">Best scores</h2>
      {best.map((run) => (
        <article key={contestOf(run)} class="panel">
          <h3>
            {run.title} <span class="muted">· {run.difficulty}</span>
          </h3>
          <p class="run-score best number">{formatScore(run.score)}</p>
          <p class="muted">
            {run.stage} <Tags run={run} />
          </p>
        </article>
      ))}
    </section>
  );
}

async function endRun(id: string, run: RunSummary): Promise<void> {
  const text = "It moves to the list of past runs, with its replay, and can no longer be continued.";
  if (await ask({ title: "End this run?", about: nameOf(run), text, action: "End run" })) await retireSavedRun(id);
}

async function deleteRun(id: string, run: RunSummary): Promise<void> {
  const text = "Its score and its replay go for good.";
  if (await ask({ title: "Delete this run?", about: nameOf(run), text, action: "Delete" })) await removeFromHistory(id);
}

function RunsInProgress({ runs }: { runs: readonly [string, RunSummary][] }): VNode {
  const [shown, setShown] = useState(CARDS_AT_A_TIME);
  return (
    <section class="run-cards">
      <h2 class="eyebrow">In progress</h2>
      {runs.slice(0, shown).map(([id, run]) => (
        <article key={id} class="panel">
          <h3>
            {run.title} <span class="muted">· {run.difficulty}</span> <Tags run={run} />
          </h3>
          <p class="run-score number">
            <span class="visually-hidden">Score </span>
            {formatScore(run.score)}
          </p>
          <p class="muted">
            {run.stage} · {formatTicks(run.ticks)} played <br /> {formatDate(run.date)}
          </p>
          <div class="button-row">
            <a class="button small" href={`#/continue/${encodeURIComponent(id)}`}>
              Continue
            </a>
            <button type="button" class="button small quiet" onClick={() => endRun(id, run)}>
              End run
            </button>
          </div>
        </article>
      ))}
      {runs.length > shown && (
        <button type="button" class="button quiet" onClick={() => setShown(shown + CARDS_AT_A_TIME)}>
          Show older ({runs.length - shown})
        </button>
      )}
    </section>
  );
}

export function HistoryScene(): VNode {
  const past = useAsync(() => historyStore.all(), [historyStore.revision]);
  const saved = useAsync(listSavedRuns, [savedRunStore.revision]);
  const [importing, setImporting] = useState<File[]>();
  useMusic("menu");
  useDroppedFiles((files) => setImporting([...files.values()]));
  const runs = past.state === "done" ? past.value : undefined;
  const best = [...bestRuns(runs?.values() ?? []).values()].sort((a, b) => b.score - a.score);
  const importButton = (
    <FileButton class="button" onFiles={setImporting}>
      Import replay
    </FileButton>
  );
  return (
    <Page title="History" actions={importButton}>
      <div class="run-shelves">
        {saved.state === "done" && saved.value.length > 0 && <RunsInProgress runs={saved.value} />}
        {best.length > 0 && <BestScores best={best} />}
      </div>
      {runs && runs.size > 0 && <RunTable runs={runs} best={best} onDelete={deleteRun} />}
      {runs?.size === 0 && (
        <section class="panel no-runs">
          <h2>No finished runs yet</h2>
          <p class="muted">Every run lands here with a replay, which you can watch, share, or take over at any tick.</p>
          <a class="button primary" href="#/play/campaign">
            Start a run
          </a>
        </section>
      )}
      {importing && <ImportDialog files={importing} onDone={() => setImporting(undefined)} />}
    </Page>
  );
}
