/** Lines and columns count from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** A `--game` module brings the library's copy of these classes into the command line, so `instanceof` goes by name. */
const isNamed = (name: string) => (value: unknown) => value instanceof Error && value.name === name;

/** A fault in something a user wrote. Its message is `file:line:column: what is wrong. What to do.` */
export class SourceError extends Error {
  override readonly name = "SourceError";

  /** More mistakes that were found at the same time. */
  readonly others: readonly SourceError[] = [];

  static override [Symbol.hasInstance] = isNamed("SourceError");

  constructor(
    readonly place: Place,
    readonly problem: string,
    /** Set when it happened in a running script. */
    readonly tick?: number,
  ) {
    super(`${place.file}:${place.line}:${place.column}: ${tick === undefined ? "" : `at tick ${tick}, `}${problem}`);
  }

  /** The message, then the line of `source` that it names, with a caret under the column. */
  explain(source: string | undefined): string {
    const text = source?.split(/\r\n|[\n\r]/, this.place.line)[this.place.line - 1];
    if (!text?.trim()) return this.message;
    const from = Math.max(0, this.place.column - 80);
    const shown = text.slice(from, from + 160).replace(/\p{Cc}/gu, " ");
    const gutter = String(this.place.line);
    const caret = `${" ".repeat(this.place.column - 1 - from)}^`;
    return `${this.message}\n  ${gutter} | ${shown}\n  ${" ".repeat(gutter.length)} | ${caret}`;
  }
}

/** The engine refused a value or ran into a limit. A running script turns this into a `SourceError` at its line. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  static override [Symbol.hasInstance] = isNamed("Refusal");
}

/** Returns a function from an offset in `text` to its place. */
export function locator(file: string, text: string): (offset: number) => Place {
  const lineStarts = [0];
  for (const lineEnd of text.matchAll(/\r\n|[\n\r]/g)) lineStarts.push(lineEnd.index + lineEnd[0].length);
  return (offset) => {
    let low = 0;
    for (let high = lineStarts.length; high - low > 1; ) {
      const middle = (low + high) >> 1;
      if (lineStarts[middle] <= offset) low = middle;
      else high = middle;
    }
    return { file, line: low + 1, column: offset - lineStarts[low] + 1 };
  };
}

/** Edits between two words, where swapping neighbours counts as one. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(row[j - 1] + 1, rows[i - 1][j] + 1, rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

/** The known name that `name` is most likely a misspelling of. */
export function closest(name: string, known: readonly string[]): string | undefined {
  if (name.length > 64) return undefined;
  let best: string | undefined;
  let fewest = Math.max(1, Math.floor(name.length / 3)) + 1;
  for (const candidate of known) {
    if (Math.abs(candidate.length - name.length) >= fewest) continue;
    const distance = editDistance(name.toLowerCase(), candidate.toLowerCase());
    if (distance < fewest) [best, fewest] = [candidate, distance];
  }
  return best;
}

/** `Did you mean "speed"?`, or else the choices. */
export function suggest(name: string, known: readonly string[]): string {
  const guess = closest(name, known);
  if (guess !== undefined) return `Did you mean "${guess}"?`;
  return `Use one of: ${known.slice(0, 40).join(", ")}${known.length > 40 ? ", …" : "."}`;
}
