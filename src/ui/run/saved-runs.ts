/**
 * Unfinished runs. Each is a summary, and numbered parts that are only ever appended.
 * A tab writes only under an id that it made up itself, so two tabs that go on with one run each get their own copy.
 */
import * as v from "valibot";
import { joinChunks, type ReplayChunk, type ReplayHeader, type SavedRun } from "../../runtime/replay/replay.ts";
import { chunkSchema, headerSchema } from "../../runtime/replay/schema.ts";
import { defineStore } from "../storage/store.ts";
import { addToHistory } from "./records.ts";
import { listSavedRuns, newRunId, type RunSummary, savedRunStore } from "./summary.ts";

/** Counted by title, so that trying out a level never pushes out a campaign. */
const MOST_SAVED_RUNS = 3;

interface Part {
  /** In the first part only. */
  readonly header?: ReplayHeader;
  readonly chunks: readonly ReplayChunk[];
}

export const partStore = defineStore<Part>({
  name: "save-parts",
  title: "saved runs",
  version: 1,
  schema: v.object({ header: v.optional(headerSchema), chunks: v.array(chunkSchema) }),
});

const partKey = (id: string, index: number): string => `${id}/${index}`;

/** All that precedes the first damaged part, or undefined if that is nothing. */
export async function loadSavedRun(id: string): Promise<SavedRun | undefined> {
  const parts = await partStore.all(`${id}/`);
  const chunks: ReplayChunk[] = [];
  for (let index = 0; parts.has(partKey(id, index)); index++) {
    for (const chunk of parts.get(partKey(id, index))?.chunks ?? []) chunks.push(chunk);
  }
  const header = parts.get(partKey(id, 0))?.header;
  return header && { header, chunks };
}

export async function removeSavedRun(id: string): Promise<void> {
  if (await savedRunStore.remove(id)) await partStore.removeAll(`${id}/`);
}

/** Moves a saved run into History, as unfinished. */
export async function retireSavedRun(id: string, summary: RunSummary): Promise<void> {
  const saved = await loadSavedRun(id);
  if (!saved || (await addToHistory(summary, joinChunks(saved))).written) await removeSavedRun(id);
}

async function retireOldest(title: string): Promise<void> {
  const runs = (await listSavedRuns()).filter(([, summary]) => summary.title === title);
  for (const [id, summary] of runs.slice(MOST_SAVED_RUNS)) await retireSavedRun(id, summary);
}

/** Saves one run as it grows. Let each call settle before the next. */
export class RunWriter {
  id = newRunId();
  private readonly chunks: ReplayChunk[] = [];
  private partsWritten = 0;
  private chunksWritten = 0;
  private listed = false;

  constructor(
    private readonly header: ReplayHeader,
    /** The saved run that this one goes on from. It is removed once this one is on the disk. */
    private predecessor?: string,
  ) {}

  async append(chunk: ReplayChunk, summary: RunSummary): Promise<void> {
    this.chunks.push(chunk);
    if (this.listed && !(await savedRunStore.get(this.id))) this.startCopy();
    const part = {
      header: this.partsWritten === 0 ? this.header : undefined,
      chunks: this.chunks.slice(this.chunksWritten),
    };
    const written = await Promise.all([
      partStore.put(partKey(this.id, this.partsWritten), part),
      savedRunStore.put(this.id, summary),
    ]);
    // After a failure the same part is tried again, with more in it, so the disk never has a gap.
    if (!written.every(Boolean)) return;
    this.partsWritten++;
    this.chunksWritten = this.chunks.length;
    if (this.listed) return;
    this.listed = true;
    await this.removePredecessor();
    await retireOldest(summary.title);
  }

  async discard(): Promise<void> {
    await removeSavedRun(this.id);
    await this.removePredecessor();
  }

  /** Another tab has continued or deleted this run. */
  private startCopy(): void {
    this.predecessor = this.id;
    this.id = newRunId();
    this.partsWritten = 0;
    this.chunksWritten = 0;
    this.listed = false;
  }

  private async removePredecessor(): Promise<void> {
    if (this.predecessor) await removeSavedRun(this.predecessor);
    this.predecessor = undefined;
  }
}
