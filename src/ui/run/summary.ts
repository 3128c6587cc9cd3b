import * as v from "valibot";
import { OUTCOMES } from "../../engine/frame.ts";
import type { Scenario } from "../../engine/game.ts";
import { defineStore } from "../storage/store.ts";

const finite = v.pipe(v.number(), v.finite());

/** One run, finished or not, as a list shows it. */
const RunSummarySchema = v.object({
  game: v.string(),
  title: v.string(),
  difficulty: v.string(),
  stage: v.string(),
  progress: finite,
  outcome: v.picklist(OUTCOMES),
  score: finite,
  ticks: finite,
  /** The slowest game speed, if any was below 1; or else the fastest. */
  speed: finite,
  /** Milliseconds since 1970. */
  date: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  /** Only runs played from the start count as best scores. */
  origin: v.picklist(["played", "taken over", "imported"]),
  /** Other ways in which it was not played plainly: "5 lives". */
  marks: v.optional(v.array(v.string())),
  /** For a player's own level or map: a fingerprint of its files, since its title could be any. */
  own: v.optional(v.string()),
  /** For a game that sets its own speed: the speed to go on at. */
  pace: v.optional(finite),
  /** Saved only so that its tab can be reloaded: a sandbox, or a run in which nothing has been done. */
  unlisted: v.optional(v.boolean()),
});
export type RunSummary = v.InferOutput<typeof RunSummarySchema>;

export const historyStore = defineStore({ name: "history", title: "past runs", version: 1, schema: RunSummarySchema });
export const savedRunStore = defineStore({ name: "saves", title: "saved runs", version: 1, schema: RunSummarySchema });

/** Ids and summaries, newest first. */
export async function listSavedRuns(): Promise<[string, RunSummary][]> {
  const listed = [...(await savedRunStore.all())].filter(([, { unlisted }]) => !unlisted);
  return listed.sort(([, a], [, b]) => b.date - a.date);
}

/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
export function newRunId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** A short name that differs, all but surely, for different files (FNV-1a). */
export function fingerprintOf({ entry, files }: Scenario): string {
  const text = JSON.stringify([entry, files]);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

export function newSeed(): number {
  return 1 + Math.floor(Math.random() * 2 ** 30);
}

export const formatScore = (score: number): string => Math.round(score).toLocaleString("en-US");

export function formatTicks(ticks: number): string {
  const seconds = Math.floor(ticks / 60);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
