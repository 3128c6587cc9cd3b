/**
 * Unfinished runs. Each is a summary, and numbered parts that are only ever appended.
 * A tab writes only under an id that it made up itself, so two tabs that go on with one run each get their own copy.
 */
import * as v from "valibot";
import type { ReplayChunk, ReplayHeader, SavedRun } from "../../runtime/replay/replay.ts";
import { chunkSchema, headerSchema } from "../../runtime/replay/schema.ts";
import { defineQuickStore } from "../storage/quick-store.ts";
import { defineStore } from "../storage/store.ts";
import { newRunId, type RunSummary, savedRunStore } from "./summary.ts";

const UNLISTED_LIFE_MS = 24 * 60 * 60 * 1000;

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

/** The end of a run, which its tab had no time to write to the database. */
const lastWords = defineQuickStore({
  name: "unsaved-parts",
  title: "saved runs",
  version: 1,
  schema: v.object({
    index: v.pipe(v.number(), v.integer(), v.minValue(0)),
    part: partStore.format.schema,
    summary: savedRunStore.format.schema,
    predecessor: v.optional(v.string()),
  }),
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
  // A newer version's run can be neither read nor removed, and keeps its parts.
  const isReadable = (await savedRunStore.get(id)) !== undefined;
  if ((await savedRunStore.remove(id)) || isReadable) await partStore.removeAll(`${id}/`);
}

/** Writes what tabs could only put aside as they closed, and forgets the unlisted runs of tabs that are long gone. */
export async function tidySavedRuns(): Promise<void> {
  for (const [id, { index, part, summary, predecessor }] of lastWords.all()) {
    const endedSince = index > 0 && !(await savedRunStore.get(id));
    if (!endedSince && !(await writePart(id, index, part, summary))) continue;
    if (predecessor) await removeSavedRun(predecessor);
    lastWords.remove(id);
  }
  for (const [id, { unlisted, date }] of await savedRunStore.all()) {
    if (unlisted && Date.now() - date > UNLISTED_LIFE_MS) await removeSavedRun(id);
  }
}

async function writePart(id: string, index: number, part: Part, summary: RunSummary): Promise<boolean> {
  const written = await Promise.all([partStore.put(partKey(id, index), part), savedRunStore.put(id, summary)]);
  return written.every(Boolean);
}

/** One chunk that does what `first` and then `next` do. */
export function mergeChunks(first: ReplayChunk, next: ReplayChunk): ReplayChunk {
  const join = <T>(items: readonly T[], from: number, nextFrom: number, nextItems: readonly T[]): T[] =>
    items.slice(0, Math.max(0, nextFrom - from)).concat(nextItems);
  return {
    ...next,
    inputsFrom: Math.min(first.inputsFrom, next.inputsFrom),
    inputs: join(first.inputs, first.inputsFrom, next.inputsFrom, next.inputs),
    commandsFrom: Math.min(first.commandsFrom, next.commandsFrom),
    commands: join(first.commands, first.commandsFrom, next.commandsFrom, next.commands),
    hashesFrom: Math.min(first.hashesFrom, next.hashesFrom),
    hashes: join(first.hashes, first.hashesFrom, next.hashesFrom, next.hashes),
  };
}

/** Saves one run as it grows. */
export class RunWriter {
  id = newRunId();
  private readonly chunks: ReplayChunk[] = [];
  /** What has come since the last `write` began. */
  private latest: ReplayChunk | undefined;
  private partsWritten = 0;
  private chunksWritten = 0;

  constructor(
    private readonly header: ReplayHeader,
    /** The saved run that this one goes on from. It is removed once this one is on the disk. */
    public predecessor?: string,
  ) {}

  get isBehind(): boolean {
    return this.latest !== undefined || this.chunksWritten < this.chunks.length;
  }

  add(chunk: ReplayChunk): void {
    this.latest = this.latest ? mergeChunks(this.latest, chunk) : chunk;
  }

  /** Let each call settle before the next. */
  async write(summary: RunSummary): Promise<void> {
    if (this.partsWritten > 0 && !(await savedRunStore.get(this.id))) this.startCopy();
    if (this.latest) this.chunks.push(this.latest);
    this.latest = undefined;
    // After a failure the same part is tried again, with more in it, so the disk never has a gap.
    if (!(await writePart(this.id, this.partsWritten, this.nextPart(), summary))) return;
    this.partsWritten++;
    this.chunksWritten = this.chunks.length;
    await this.removePredecessor();
  }

  /** For a page that is closing, and cannot wait for the database. */
  putAside(summary: RunSummary): void {
    lastWords.put(this.id, { index: this.partsWritten, part: this.nextPart(), summary, predecessor: this.predecessor });
  }

  /** The page did not close after all. */
  takeBack(): void {
    lastWords.remove(this.id);
  }

  async discard(): Promise<void> {
    await removeSavedRun(this.id);
    await this.removePredecessor();
  }

  private nextPart(): Part {
    return {
      header: this.partsWritten === 0 ? this.header : undefined,
      chunks: this.chunks.slice(this.chunksWritten).concat(this.latest ?? []),
    };
  }

  /** Another tab has continued or ended this run. */
  private startCopy(): void {
    this.predecessor = this.id;
    this.id = newRunId();
    this.partsWritten = 0;
    this.chunksWritten = 0;
  }

  private async removePredecessor(): Promise<void> {
    if (this.predecessor) await removeSavedRun(this.predecessor);
    this.predecessor = undefined;
  }
}
