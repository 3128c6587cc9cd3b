/** Finished runs: a summary for the list, and a replay file under the same id. */
import * as v from "valibot";
import { encodeReplay } from "../../runtime/replay/codec.ts";
import type { Replay } from "../../runtime/replay/replay.ts";
import { defineStore } from "../storage/store.ts";
import { historyStore, newRunId, type RunSummary } from "./summary.ts";

export const replayStore = defineStore({
  name: "replays",
  title: "replays",
  version: 1,
  schema: v.instance(Uint8Array),
});

/** Resolves to the run's id, and whether all of it reached the disk. */
export async function addToHistory(summary: RunSummary, replay: Replay): Promise<{ id: string; written: boolean }> {
  const id = newRunId();
  const bytes = encodeReplay(replay);
  const written = await Promise.all([historyStore.put(id, summary), replayStore.put(id, bytes)]);
  return { id, written: written.every(Boolean) };
}

export async function removeFromHistory(id: string): Promise<void> {
  await Promise.all([historyStore.remove(id), replayStore.remove(id)]);
}

export async function replayFileOf(id: string): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = await replayStore.get(id);
  if (!bytes) throw new Error("This run's replay is missing or damaged. Choose another in History.");
  return bytes;
}

/** Runs compete with those of the same title and difficulty. */
export const contestOf = ({ game, title, difficulty }: RunSummary): string => JSON.stringify([game, title, difficulty]);

/** The highest score of each contest, among runs that were played here from their start. */
export function bestRuns(runs: Iterable<RunSummary>): Map<string, RunSummary> {
  const best = new Map<string, RunSummary>();
  for (const run of runs) {
    const contest = contestOf(run);
    if (run.origin === "played" && run.score > (best.get(contest)?.score ?? 0)) best.set(contest, run);
  }
  return best;
}
