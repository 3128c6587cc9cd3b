import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import { decodeReplay } from "../../runtime/replay/codec.ts";
import { isLeftOut } from "../../script/media.ts";
import { download } from "../../ui/files/download.ts";
import { replayFileOf } from "../../ui/run/records.ts";
import { formatScore, formatTicks, type RunSummary } from "../../ui/run/summary.ts";
import { Icon } from "../../ui/widgets/icon.tsx";
import { notify } from "../../ui/widgets/notify.ts";
import { messageOf } from "../../ui/widgets/problem.tsx";
import { keptGames } from "./kits.ts";
import { COLUMNS, type Column, type Order, sortRuns } from "./sorting.ts";

const ROWS_AT_A_TIME = 50;
const OUTCOME_WORDS = { won: "Won", lost: "Lost", unfinished: "Unfinished" };

export const formatDate = (date: number): string =>
  new Date(date).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" });

async function exportRun(id: string, { title, date }: RunSummary): Promise<void> {
  const name = `${title}-${new Date(date).toISOString().slice(0, 16)}`.toLowerCase().replace(/[^\p{L}\d]+/gu, "-");
  try {
    const bytes = await replayFileOf(id);
    download(`${name}.replay`, bytes);
    if (Object.values(decodeReplay(bytes).scenario.files ?? {}).some(isLeftOut)) {
      notify("A replay holds no music, nor pictures past its size limit. It plays the same without them.");
    }
  } catch (error) {
    notify(messageOf(error), "warning");
  }
}

/** Marks a run that was not played plainly. */
export function Tags({ run }: { run: RunSummary }): VNode {
  const tags = [
    ...(run.speed === 1 ? [] : [`${Math.round(100 * run.speed)}% speed`]),
    ...(run.marks ?? []),
    ...(run.origin !== "played" ? [run.origin] : run.own ? ["your file"] : []),
  ];
  return (
    <>
      {tags.map((tag) => (
        <Fragment key={tag}>
          <span class="tag">{tag}</span>{" "}
        </Fragment>
      ))}
    </>
  );
}

interface RunTableProps {
  readonly runs: ReadonlyMap<string, RunSummary>;
  readonly best: readonly RunSummary[];
  readonly onDelete: (id: string, run: RunSummary) => void;
}

export function RunTable({ runs, best, onDelete }: RunTableProps): VNode {
  const [order, setOrder] = useState<Order>({ column: "Date", descending: true });
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const direction = order.descending ? "descending" : "ascending";
  const sortBy = (column: Column): void =>
    setOrder({ column, descending: column !== order.column || !order.descending });
  return (
    <section class="panel runs">
      <table class="number" aria-label="Past runs">
        <thead>
          <tr>
            {(Object.keys(COLUMNS) as Column[]).map((column) => (
              <th key={column} scope="col" aria-sort={column === order.column ? direction : undefined}>
                <button type="button" class="eyebrow" onClick={() => sortBy(column)}>
                  {column}
                </button>
              </th>
            ))}
            <th scope="col">
              <span class="visually-hidden">Replay</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {sortRuns(
            runs,
            order,
            keptGames.flatMap(({ difficulties = [] }) => difficulties),
          )
            .slice(0, shown)
            .map(([id, run]) => (
              <tr key={id}>
                <td class="muted">{formatDate(run.date)}</td>
                <td>
                  {run.title} <Tags run={run} />
                </td>
                <td>{run.stage}</td>
                <td>{run.difficulty}</td>
                <td class={run.outcome}>{OUTCOME_WORDS[run.outcome]}</td>
                <td>
                  {best.includes(run) && (
                    <span class="best" role="img" aria-label="Best score">
                      <Icon name="star" />
                    </span>
                  )}
                  {formatScore(run.score)}
                </td>
                <td>{formatTicks(run.ticks)}</td>
                <td>
                  <div class="button-row">
                    <a class="button small" href={`#/replay/${encodeURIComponent(id)}`}>
                      Watch
                    </a>
                    <button type="button" class="button small quiet" onClick={() => exportRun(id, run)}>
                      Export
                    </button>
                    <button
                      type="button"
                      class="button small quiet"
                      aria-label="Delete"
                      onClick={() => onDelete(id, run)}
                    >
                      ×
                    </button>
                  </div>
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      {runs.size > shown && (
        <button type="button" class="button quiet" onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
          Show more ({runs.size - shown})
        </button>
      )}
    </section>
  );
}
