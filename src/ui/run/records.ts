/** Finished runs: a summary for the list, and a replay file under the same id. */
import * as v from "valibot";
import { encodeReplay } from "../../runtime/replay/codec.ts";
import { joinChunks, type Replay } from "../../runtime/replay/replay.ts";
import { defineStore } from "../storage/store.ts";
import { loadSavedRun, removeSavedRun } from "./saved-runs.ts";
import { historyStore, type RunSummary, savedRunStore } from "./summary.ts";

export const replayStore = defineStore({
  name: "replays",
  title: "replays",
  version: 1,
  schema: v.instance(Uint8Array),
});

/** A run keeps the id that it was saved under, so it cannot be listed twice. Resolves to whether it reached the disk. */
export async function addToHistory(id: string, run: RunSummary, replay: Replay): Promise<boolean> {
  const { pace: _, unlisted: __, ...summary } = run;
  const bytes = encodeReplay(replay);
  const written = await Promise.all([historyStore.put(id, summary), replayStore.put(id, bytes)]);
  return written.every(Boolean);
}

/** Moves a saved run into History. */
export async function retireSavedRun(id: string): Promise<void> {
  const [summary, saved] = await Promise.all([savedRunStore.get(id), loadSavedRun(id)]);
  if (!summary || !saved || (await addToHistory(id, summary, joinChunks(saved)))) await removeSavedRun(id);
}

export async function removeFromHistory(id: string): Promise<void> {
  await Promise.all([historyStore.remove(id), replayStore.remove(id)]);
}

export async function replayFileOf(id: string): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = await replayStore.get(id);
  if (!bytes) throw new Error("This run's replay is missing or damaged. Choose another in History.");
  return bytes;
}

/** Runs compete with those of the same title and difficulty, and on a player's own files with those on the same. */
export const contestOf = ({ game, title, difficulty, own }: RunSummary): string =>
  JSON.stringify([game, title, difficulty, own]);

/** The highest score of each contest, among runs that were played here from their start to their end. */
export function bestRuns(runs: Iterable<RunSummary>): Map<string, RunSummary> {
  const best = new Map<string, RunSummary>();
  for (const run of runs) {
    const contest = contestOf(run);
    const counts = run.origin === "played" && run.outcome !== "unfinished";
    if (counts && run.score > (best.get(contest)?.score ?? 0)) best.set(contest, run);
  }
  return best;
}

/** The score that `run` has to beat. */
export async function bestScoreFor(run: RunSummary): Promise<number> {
  return bestRuns((await historyStore.all()).values()).get(contestOf(run))?.score ?? 0;
}
