import type { Place } from "../engine/errors.ts";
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
