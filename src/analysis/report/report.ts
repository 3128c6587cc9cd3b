/** A sweep as one page that needs no other file and no network. */

import { cssColor, HEAT_COLORS } from "../shades.ts";
import { counted, milliseconds } from "../wording.ts";
import { badge, card, fileName } from "./card.ts";
import { html, Markup } from "./markup.ts";
import style from "./report.css?raw";
import { failsRun, type RunRecord, type StressRun } from "./run-record.ts";
import script from "./sort-table.js?raw";

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
const whole = (value: number): string => value.toLocaleString("en");

const NUMBER_COLUMNS: readonly [title: string, valueOf: (run: StressRun) => number, show: (value: number) => string][] =
  [
    ["Rank", (run) => run.rank, String],
    ["Seed", (run) => run.seed, String],
    ["Peak bullets", (run) => run.peakBullets, whole],
    ["Fired", (run) => run.fired, whole],
    ["Dropped", (run) => run.dropped, whole],
    ["Mean ms", (run) => run.tickMs.mean, milliseconds],
    ["p99 ms", (run) => run.tickMs.p99, milliseconds],
    ["Max ms", (run) => run.tickMs.max, milliseconds],
  ];

const gravityOf = ({ findings }: StressRun): number => (findings.some(failsRun) ? 2 : Math.min(1, findings.length));

function row(run: StressRun, id: string): Markup {
  const kinds = [...new Set(run.findings.map(({ kind }) => kind))];
  return html`<tr><td class="file" data-text="${run.file}"><a href="#${id}" title="${run.file}"><bdi>${fileName(run.file)}</bdi></a></td>
    ${NUMBER_COLUMNS.map(([, value, show]) => html`<td class="number" data-value="${value(run)}">${show(value(run))}</td>`)}
    <td data-value="${gravityOf(run)}">${kinds.length > 0 ? kinds.map(badge) : badge("ok")}</td></tr>`;
}

function summary(runs: readonly StressRun[]): Markup {
  const failed = runs.filter(({ findings }) => findings.some(failsRun)).length;
  const warned = runs.filter(({ findings }) => findings.length > 0).length - failed;
  const most = (value: (run: StressRun) => number): number => runs.reduce((high, run) => Math.max(high, value(run)), 0);
  const tiles = [
    ["Clean runs", whole(runs.length - failed - warned), "ok"],
    ["Failed", whole(failed), failed > 0 ? "error" : ""],
    ["With other findings", whole(warned), warned > 0 ? "leak" : ""],
    ["Most bullets", whole(most((run) => run.peakBullets)), ""],
    ["Slowest tick", `${milliseconds(most((run) => run.tickMs.max))} ms`, ""],
  ];
  return html`<dl>${tiles.map(([name, value, tone]) => html`<div class="${tone}"><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

/** `conditions` says how the runs were made, such as their length and the machine. */
export function renderReport(records: readonly RunRecord[], conditions: string): string {
  const byFile = new Map<string, RunRecord[]>();
  for (const record of records) byFile.set(record.run.file, [...(byFile.get(record.run.file) ?? []), record]);
  const worst = (group: readonly RunRecord[]): number =>
    group.reduce((most, { run }) => Math.max(most, gravityOf(run)), 0);
  const patterns = [...byFile.values()]
    .sort((a, b) => worst(b) - worst(a))
    .map((group, index) => ({ id: `pattern-${index + 1}`, group }));
  const heading = (title: string, kind = ""): Markup =>
    html`<th class="${kind}"><button type="button">${title}</button></th>`;
  const heatRamp = HEAT_COLORS.map(cssColor).join();
  return html`<!doctype html>
    <html lang="en" style="--heat-ramp:${heatRamp}">
    <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <title>Hailstorm stress report</title>
      <style>${new Markup(style)}</style>
    </head>
    <body><main>
      <header>
        <p class="brand">Hailstorm</p>
        <h1>Stress report</h1>
        <p class="muted">${counted(patterns.length, "pattern")} · ${counted(records.length, "run")} · ${conditions}</p>
        ${summary(records.map(({ run }) => run))}
      </header>
      <div class="section"><h2>Runs</h2><input type="search" placeholder="Filter by name or finding" aria-label="Filter runs"></div>
      <div class="scroller"><table id="runs">
        <thead><tr>${heading("Pattern")}${NUMBER_COLUMNS.map(([title]) => heading(title, "number"))}${heading("Findings")}</tr></thead>
        <tbody>${patterns.map(({ id, group }) => group.map(({ run }) => row(run, id)))}</tbody>
      </table></div>
      <div class="section"><h2>Patterns</h2></div>
      ${patterns.map(({ id, group }) => card(id, group))}
    </main><script type="module">${new Markup(script)}</script></body>
    </html>
  `.text;
}
