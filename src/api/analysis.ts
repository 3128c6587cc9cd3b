/** `hailstorm/analysis`: judges patterns and games without a page. It touches no DOM or Node API. */
export { flyAutopilot } from "../analysis/dodge/autopilot.ts";
export { analyseDodge } from "../analysis/dodge/dodge.ts";
export { flyGradedFlight, gradeRun } from "../analysis/grade/grade.ts";
export type { Grade, GradedFlight, GradeResult, GradeSettings, Hit, Skill } from "../analysis/grade/types.ts";
export { dangerMap } from "../analysis/heat-map.ts";
export { stressRun } from "../analysis/stress/stress.ts";
export type {
  AutopilotResult,
  AutopilotSettings,
  DodgeResult,
  DodgeSettings,
  Finding,
  HeatMap,
  StressResult,
  StressSettings,
} from "../analysis/types.ts";
