import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useMusic } from "../../ui/audio/audio.ts";
import { useDroppedFiles } from "../../ui/files/dropped-files.ts";
import { FileButton } from "../../ui/files/file-button.tsx";
import { bestRuns, contestOf, removeFromHistory } from "../../ui/run/records.ts";
import { retireSavedRun } from "../../ui/run/saved-runs.ts";
import { formatScore, historyStore, listSavedRuns, type RunSummary, savedRunStore } from "../../ui/run/summary.ts";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import { Page } from "../../ui/widgets/page.tsx";
import { useAsync } from "../../ui/widgets/use-async.ts";
import { ImportDialog } from "./import-dialog.tsx";
import { formatDate, RunTable, Tags } from "./run-table.tsx";
import "./history.css";

function BestScores({ best }: { best: readonly RunSummary[] }): VNode {
  return (
    <section class="run-cards">
      <h2 class="eyebrow">Best scores</h2>
      {best.map((run) => (
        <article key={contestOf(run)} class="panel">
          <h3>
            {run.title} <span class="muted">· {run.difficulty}</span>
          </h3>
          <p class="best-score number">{formatScore(run.score)}</p>
          <p class="muted">
            {run.stage} <Tags run={run} />
          </p>
        </article>
      ))}
    </section>
  );
}

function RunsInProgress({ runs }: { runs: readonly [string, RunSummary][] }): VNode {
  return (
    <section class="run-cards">
      <h2 class="eyebrow">In progress</h2>
      {runs.map(([id, run]) => (
        <article key={id} class="panel">
          <h3>
            {run.title} <span class="muted">· {run.difficulty}</span>
          </h3>
          <p class="muted">
            {run.stage} <br /> {formatDate(run.date)}
          </p>
          <div class="button-row">
            <a class="button small" href={`#/continue/${encodeURIComponent(id)}`}>
              Continue
            </a>
            <button type="button" class="button small quiet" onClick={() => retireSavedRun(id, run)}>
              End run
            </button>
          </div>
        </article>
      ))}
    </section>
  );
}

function ConfirmDeletion({ id, run, onClose }: { id: string; run: RunSummary; onClose: () => void }): VNode {
  return (
    <Dialog title="Delete this run?" eyebrow={`${run.title} · ${formatScore(run.score)}`} onClose={onClose}>
      <p class="muted">Its score and its replay go for good.</p>
      <div class="button-row">
        <button type="button" class="button" onClick={onClose}>
          Keep it
        </button>
        <button type="button" class="button danger" onClick={() => removeFromHistory(id).then(onClose)}>
          Delete
        </button>
      </div>
    </Dialog>
  );
}

export function HistoryScene(): VNode {
  const past = useAsync(() => historyStore.all(), [historyStore.revision]);
  const saved = useAsync(listSavedRuns, [savedRunStore.revision]);
  const [importing, setImporting] = useState<File[]>();
  const [deleting, setDeleting] = useState<{ id: string; run: RunSummary }>();
  useMusic("menu");
  useDroppedFiles((files) => setImporting([...files.values()]));
  const runs = past.state === "done" ? past.value : undefined;
  const best = [...bestRuns(runs?.values() ?? []).values()].sort((a, b) => b.score - a.score);
  const importButton = (
    <FileButton class="button" accept=".replay" onFiles={setImporting}>
      Import replay
    </FileButton>
  );
  return (
    <Page title="History" actions={importButton}>
      <div class="run-shelves">
        {saved.state === "done" && saved.value.length > 0 && <RunsInProgress runs={saved.value} />}
        {best.length > 0 && <BestScores best={best} />}
      </div>
      {runs && runs.size > 0 && <RunTable runs={runs} best={best} onDelete={(id, run) => setDeleting({ id, run })} />}
      {runs?.size === 0 && (
        <section class="panel no-runs">
          <h2>No finished runs yet</h2>
          <p class="muted">Every run lands here with a replay, which you can watch, share, or take over at any tick.</p>
          <a class="button primary" href="#/play/campaign">
            Dive in
          </a>
        </section>
      )}
      {importing && <ImportDialog files={importing} onDone={() => setImporting(undefined)} />}
      {deleting && <ConfirmDeletion {...deleting} onClose={() => setDeleting(undefined)} />}
    </Page>
  );
}
