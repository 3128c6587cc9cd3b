/** One run of `grade`, as it is printed, and what the report shows beyond that. */
import { arena } from "../../arena/arena.ts";
import type { Scenario } from "../../engine/game.ts";
import { createSimulation } from "../../engine/simulation.ts";
import { flyGradedFlight } from "../grade/grade.ts";
import { TICKS_A_MINUTE } from "../grade/rate.ts";
import type { GradeResult, GradeSettings, Hit } from "../grade/types.ts";
import { groupBy } from "../group-by.ts";
import { QUIET } from "../quiet.ts";
import type { RunName } from "../types.ts";
import { pictureOf } from "./pictures.ts";
import { sourceLine, subjectOf } from "./run-record.ts";

export const CAVEAT =
  "These are a model's hits. Nobody has calibrated it against people, so trust the order of the figures, not their size.";

export interface GradeRun extends RunName, Omit<GradeResult, "hits" | "typicalFlight"> {}

export interface GradeIllustrations {
  readonly field: { readonly width: number; readonly height: number };
  /** A PNG, as a data URL, of the typical flight just before a hit, or else halfway. */
  readonly moment: string;
  readonly momentTick: number;
  /** Hits a minute in each equal stretch of the run. */
  readonly overTime: readonly number[];
  readonly places: readonly Pick<Hit, "x" | "y" | "unfair">[];
  /** The text of the first of the run's `lines`. */
  readonly texts: readonly string[];
}

export interface GradeRecord {
  readonly run: GradeRun;
  readonly illustrations?: GradeIllustrations;
}

const MOST_STRETCHES = 40;
const SHORTEST_STRETCH_TICKS = 30;
const MOST_PLACES = 400;
const LINES_SHOWN = 6;

function overTime({ hits, ticks, flights }: GradeResult): number[] {
  const length = Math.max(1, Math.min(MOST_STRETCHES, Math.floor(ticks / SHORTEST_STRETCH_TICKS)));
  const rates = Array<number>(length).fill(0);
  for (const { tick } of hits)
    rates[Math.floor(((tick - 1) * length) / ticks)] += (TICKS_A_MINUTE * length) / ticks / flights;
  return rates;
}

function illustrate(result: GradeResult, scenario: Scenario, settings: GradeSettings): GradeIllustrations {
  const { inputs, hits } = flyGradedFlight(scenario, settings, result.typicalFlight);
  const momentTick = hits.length > 0 ? hits[hits.length >> 1].tick - 1 : inputs.length >> 1;
  const simulation = createSimulation(settings.game ?? arena, scenario, { ...QUIET, frames: 1 });
  for (const input of inputs.slice(0, momentTick)) simulation.step(input);
  const { width, height } = simulation.world.field;
  const every = Math.ceil(result.hits.length / MOST_PLACES);
  return {
    field: { width, height },
    moment: pictureOf(simulation),
    momentTick,
    overTime: overTime(result),
    places: result.hits.filter((_, index) => index % every === 0).map(({ x, y, unfair }) => ({ x, y, unfair })),
    texts: result.lines.slice(0, LINES_SHOWN).map((line) => sourceLine(scenario, line)),
  };
}

/** With `flown`, the record is illustrated. */
export function recordGrade(
  name: RunName,
  result: GradeResult,
  flown?: { readonly scenario: Scenario; readonly settings: GradeSettings },
): GradeRecord {
  const { hits, typicalFlight, ...figures } = result;
  return { run: { ...name, ...figures }, illustrations: flown && illustrate(result, flown.scenario, flown.settings) };
}

/** The runs of each pattern, wave or phase at one skill, from the lowest rank up. */
export const byRank = (runs: readonly GradeRun[]): GradeRun[][] =>
  groupBy(runs, (run) => `${run.skill}:${subjectOf(run)}`).map((ranks) => ranks.sort((a, b) => a.rank - b.rank));
