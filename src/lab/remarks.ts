/** All that the lab has to say about lines of the pattern. */
import { computed } from "@preact/signals";
import type { Finding } from "../analysis/types.ts";
import { counted, rate, warningFinding } from "../analysis/wording.ts";
import type { Place } from "../engine/errors.ts";
import type { Fault } from "../runtime/protocol.ts";
import type { Analyses } from "./analyses/analyses.ts";
import type { Project } from "./project/project.ts";
import type { Runner } from "./run/runner.ts";

/** `project` is the version that it was found in. */
export interface Problem {
  readonly severity: "error" | "warning";
  readonly message: string;
  readonly place?: Place;
  readonly project: Project;
}

/** Why a script of the running version is slower than it could be. */
export interface SpeedNote {
  readonly title: string;
  readonly message: string;
  readonly place: Place;
  /** The code that is the reason, where that is elsewhere. */
  readonly cause?: Place;
}

/** What the grade says of a line of the running version. */
export interface GradeNote {
  readonly kind: "unfair" | "graded";
  readonly text: string;
  readonly place: Place;
}

const MOST_PROBLEMS = 50;
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function errorOf({ tick, problem, message, place }: Fault, project: Project): Problem {
  const when = tick === undefined ? "" : `at tick ${tick}, `;
  return { severity: "error", message: capitalised(when + (problem ?? message)), place, project };
}

function problemOf({ kind, message, file, line, column = 1 }: Finding, project: Project): Problem {
  const severity = kind === "error" ? "error" : "warning";
  return { severity, message: capitalised(message), place: { file: file ?? project.entry, line, column }, project };
}

export class Remarks {
  /** The errors that stopped the pattern if there are any, and else what is wrong with it all the same. */
  readonly problems = computed((): Problem[] => {
    const [fault, project] = [this.runner.fault.value, this.runner.running.value];
    if (fault)
      return [fault, ...(fault.others ?? [])].slice(0, MOST_PROBLEMS).map((each) => errorOf(each, fault.project));
    if (!project) return [];
    const atLoad = this.warnings.value.map((warning) => warningFinding(warning, project.entry));
    const media = (this.analyses.survey?.media ?? []).map(
      ({ place, message }): Finding => ({ ...place, kind: "warning", message }),
    );
    const findings = [...(this.analyses.forecast.result?.findings ?? atLoad), ...media];
    // Being slow is no fault, and `speed` tells of it.
    return findings
      .filter(({ kind }) => kind !== "interpreted" && kind !== "unbatched")
      .slice(0, MOST_PROBLEMS)
      .map((finding) => problemOf(finding, project));
  });

  readonly speed = computed((): SpeedNote[] => {
    if (!this.runner.running.value) return [];
    return [
      ...this.runner.state.value.interpreted.map(({ place, why, cause }) => ({
        title: "Interpreted",
        message: why,
        place,
        cause,
      })),
      ...(this.analyses.survey?.unbatched ?? []).map((note) => ({ ...note, title: "Not batched" })),
    ];
  });

  readonly grade = computed((): GradeNote[] => {
    const { result } = this.analyses.grade;
    if (!result) return [];
    const unfair = result.unfair.map(({ file, line, hits }): GradeNote => {
      return {
        kind: "unfair",
        place: { file, line, column: 1 },
        text: `unfair: ${counted(hits, "hit")} too sudden to dodge`,
      };
    });
    const graded = result.lines.map(({ file, line, hits }): GradeNote => {
      const text = `${rate((result.hitsPerMinute * hits) / result.hits.length)} hits a minute`;
      return { kind: "graded", place: { file, line, column: 1 }, text };
    });
    return [...unfair, ...graded];
  });

  private readonly warnings = computed((): readonly string[] => this.runner.state.value.warnings);

  constructor(
    private readonly runner: Runner,
    private readonly analyses: Analyses,
  ) {}
}
