/** What a run scene opens on: a new run, a saved one, a replay, or whatever it showed before a reload or Back. */
import * as v from "valibot";
import type { Scenario } from "../../engine/game.ts";
import type { Source } from "../../runtime/protocol.ts";
import { loadSavedRun, removeSavedRun } from "./saved-runs.ts";
import { historyStore, type RunSummary, savedRunStore } from "./summary.ts";

export interface StoredRun {
  readonly id: string;
  readonly summary: RunSummary;
}

export interface Opening extends Pick<RunSummary, "origin" | "own"> {
  readonly source: Source;
  /** The saved run in `source`. */
  readonly saved?: StoredRun;
}

/** Kept with an entry of the tab's history, so each entry remembers its own run. */
const Bookmark = v.object({
  run: v.string(),
  /** The run that it goes on from, until it has been saved itself. */
  before: v.optional(v.string()),
  /** Nothing of it is worth keeping, so if it is gone another may start. */
  trifling: v.optional(v.boolean()),
});

export function setBookmark(bookmark: v.InferInput<typeof Bookmark> | undefined): void {
  // Safari refuses more than 100 changes in 30 seconds.
  if (JSON.stringify(bookmark ?? null) !== JSON.stringify(history.state)) history.replaceState(bookmark ?? null, "");
}

export function scenarioOf(source: Source): Scenario {
  if ("scenario" in source) return source.scenario;
  return "replay" in source ? source.replay.scenario : source.saved.header.scenario;
}

export async function openSavedRun(id: string): Promise<(Opening & { readonly saved: StoredRun }) | undefined> {
  const [summary, saved] = await Promise.all([savedRunStore.get(id), loadSavedRun(id)]);
  return summary && saved && { source: { saved }, origin: summary.origin, own: summary.own, saved: { id, summary } };
}

export type Bookmarked = (StoredRun & { readonly state: "saved" | "ended" }) | { readonly state: "gone" };

/**
 * What has become of the run that was played at this entry of the tab's history, if there was one. A trifling run that
 * is gone counts only `strictly`.
 */
export async function findBookmarked({ strictly = false } = {}): Promise<Bookmarked | undefined> {
  const bookmark: unknown = history.state;
  if (!v.is(Bookmark, bookmark)) return undefined;
  for (const id of [bookmark.run].concat(bookmark.before ?? [])) {
    const [ended, saved] = await Promise.all([historyStore.get(id), savedRunStore.get(id)]);
    // The page closed halfway through moving it into History.
    if (ended && saved) await removeSavedRun(id);
    if (ended) return { state: "ended", id, summary: ended };
    if (saved) return { state: "saved", id, summary: saved };
  }
  return bookmark.trifling && !strictly ? undefined : { state: "gone" };
}
