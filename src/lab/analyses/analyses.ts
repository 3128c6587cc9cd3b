import { effect, signal } from "@preact/signals";
import type { Skill } from "../../analysis/grade/types.ts";
import type { HeatMap } from "../../analysis/types.ts";
import type { Scenario } from "../../engine/game.ts";
import { scenarioOf } from "../project/project.ts";
import type { Runner } from "../run/runner.ts";
import { Analysis } from "./analysis.ts";
import type { Grading } from "./grading.ts";
import type { Fairness, FairnessProgress, Forecast } from "./jobs.ts";
import type { MostCopies } from "./most-copies.ts";
import type { Survey } from "./survey.ts";

/** The ones that start by themselves wait for the edits to stop. */
const QUIET_MS = 400;

/** The analyses of the running pattern. A change to the pattern cancels them, and forgets their results. */
export class Analyses {
  /** How much of the pattern they look at. */
  readonly ticks = signal(600);
  readonly skill = signal<Skill>("regular");
  readonly wantsHeat = signal(false);
  /** A run with the player standing still, for the timeline's future and for leaks and errors that lie ahead. */
  readonly forecast = new Analysis<Forecast, Survey>((jobs, report) => jobs.forecast(...this.subject(), report));
  readonly heat = new Analysis<HeatMap>((jobs) => jobs.heat(...this.subject()));
  readonly fairness = new Analysis<Fairness, FairnessProgress>((jobs, report) =>
    jobs.fairness(...this.subject(), report),
  );
  readonly grade = new Analysis<Grading, number>((jobs, report) =>
    jobs.grade(...this.subject(), this.skill.peek(), report),
  );
  readonly stress = new Analysis<MostCopies, MostCopies>((jobs, report) => jobs.stress(...this.subject(), report));

  constructor(private readonly runner: Runner) {}

  get survey(): Survey | undefined {
    const status = this.forecast.status.value;
    return status.state === "running" ? status.progress : this.forecast.result?.survey;
  }

  start(lifetime: AbortSignal): void {
    const isRunning = (): boolean => this.runner.running.value !== undefined && this.ticks.value > 0;
    const follow = (analysis: Pick<Analysis<unknown>, "start" | "reset">, automatic: () => boolean): void => {
      const stop = effect(() => {
        const timer = isRunning() && automatic() ? setTimeout(() => analysis.start(), QUIET_MS) : undefined;
        return () => {
          clearTimeout(timer);
          analysis.reset();
        };
      });
      lifetime.addEventListener("abort", stop);
    };
    follow(this.forecast, () => true);
    follow(this.heat, () => this.wantsHeat.value);
    follow(this.fairness, () => false);
    follow(this.grade, () => false);
    follow(this.stress, () => false);
  }

  private subject(): [Scenario, number] {
    const project = this.runner.running.peek();
    return [project ? scenarioOf(project) : {}, this.ticks.peek()];
  }
}
