/** The frame of a report: one page that needs no other file and no network. */
import { cssColor, HEAT_COLORS } from "../shades.ts";
import { html, Markup } from "./markup.ts";
import style from "./report.css?raw";
import script from "./sort-table.js?raw";

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

export type Tile = readonly [name: string, value: string, tone?: string];

export interface Page {
  readonly title: string;
  readonly subtitle: string;
  readonly tiles: readonly Tile[];
  /** Goes above the table. */
  readonly lead?: Markup | readonly Markup[];
  /** The table's headings. Its first column names a run, and links to the card. */
  readonly columns: readonly (readonly [title: string, kind?: "number"])[];
  readonly rows: readonly Markup[];
  readonly cards: readonly Markup[];
  readonly moreStyle?: string;
}

export const badge = (kind: string): Markup => html`<span class="badge ${kind}">${kind}</span>`;

/** A file's name stands out from its folder, and a wave's or phase's title from its file. */
export function runTitle({ file, title, kind }: { file: string; title: string; kind?: string }): Markup {
  const cut = file.lastIndexOf("/") + 1;
  if (kind) return html`<span class="folder">${file.slice(cut)} · </span>${title}`;
  return html`<span class="folder">${file.slice(0, cut)}</span>${file.slice(cut)}`;
}

export function nameCell(run: Parameters<typeof runTitle>[0], id: string): Markup {
  const text = run.kind ? `${run.file} ${run.title}` : run.file;
  return html`<td class="file" data-text="${text}"><a href="#${id}" title="${text}"><bdi>${runTitle(run)}</bdi></a></td>`;
}

export const placeIn = (run: { file: string }, { file = run.file, line }: { file?: string; line: number }): string =>
  file === run.file ? `line ${line}` : `${file.slice(file.lastIndexOf("/") + 1)}:${line}`;

export function renderPage({ title, subtitle, tiles, lead, columns, rows, cards, moreStyle = "" }: Page): string {
  const headings = columns.map(([name, kind]) => html`<th class="${kind}"><button type="button">${name}</button></th>`);
  return html`<!doctype html>
    <html lang="en" style="--heat-ramp:${HEAT_COLORS.map(cssColor).join()}">
    <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <title>Hailstorm ${title.toLowerCase()}</title>
      <style>${new Markup(style + moreStyle)}</style>
    </head>
    <body><main>
      <header>
        <p class="brand">Hailstorm</p>
        <h1>${title}</h1>
        <p class="muted">${subtitle}</p>
        <dl>${tiles.map(([name, value, tone]) => html`<div class="${tone}"><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
      </header>
      ${lead}
      <div class="section"><h2>Runs</h2><input type="search" placeholder="Filter by name or finding" aria-label="Filter runs"></div>
      <div class="scroller"><table id="runs"><thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table></div>
      <div class="section"><h2>Patterns</h2></div>
      ${cards}
    </main><script type="module">${new Markup(script)}</script></body>
    </html>
  `.text;
}
