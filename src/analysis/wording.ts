import { type Place, SourceError } from "../engine/errors.ts";
import type { LineCount } from "../engine/simulation-types.ts";
import type { Finding } from "./types.ts";

/** "1 bullet", "12,000 bullets". */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Three decimals while they matter, and fewer as the time grows. */
export const milliseconds = (ms: number): string => ms.toFixed(ms < 1 ? 3 : ms < 10 ? 2 : 1);

/** Takes apart one of a simulation's `warnings`. */
export function warningFinding(warning: string, file: string): Finding & Place {
  const [, name = file, line = 1, column = 1, message = warning] = /^(.*?):(\d+):(\d+): (.*)$/s.exec(warning) ?? [];
  return {
    kind: "warning",
    file: name,
    line: Number(line),
    column: Number(column),
    message: message.replace(/^warning: /, ""),
  };
}

/** Two decimals below 1, one below 100, and none above. */
export const rate = (hitsPerMinute: number): string =>
  hitsPerMinute.toFixed(hitsPerMinute < 1 ? 2 : hitsPerMinute < 100 ? 1 : 0);

/** Whole, though the interpreter shares its steps among lines in fractions. */
export const totalOf = (lines: readonly LineCount[]): number =>
  Math.round(lines.reduce((sum, { count }) => sum + count, 0));

export const startOf = (file: string): Place => ({ file, line: 1, column: 1 });

/** `file` is blamed for an error that names no place. */
export function errorFinding(error: unknown, file: string): Finding & Place {
  if (!(error instanceof SourceError)) {
    return { kind: "error", ...startOf(file), message: error instanceof Error ? error.message : String(error) };
  }
  const { place, problem, tick } = error;
  return { kind: "error", ...place, tick, message: tick === undefined ? problem : `at tick ${tick}, ${problem}` };
}
