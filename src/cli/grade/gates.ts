/** What `grade` has to say about its runs, beyond their figures. */
import { LIMITS } from "../../analysis/grade/skills.ts";
import { byRank, type GradeRun } from "../../analysis/report/grade-record.ts";
import { counted, rate } from "../../analysis/wording.ts";
import type { Notice } from "../sweep/notices.ts";

/** The line that hits most, or else the top of the file. */
function culpritOf({ file, lines }: GradeRun): { file: string; line: number } {
  return { file: lines[0]?.file ?? file, line: lines[0]?.line ?? 1 };
}

export function unfairNotices(run: GradeRun, fails: boolean): Notice[] {
  const { skill, flights } = run;
  return run.unfair.map(({ file, line, tick, hits }) => {
    const seen = `on the screen for less than the reaction time of ${LIMITS[skill].reaction} ticks`;
    const fix = "Give them a longer `warn` or `delay`, slow them, or fire them from farther off.";
    const message = `shots fired here hit ${counted(hits, "time")} in ${counted(flights, "flight")}, first at tick ${tick}, when they had been ${seen}. ${fix}`;
    return { kind: "unfair", file, line, message, fails, run };
  });
}

export function hitNotices(run: GradeRun, maxHits: number): Notice[] {
  if (run.hitsPerMinute <= maxHits) return [];
  const problem = `the ${run.skill} player is hit ${rate(run.hitsPerMinute)} times a minute, over the budget of ${maxHits}`;
  const message = `${problem}. Make it slower or sparser; this line hits the most.`;
  return [{ kind: "budget", ...culpritOf(run), message, fails: true, run }];
}

/** A rank is clearly easier than another when their intervals do not overlap. */
export function orderNotices(runs: readonly GradeRun[]): Notice[] {
  return byRank(runs).flatMap((ranks) =>
    ranks.flatMap((run, index): Notice[] => {
      const harder = ranks.slice(0, index).find((lower) => run.interval[1] < lower.interval[0]);
      if (!harder) return [];
      const figures = `${rate(run.hitsPerMinute)} hits a minute against ${rate(harder.hitsPerMinute)} for the ${run.skill} player`;
      const message = `rank ${run.rank} is clearly easier than rank ${harder.rank}: ${figures}. Check how the pattern uses its rank.`;
      return [{ kind: "budget", ...culpritOf(harder), message, fails: true, run }];
    }),
  );
}
