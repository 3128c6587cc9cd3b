/** The campaign's difficulty as an SVG chart: a line for each difficulty through the boss phases, and dots for waves. */
import { DIFFICULTIES } from "../../src/games/abyss/rules/protocol.ts";

export interface CurvePoint {
  readonly title: string;
  readonly level: string;
  readonly isPhase: boolean;
  /** For each difficulty. */
  readonly hitsPerMinute: readonly number[];
}

const SIZE = { width: 960, height: 520 };
const PLOT = { left: 56, right: 880, top: 64, bottom: 380 };
const COLORS = ["#6cf0a8", "#5ee9f5", "#ffd772", "#ff7ac8"];
const GRID = [0, 1, 3, 8, 20];
const [TEXT, MUTED, LINE] = ["#e4f4ff", "#93b1c9", "#23435f"];

const label = (x: number, y: number, words: string | number, fill: string, more = ""): string =>
  `<text transform="translate(${x} ${y})" fill="${fill}" ${more}>${words}</text>`;

export function curveChart(points: readonly CurvePoint[]): string {
  const most = Math.max(...GRID, ...points.flatMap(({ hitsPerMinute }) => hitsPerMinute));
  const step = (PLOT.right - PLOT.left) / points.length;
  const xOf = (point: CurvePoint): number => Math.round(PLOT.left + step * (points.indexOf(point) + 0.5));
  // On a scale of square roots, Easy's differences show beside Lunatic's.
  const yOf = (rate: number): number => Math.round(PLOT.bottom - (PLOT.bottom - PLOT.top) * Math.sqrt(rate / most));
  const phases = points.filter(({ isPhase }) => isPhase);

  const grid = GRID.map(
    (rate) =>
      `<path d="M${PLOT.left} ${yOf(rate)}H${PLOT.right}" stroke="${LINE}"/>${label(PLOT.left - 8, yOf(rate) + 4, rate, MUTED, 'text-anchor="end"')}`,
  );
  const levels = points
    .filter((point, i) => point.level !== points[i - 1]?.level)
    .map((first) => {
      const x = Math.round(xOf(first) - step / 2);
      return `<path d="M${x} ${PLOT.top - 22}V${PLOT.bottom}" stroke="${LINE}"/>${label(x + 8, PLOT.top - 8, first.level, TEXT, 'font-size="14"')}`;
    });
  const titles = points.map(
    (point) =>
      `<text transform="translate(${xOf(point) + 4} ${PLOT.bottom + 12}) rotate(-60)" text-anchor="end" fill="${point.isPhase ? TEXT : MUTED}">${point.title}</text>`,
  );
  const curves = DIFFICULTIES.map(({ name }, i) => {
    const line = phases.map((phase) => `${xOf(phase)},${yOf(phase.hitsPerMinute[i])}`).join(" ");
    const dots = points.map(
      (point) =>
        `<circle cx="${xOf(point)}" cy="${yOf(point.hitsPerMinute[i])}" ${point.isPhase ? 'r="4"' : 'r="2.5" opacity="0.6"'}/>`,
    );
    const key = label(
      PLOT.right + 4,
      yOf(phases[phases.length - 1].hitsPerMinute[i]) + 4,
      name,
      COLORS[i],
      'font-size="14"',
    );
    return `<polyline points="${line}" fill="none" stroke="${COLORS[i]}" stroke-width="2"/><g fill="${COLORS[i]}">${dots.join("")}</g>${key}`;
  });
  const heading = "A simulated player's hits a minute: boss phases on the lines, waves as small dots";
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIZE.width} ${SIZE.height}" font-family="sans-serif" font-size="12">
<title>${heading}</title><rect width="100%" height="100%" rx="8" fill="#061427"/>
${[label(PLOT.left, 26, heading, MUTED, 'font-size="14"'), ...grid, ...levels, ...titles, ...curves].join("\n")}
</svg>
`;
}
