/** The runs of `stress` as one page. */
import { groupBy } from "../group-by.ts";
import { counted, milliseconds } from "../wording.ts";
import { card } from "./card.ts";
import { html, type Markup } from "./markup.ts";
import { badge, nameCell, renderPage, type Tile } from "./page.ts";
import { failsRun, type RunRecord, type StressRun, subjectOf } from "./run-record.ts";

const whole = (value: number): string => value.toLocaleString("en");

const NUMBER_COLUMNS: readonly [title: string, valueOf: (run: StressRun) => number, show: (value: number) => string][] =
  [
    ["Rank", (run) => run.rank, String],
    ["Seed", (run) => run.seed, String],
    ["Peak bullets", (run) => run.peakBullets, whole],
    ["Fired", (run) => run.fired, whole],
    ["Dropped", (run) => run.dropped, whole],
    ["Max steps", (run) => run.peakSteps, whole],
    ["Mean ms", (run) => run.tickMs.mean, milliseconds],
    ["p99 ms", (run) => run.tickMs.p99, milliseconds],
    ["Max ms", (run) => run.tickMs.max, milliseconds],
  ];

const gravityOf = ({ findings }: StressRun): number => (findings.some(failsRun) ? 2 : Math.min(1, findings.length));

function row(run: StressRun, id: string): Markup {
  const kinds = [...new Set(run.findings.map(({ kind }) => kind))];
  return html`<tr>${nameCell(run, id)}
    ${NUMBER_COLUMNS.map(([, value, show]) => html`<td class="number" data-value="${value(run)}">${show(value(run))}</td>`)}
    <td data-value="${gravityOf(run)}">${kinds.length > 0 ? kinds.map(badge) : badge("ok")}</td></tr>`;
}

function summary(runs: readonly StressRun[]): Tile[] {
  const failed = runs.filter(({ findings }) => findings.some(failsRun)).length;
  const warned = runs.filter(({ findings }) => findings.length > 0).length - failed;
  const most = (value: (run: StressRun) => number): number => runs.reduce((high, run) => Math.max(high, value(run)), 0);
  return [
    ["Clean runs", whole(runs.length - failed - warned), "ok"],
    ["Failed", whole(failed), failed > 0 ? "error" : ""],
    ["With other findings", whole(warned), warned > 0 ? "leak" : ""],
    ["Most bullets", whole(most((run) => run.peakBullets)), ""],
    ["Slowest tick", `${milliseconds(most((run) => run.tickMs.max))} ms`, ""],
  ];
}

/** `conditions` says how the runs were made, such as their length and the machine. */
export function renderReport(records: readonly RunRecord[], conditions: string): string {
  const worst = (group: readonly RunRecord[]): number =>
    group.reduce((most, { run }) => Math.max(most, gravityOf(run)), 0);
  const patterns = groupBy(records, ({ run }) => subjectOf(run))
    .sort((a, b) => worst(b) - worst(a))
    .map((group, index) => ({ id: `pattern-${index + 1}`, group }));
  return renderPage({
    title: "Stress report",
    subtitle: `${counted(patterns.length, "pattern")} · ${counted(records.length, "run")} · ${conditions}`,
    tiles: summary(records.map(({ run }) => run)),
    columns: [["Pattern"], ...NUMBER_COLUMNS.map(([title]) => [title, "number"] as const), ["Findings"]],
    rows: patterns.flatMap(({ id, group }) => group.map(({ run }) => row(run, id))),
    cards: patterns.map(({ id, group }) => card(id, group)),
  });
}
