import type { Scenario } from "../../engine/game.ts";
import type { Finding, LineCost, RunName, RunSettings, StressResult } from "../types.ts";
import { type Pictures, takePictures } from "./pictures.ts";

/** One run of a sweep, as `stress --json` prints it. */
export interface StressRun extends RunName, Omit<StressResult, "timeline"> {}

/** What the report shows beyond the figures. */
export interface Illustrations {
  readonly pictures: Pictures;
  /** The highest value in each stretch of the run, so that no spike is lost. */
  readonly timeline: StressResult["timeline"];
  readonly hotLines: readonly (LineCost & { readonly text: string })[];
}

export interface RunRecord {
  readonly run: StressRun;
  readonly illustrations?: Illustrations;
}

const CHART_POINTS = 150;
const HOT_LINES = 6;
const LONGEST_LINE = 160;

export const failsRun = ({ kind }: Finding): boolean => kind === "error" || kind === "budget";

/** The same for all runs of one pattern, wave or phase. */
export const subjectOf = ({ file, part }: RunName): string => `${part}:${file}`;

export function sourceLine({ files }: Scenario, { file, line }: { file: string; line: number }): string {
  const text = files?.[file]?.split(/\r\n|[\n\r]/, line)[line - 1] ?? "";
  return text.trim().slice(0, LONGEST_LINE);
}

function thinned(values: readonly number[]): number[] {
  const length = Math.min(CHART_POINTS, values.length);
  const edge = (index: number): number => Math.floor((index * values.length) / length);
  return Array.from({ length }, (_, index) =>
    values.slice(edge(index), edge(index + 1)).reduce((a, b) => Math.max(a, b)),
  );
}

/** Undefined for a run that failed before its first tick ended. */
export function illustrate(
  scenario: Scenario,
  result: StressResult,
  game: RunSettings["game"],
): Illustrations | undefined {
  if (result.ticks === 0) return undefined;
  const { bullets, tickMs } = result.timeline;
  const hotLines = result.lines.slice(0, HOT_LINES).map((cost) => ({ ...cost, text: sourceLine(scenario, cost) }));
  const timeline = { bullets: thinned(bullets), tickMs: thinned(tickMs) };
  return { pictures: takePictures(scenario, bullets, game), timeline, hotLines };
}
