/** What a sweep has to say about places in files: for a terminal, and as annotations under GitHub Actions. */
import { relative, resolve } from "node:path";
import { groupBy } from "../../analysis/group-by.ts";
import type { RunName } from "../../analysis/types.ts";
import { counted } from "../../analysis/wording.ts";
import { portable } from "../files.ts";
import type { Failure } from "./job.ts";

export interface Notice {
  readonly kind: string;
  readonly file: string;
  readonly line: number;
  readonly column?: number;
  readonly message: string;
  /** Whether it makes the command exit with 1. */
  readonly fails: boolean;
  /** The run to repeat to see it again, unless every run would. */
  readonly run?: RunName;
}

export const faultNotice = ({ name, fault }: Failure): Notice => ({
  ...fault,
  fails: true,
  run: fault.tick === undefined ? undefined : name,
});

/** A pattern is named by its path, and a wave or phase by its title too. */
export const labelOf = ({ file, title, kind }: RunName): string => (kind ? `${title} (${file})` : file);

/** Runs mostly repeat each other's notices, with other figures. Each is told once, by the first run that has it. */
function merged(notices: readonly Notice[]): Notice[] {
  const keyOf = ({ kind, file, line, message, run }: Notice): string =>
    [kind, file, line, kind === "budget" && run?.title, message.replace(/\d[\d,.]*|s\b/g, "")].join("\n");
  return groupBy(notices, keyOf).map(([first, ...others]) => {
    const { run, file, message } = first;
    if (!run) return first;
    const where = run.kind ? `${run.title}, ` : run.file === file ? "" : `${run.file}, `;
    const more = others.length > 0 ? `, and ${counted(others.length, "more run")}` : "";
    return { ...first, message: `${message} (${where}rank ${run.rank}, seed ${run.seed}${more})` };
  });
}

const escaped = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);

function annotationOf({ kind, file, line, column = 1, message, fails }: Notice): string {
  const path = portable(relative(process.env.GITHUB_WORKSPACE ?? ".", resolve(file)));
  const place = `file=${escaped(path, /[%\r\n:,]/g)},line=${line},col=${column},title=Hailstorm ${kind}`;
  return `::${fails ? "error" : "warning"} ${place}::${escaped(message, /[%\r\n]/g)}`;
}

/** Those that fail go to stderr, and set the exit code. With `json`, stdout holds the JSON alone. */
export function tellNotices(notices: readonly Notice[], json = false): void {
  const told = merged(notices).sort((a, b) => Number(a.fails) - Number(b.fails));
  for (const { kind, file, line, column = 1, message, fails } of told) {
    const text = `${file}:${line}:${column}: ${kind === "error" ? "" : `${kind}: `}${message}`;
    if (fails) console.error(text);
    else if (!json) console.log(text);
  }
  if (told.some(({ fails }) => fails)) process.exitCode = 1;
  if (process.env.GITHUB_ACTIONS !== "true") return;
  for (const notice of told) console[json ? "error" : "log"](annotationOf(notice));
}
