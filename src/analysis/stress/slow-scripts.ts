/** The scripts that miss a fast path, with the reason for each. */
import type { Simulation } from "../../engine/simulation-types.ts";
import type { Finding } from "../types.ts";
import { counted, totalOf } from "../wording.ts";

/** Call it before the simulation runs on, or again: the costs are of all that it has run. */
export function slowScriptFindings({ interpreted, inspector, world }: Simulation): Finding[] {
  const profile = inspector.profile();
  const steps = totalOf(profile.interpreted ?? []);
  const share = Math.round((100 * steps) / Math.max(1, totalOf(profile.steps)));
  const cost = `In all, the interpreter took ${counted(Math.round(steps / Math.max(1, world.tick)), "step")} a tick, ${share || "under 1"}% of the scripts' work.`;
  return [
    ...interpreted.map(({ place, why, cause }): Finding => {
      const where = cause.file === place.file ? `line ${cause.line}` : `${cause.file}:${cause.line}`;
      return { kind: "interpreted", ...place, message: `${why.replace(/\.(?= |$)/, ` (${where}).`)} ${cost}` };
    }),
    ...inspector.unbatched().map(({ place, reason }): Finding => {
      const message = `bullets with this script run one at a time, several times slower than in a batch: ${reason}`;
      return { kind: "unbatched", ...place, message };
    }),
  ];
}
