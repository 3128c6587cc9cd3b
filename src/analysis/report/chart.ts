import { html, type Markup } from "./markup.ts";

export interface Series {
  readonly values: readonly number[];
  readonly ticks: number;
}

const [WIDTH, HEIGHT] = [600, 100];

/** The least of 1, 2, 4, 6 or 8 times a power of ten that is at least `value`, so that its half is round too. */
export function roundUp(value: number): number {
  if (value <= 0) return 2;
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 2, 4, 6, 8].find((factor) => factor * power >= value) ?? 10);
}

/** `main` is filled in, and the `others` are faint lines behind it. */
export function chart(title: string, kind: "bullets" | "time", main: Series, others: readonly Series[]): Markup {
  const all = [main, ...others];
  const ticks = Math.max(...all.map((series) => series.ticks));
  const top = roundUp(Math.max(...all.map(({ values }) => Math.max(...values))));
  const xOf = (series: Series, index: number): number =>
    Math.round(((index / Math.max(1, series.values.length - 1)) * WIDTH * series.ticks) / ticks);
  const points = (series: Series): string =>
    series.values.map((value, index) => `${xOf(series, index)},${(HEIGHT * (1 - value / top)).toFixed(1)}`).join(" ");
  const label = (value: number): string =>
    value.toLocaleString("en", { maximumSignificantDigits: 3, notation: "compact" });
  return html`<figure class="chart ${kind}">
    <figcaption>${title}</figcaption>
    <div class="scale"><span>${label(top)}</span><span>${label(top / 2)}</span><span>0</span></div>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="none" role="img" aria-label="${title} over ${ticks} ticks">
      <path class="grid" d="M0 0H${WIDTH}M0 ${HEIGHT / 2}H${WIDTH}M0 ${HEIGHT}H${WIDTH}"/>
      ${others.map((series) => html`<polyline class="other" points="${points(series)}"/>`)}
      <polygon points="0,${HEIGHT} ${points(main)} ${xOf(main, main.values.length - 1)},${HEIGHT}"/>
      <polyline points="${points(main)}"/>
    </svg>
    <div class="ticks"><span>0</span><span>${Math.round(ticks / 2)}</span><span>tick ${ticks}</span></div>
  </figure>`;
}
