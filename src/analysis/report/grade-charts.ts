/** The charts of a difficulty report, as SVG that keeps its proportions. */
import { SKILLS } from "../grade/skills.ts";
import { groupBy } from "../group-by.ts";
import { rate } from "../wording.ts";
import { roundUp } from "./chart.ts";
import { byRank, type GradeIllustrations, type GradeRun } from "./grade-record.ts";
import { html, type Markup } from "./markup.ts";
import { subjectOf } from "./run-record.ts";

const SKILL_COLORS = ["#ffc65c", "#5fe3f2", "#ff8fd0"];
const LEFT = 40;
const TOP = 10;
const LONGEST_LABEL = 24;

interface Frame {
  readonly width: number;
  readonly plotHeight: number;
  readonly top: number;
}

const tenth = (value: number): string => value.toFixed(1);
/** A square-root scale leaves room for the easy end. */
const yOf = ({ plotHeight, top }: Frame, value: number): number =>
  TOP + plotHeight * (1 - Math.sqrt(Math.min(1, value / top)));
const topOf = (runs: readonly GradeRun[]): number =>
  roundUp(runs.reduce((most, run) => Math.max(most, run.interval[1]), 1));

function grid(frame: Frame, shares: readonly number[]): Markup[] {
  return shares.map((share) => {
    const y = tenth(yOf(frame, share * frame.top));
    return html`<path class="grid" d="M${LEFT} ${y}H${frame.width}"/>
      <text x="${LEFT - 6}" y="${y}" class="value">${Number((share * frame.top).toPrecision(3))}</text>`;
  });
}

/** A line through the runs, with each one's interval as a whisker. Bosses are solid dots, and waves hollow ones. */
function series(frame: Frame, runs: readonly GradeRun[], xOf: (run: GradeRun) => number, color: string): Markup {
  const at = (run: GradeRun, value: number): string => `${tenth(xOf(run))},${tenth(yOf(frame, value))}`;
  const marks = runs.map(
    (run) => html`<path class="whisker" d="M${at(run, run.interval[0])}L${at(run, run.interval[1])}"/>
      <circle class="${run.kind}" r="3.5" cx="${tenth(xOf(run))}" cy="${tenth(yOf(frame, run.hitsPerMinute))}">
      <title>${run.title}, rank ${run.rank}, ${run.skill}: ${rate(run.hitsPerMinute)} hits a minute</title></circle>`,
  );
  return html`<g style="--ink:${color}"><polyline points="${runs.map((run) => at(run, run.hitsPerMinute)).join(" ")}"/>${marks}</g>`;
}

const legend = (entries: readonly (readonly [name: string, color: string])[]): Markup[] =>
  entries.map(([name, color]) => html`<span class="key" style="--ink:${color}">${name}</span>`);

/** One pattern's runs: a line for each skill. */
export function rankChart(runs: readonly GradeRun[]): Markup {
  const frame = { width: 520, plotHeight: 110, top: topOf(runs) };
  const xAt = (rank: number): number => LEFT + 14 + rank * (frame.width - LEFT - 34);
  const lines = byRank(runs).map((ranks) => ({ ranks, color: SKILL_COLORS[SKILLS.indexOf(ranks[0].skill)] }));
  const ranks = [...new Set([0, 1, ...runs.map(({ rank }) => rank)])];
  return html`<figure class="plot"><figcaption>Hits a minute, by rank ${legend(lines.map(({ ranks, color }) => [ranks[0].skill, color]))}</figcaption>
    <svg viewBox="0 0 ${frame.width} ${frame.plotHeight + 32}" role="img" aria-label="Hits a minute, by rank">
      ${grid(frame, [0, 0.25, 1])}
      ${ranks.map((rank) => html`<text x="${tenth(xAt(rank))}" y="${frame.plotHeight + 27}" text-anchor="middle">${rank}</text>`)}
      ${lines.map(({ ranks, color }) => series(frame, ranks, (run) => xAt(run.rank), color))}
    </svg></figure>`;
}

/** The waves and phases of one level or campaign at one skill, in the order of play: a line for each rank. */
export function curveChart(runs: readonly GradeRun[]): Markup {
  const parts = groupBy(runs, subjectOf).map(([first]) => first);
  const frame = { width: Math.max(1100, LEFT + 18 * parts.length), plotHeight: 260, top: topOf(runs) };
  const pitch = (frame.width - LEFT) / parts.length;
  const xOf = (run: GradeRun): number => LEFT + pitch * (parts.findIndex(({ part }) => part === run.part) + 0.5);
  const colorOf = (rank: number): string => `hsl(${Math.round(150 + 200 * rank)} 85% 68%)`;
  const ranks = groupBy(runs, ({ rank }) => String(rank)).sort((a, b) => a[0].rank - b[0].rank);
  const labels = parts.map((part, index) => {
    const name = part.title.replace(`${part.level}: `, "");
    const short = name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name;
    const left = tenth(LEFT + pitch * index);
    const startsLevel = parts[index - 1]?.level !== part.level;
    return html`${startsLevel && html`<path class="grid" d="M${left} ${TOP}v${frame.plotHeight}"/><text class="level" x="${left}" dx="8" y="${TOP + 18}">${part.level}</text>`}
      <text class="part ${part.kind}" transform="translate(${tenth(xOf(part))} ${frame.plotHeight + 24}) rotate(-55)">${short}</text>`;
  });
  return html`<figure class="plot curve"><figcaption>Hits a minute for the ${runs[0].skill} player. Solid dots are bosses.
      ${legend(ranks.map(([{ rank }]) => [`rank ${rank}`, colorOf(rank)]))}</figcaption>
    <svg viewBox="0 0 ${frame.width} ${frame.plotHeight + 140}" role="img" aria-label="The difficulty curve">
      ${grid(frame, [0, 0.05, 0.25, 0.5, 1])}${labels}
      ${ranks.map((line) => series(frame, line, xOf, colorOf(line[0].rank)))}
    </svg></figure>`;
}

export function hitMap({ field, places }: GradeIllustrations): Markup {
  const radius = tenth(Math.max(field.width, field.height) / 90);
  const dots = places.map(
    ({ x, y, unfair }) =>
      html`<circle class="${unfair && "unfair"}" cx="${Math.round(x)}" cy="${Math.round(y)}" r="${radius}"/>`,
  );
  return html`<svg class="map" viewBox="0 0 ${field.width} ${field.height}" role="img" aria-label="Where the hits fall">${dots}</svg>`;
}
