/** The runs of `grade` as one page. */

import { groupBy } from "../group-by.ts";
import { counted, rate } from "../wording.ts";
import { chart } from "./chart.ts";
import { curveChart, hitMap, rankChart } from "./grade-charts.ts";
import { CAVEAT, type GradeIllustrations, type GradeRecord, type GradeRun } from "./grade-record.ts";
import style from "./grade-report.css?raw";
import { html, type Markup } from "./markup.ts";
import { badge, nameCell, placeIn, renderPage, runTitle } from "./page.ts";
import { subjectOf } from "./run-record.ts";

function row(run: GradeRun, id: string): Markup {
  const { rank, skill, flights, hitsPerMinute, interval, grade, unfair } = run;
  const cell = (value: number, text = String(value)): Markup =>
    html`<td class="number" data-value="${value}">${text}</td>`;
  return html`<tr>${nameCell(run, id)}${cell(rank)}<td data-text="${skill}">${skill}</td>${cell(flights)}
    ${cell(hitsPerMinute, rate(hitsPerMinute))}${cell(interval[1], interval.map(rate).join(" to "))}
    <td data-value="${hitsPerMinute}">${badge(grade)}${unfair.length > 0 && badge("unfair")}</td></tr>`;
}

function unfairList(runs: readonly GradeRun[]): Markup | false {
  const all = runs.flatMap((run) => run.unfair.map((hit) => ({ run, hit })));
  const items = groupBy(all, ({ hit }) => `${hit.line}:${hit.file}`).map(
    ([
      { run, hit },
    ]) => html`<li>${badge("unfair")}<p><b>${placeIn(run, hit)}:</b> its shots hit before they could be seen
      and dodged. <span class="muted">(tick ${hit.tick}, rank ${run.rank}, ${run.skill})</span></p></li>`,
  );
  return items.length > 0 && html`<ul class="findings">${items}</ul>`;
}

function lineTable(run: GradeRun, { texts }: GradeIllustrations): Markup | false {
  const rows = texts.map((text, index) => {
    const { hits } = run.lines[index];
    return html`<tr><td class="muted">${placeIn(run, run.lines[index])}</td>
      <td class="source" style="--heat:${Math.round((100 * hits) / run.lines[0].hits)}%"><code>${text}</code></td>
      <td class="number">${hits.toLocaleString("en")}</td></tr>`;
  });
  const head = html`<tr><th colspan="2">Lines that hit</th><th class="number">Hits in ${counted(run.flights, "flight")}</th></tr>`;
  return rows.length > 0 && html`<table class="lines"><thead>${head}</thead><tbody>${rows}</tbody></table>`;
}

/** It pictures the hardest run, and charts the others behind it. */
function card(id: string, records: readonly GradeRecord[]): Markup {
  const [{ run, illustrations: shown }, ...others] = records.toSorted(
    (a, b) => b.run.hitsPerMinute - a.run.hitsPerMinute,
  );
  const runs = records.map((record) => record.run);
  const behind = others.map((other) => ({ values: other.illustrations?.overTime ?? [], ticks: other.run.ticks }));
  const which = `rank ${run.rank}, ${run.skill}${others.length > 0 ? `, the hardest of ${records.length} runs` : ""}`;
  return html`<article id="${id}">
    <header><h3>${runTitle(run)} ${badge(run.grade)}</h3><p class="muted">${which} · ${rate(run.hitsPerMinute)} hits a minute</p></header>
    ${unfairList(runs)}
    ${
      shown &&
      html`<div class="views">
        <figure><img src="${shown.moment}" alt="A typical flight at tick ${shown.momentTick}"><figcaption>A typical flight, tick ${shown.momentTick}</figcaption></figure>
        <figure>${hitMap(shown)}<figcaption>Where the hits fall</figcaption></figure>
        <div class="charts">${chart("Hits a minute, over time", "time", { values: shown.overTime, ticks: run.ticks }, behind)}${rankChart(runs)}</div>
      </div>${lineTable(run, shown)}`
    }
  </article>`;
}

function curves(runs: readonly GradeRun[]): Markup[] {
  const parts = runs.filter(({ kind }) => kind !== undefined);
  return groupBy(parts, ({ file }) => file).map(
    (level) => html`<div class="section"><h2>The curve of ${runTitle({ ...level[0], kind: undefined })}</h2></div>
      ${groupBy(level, ({ skill }) => skill).map(curveChart)}`,
  );
}

export function renderGradeReport(records: readonly GradeRecord[]): string {
  const runs = records.map(({ run }) => run);
  const subjects = groupBy(records, ({ run }) => subjectOf(run)).map((group, index) => ({
    id: `pattern-${index + 1}`,
    group,
  }));
  const rates = runs.map(({ hitsPerMinute }) => hitsPerMinute).sort((a, b) => a - b);
  const unfair = new Set(runs.flatMap((run) => run.unfair.map(({ file, line }) => `${line}:${file}`))).size;
  const flights = runs.reduce((sum, run) => sum + run.flights, 0);
  return renderPage({
    title: "Difficulty report",
    subtitle: `${counted(runs.length, "run")} · ${counted(flights, "flight")} · ${CAVEAT}`,
    tiles: [
      ["Fewest hits a minute", rate(rates[0] ?? 0)],
      ["Median", rate(rates[rates.length >> 1] ?? 0)],
      ["Most", rate(rates.at(-1) ?? 0)],
      ["Unfair lines", String(unfair), unfair > 0 ? "unfair" : "ok"],
    ],
    lead: curves(runs),
    columns: [
      ["Pattern"],
      ["Rank", "number"],
      ["Skill"],
      ["Flights", "number"],
      ["Hits a minute", "number"],
      ["95% interval", "number"],
      ["Grade"],
    ],
    rows: subjects.flatMap(({ id, group }) => group.map(({ run }) => row(run, id))),
    cards: subjects.map(({ id, group }) => card(id, group)),
    moreStyle: style,
  });
}
