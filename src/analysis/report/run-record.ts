import type { Scenario } from "../../engine/game.ts";
import type { Finding, LineCost, RunSettings, StressResult } from "../types.ts";
import { type Pictures, takePictures } from "./pictures.ts";

/** One run of a sweep, as `stress --json` prints it. */
export interface StressRun extends Omit<StressResult, "timeline"> {
  readonly file: string;
  readonly rank: number;
  readonly seed: number;
}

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
  const hotLines = result.lines.slice(0, HOT_LINES).map((cost) => {
    const text = scenario.files?.[cost.file]?.split(/\r\n|[\n\r]/, cost.line)[cost.line - 1] ?? "";
    return { ...cost, text: text.trim().slice(0, LONGEST_LINE) };
  });
  const timeline = { bullets: thinned(bullets), tickMs: thinned(tickMs) };
  return { pictures: takePictures(scenario, bullets, game), timeline, hotLines };
}
