/** One run of a sweep, on whichever thread takes it. */
import { analyseDodge } from "../../analysis/dodge/dodge.ts";
import { gradeRun } from "../../analysis/grade/grade.ts";
import type { GradeSettings } from "../../analysis/grade/types.ts";
import { type GradeRecord, recordGrade } from "../../analysis/report/grade-record.ts";
import { illustrate, type RunRecord } from "../../analysis/report/run-record.ts";
import { stressRun } from "../../analysis/stress/stress.ts";
import type { DodgeResult, Finding, RunName, StressSettings } from "../../analysis/types.ts";
import { errorFinding } from "../../analysis/wording.ts";
import type { Place } from "../../engine/errors.ts";
import { loadSubject, nameOf, type Subject, type Target } from "./subject.ts";

type OnProgress = (fraction: number) => void;

interface Orders {
  readonly stress: Omit<StressSettings, "game" | "ticks"> & { readonly illustrated: boolean };
  readonly dodge: { readonly keepsInputs: boolean };
  readonly grade: Pick<GradeSettings, "skill" | "flights"> & { readonly illustrated: boolean };
}

interface Results {
  readonly stress: RunRecord;
  readonly dodge: RunName & Omit<DodgeResult, "path"> & { readonly ticks: number };
  readonly grade: GradeRecord;
}

export type Analysis = keyof Orders;

export interface Job<A extends Analysis = Analysis> {
  readonly analysis: A;
  readonly target: Target;
  readonly orders: Orders[A];
}

export interface Failure {
  readonly name: RunName;
  readonly fault: Finding & Place;
}

/** Undefined for a library, which has nothing to run. */
export type Answer<A extends Analysis = Analysis> = { readonly result: Results[A] } | Failure | undefined;

const ANALYSES: { [A in Analysis]: (subject: Subject, orders: Orders[A], onProgress: OnProgress) => Results[A] } = {
  stress({ name, scenario, game, ticks }, orders, onProgress) {
    const result = stressRun(scenario, { ...orders, game, ticks, onProgress });
    const { timeline, ...figures } = result;
    const illustrations = orders.illustrated ? illustrate(scenario, result, game) : undefined;
    return { run: { ...name, ...figures }, illustrations };
  },

  dodge({ name, scenario, game, ticks, trials }, { keepsInputs }, onProgress) {
    const { path, inputs, ...result } = analyseDodge(scenario, { game, ticks, shield: trials?.shield, onProgress });
    return { ...name, ticks, ...result, inputs: keepsInputs || result.verdict === "unknown" ? inputs : [] };
  },

  grade({ name, scenario, game, ticks, leadInTicks, trials }, { skill, flights, illustrated }, onProgress) {
    const { buttons, prefer } = trials ?? {};
    const settings = { game, ticks, leadInTicks, skill, flights, buttons, prefer };
    return recordGrade(
      name,
      gradeRun(scenario, { ...settings, onProgress }),
      illustrated ? { scenario, settings } : undefined,
    );
  },
};

export function failureOf(name: RunName, error: unknown): Failure {
  return { name, fault: errorFinding(error, name.file) };
}

export async function runJob<A extends Analysis>(job: Job<A>, onProgress: OnProgress): Promise<Answer<A>> {
  let name = nameOf(job.target);
  try {
    const subject = await loadSubject(job.target);
    if (!subject) return undefined;
    name = subject.name;
    return { result: ANALYSES[job.analysis](subject, job.orders, onProgress) };
  } catch (error) {
    return failureOf(name, error);
  }
}
