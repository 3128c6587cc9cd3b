/** One pattern's part of the report. It pictures the pattern's heaviest run, and charts the others behind it. */
import type { Finding } from "../types.ts";
import { counted, milliseconds } from "../wording.ts";
import { chart } from "./chart.ts";
import { html, type Markup } from "./markup.ts";
import { badge, placeIn, runTitle } from "./page.ts";
import type { Illustrations, RunRecord, StressRun } from "./run-record.ts";

const MOST_OTHER_RUNS = 8;

/** Runs of one file mostly share their findings, so each kind is told once for a line, by the first run that has it. */
function findingList(runs: readonly StressRun[]): Markup | false {
  const told = new Map<string, { run: StressRun; finding: Finding; count: number }>();
  for (const run of runs) {
    for (const finding of run.findings) {
      const key = `${finding.kind} ${finding.line} ${finding.file} ${finding.message.replace(/[\d,.]+/g, "")}`;
      const first = told.get(key) ?? { run, finding, count: 0 };
      told.set(key, { ...first, count: first.count + 1 });
    }
  }
  const items = [...told.values()].map(({ run, finding, count }) => {
    const where = `rank ${run.rank}, seed ${run.seed}${count > 1 ? `, and ${counted(count - 1, "more run")}` : ""}`;
    return html`<li>${badge(finding.kind)}<p><b>${placeIn(run, finding)}:</b> ${finding.message}
      ${runs.length > 1 && html`<span class="muted">(${where})</span>`}</p></li>`;
  });
  return items.length > 0 && html`<ul class="findings">${items}</ul>`;
}

function hotLineTable(run: StressRun, { hotLines }: Illustrations): Markup | false {
  const most = Math.max(...hotLines.map(({ fired, steps }) => fired + steps));
  const rows = hotLines.map(
    (cost) => html`<tr><td class="muted">${placeIn(run, cost)}</td>
      <td class="source" style="--heat:${Math.round((100 * (cost.fired + cost.steps)) / most)}%"><code>${cost.text}</code></td>
      <td class="number">${cost.fired.toLocaleString("en")}</td><td class="number">${cost.steps.toLocaleString("en")}</td></tr>`,
  );
  const head = html`<tr><th colspan="2">Hot lines</th><th class="number">Fired</th><th class="number">Steps</th></tr>`;
  return rows.length > 0 && html`<table class="lines"><thead>${head}</thead><tbody>${rows}</tbody></table>`;
}

function illustrated(run: StressRun, shown: Illustrations, others: readonly RunRecord[]): Markup {
  const { moment, momentTick, danger, dangerScale } = shown.pictures;
  const plot = (title: string, kind: "bullets" | "time", key: keyof Illustrations["timeline"]): Markup => {
    const behind = others.flatMap((other) =>
      other.illustrations ? [{ values: other.illustrations.timeline[key], ticks: other.run.ticks }] : [],
    );
    return chart(title, kind, { values: shown.timeline[key], ticks: run.ticks }, behind);
  };
  const percent = (100 * dangerScale).toLocaleString("en", { maximumSignificantDigits: 2 });
  return html`<div class="views">
      <figure><img src="${moment}" alt="The bullets at tick ${momentTick}"><figcaption>Tick ${momentTick}</figcaption></figure>
      <figure><img src="${danger}" alt="Danger heat map">
        <figcaption>Danger <span class="ramp"></span> ${percent}% of ticks</figcaption></figure>
      <div class="charts">${plot("Live bullets", "bullets", "bullets")}${plot("Tick time, ms", "time", "tickMs")}</div>
    </div>
    ${hotLineTable(run, shown)}`;
}

export function card(id: string, records: readonly RunRecord[]): Markup {
  const [{ run, illustrations }, ...others] = records.toSorted((a, b) => b.run.bulletTicks - a.run.bulletTicks);
  const which = `rank ${run.rank}, seed ${run.seed}${others.length > 0 ? `, the heaviest of ${records.length} runs` : ""}`;
  const figures = `peak ${counted(run.peakBullets, "bullet")} · ${milliseconds(run.tickMs.mean)} ms a tick`;
  return html`<article id="${id}">
    <header><h3>${runTitle(run)}</h3>${illustrations && html`<p class="muted">${which} · ${figures}</p>`}</header>
    ${findingList(records.map((record) => record.run))}
    ${illustrations && illustrated(run, illustrations, others.slice(0, MOST_OTHER_RUNS))}
  </article>`;
}
