/** Drafts: every pattern that has been edited here, saved on each keystroke. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { isMediaFile } from "../../script/media.ts";
import { readRecord } from "../../ui/storage/format.ts";
import { defineStore } from "../../ui/storage/store.ts";
import { notify } from "../../ui/widgets/notify.ts";
import { type Files, type Project, projectSchema } from "./project.ts";

const draftSchema = v.object({
  project: projectSchema,
  savedAt: v.number(),
  /** For edits made under `hailstorm lab FILE`: the files on disk that they were made to. */
  base: v.optional(v.record(v.string(), v.string())),
});
export type Draft = v.InferOutput<typeof draftSchema>;

export const draftStore = defineStore({ name: "lab-drafts", title: "lab drafts", version: 1, schema: draftSchema });

/** A page that is closing cannot wait for IndexedDB, so its last keystrokes go to localStorage, under this prefix. */
const RESCUE_PREFIX = "hailstorm/lab-draft/";

const newId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

const only = (files: Files, isWanted: (path: string) => boolean): Files =>
  Object.fromEntries(Object.entries(files).filter(([path]) => isWanted(path)));

/** Pictures and sounds would fill localStorage. They come back from the draft's last full write. */
function textOf(draft: Draft): Draft {
  const texts = (files: Files): Files => only(files, (path) => !isMediaFile(path));
  return {
    ...draft,
    project: { ...draft.project, files: texts(draft.project.files) },
    base: draft.base && texts(draft.base),
  };
}

async function collectRescued(key: string): Promise<void> {
  const { value: draft } = readRecord(draftStore.format, JSON.parse(localStorage.getItem(key) ?? "null"));
  if (!draft) return;
  const newest = (old: Draft | undefined): Draft => {
    if (old && old.savedAt > draft.savedAt) return old;
    const files = { ...only(old?.project.files ?? {}, isMediaFile), ...draft.project.files };
    const base = draft.base && { ...only(old?.base ?? {}, isMediaFile), ...draft.base };
    return { ...draft, project: { ...draft.project, files }, base };
  };
  if (await draftStore.update(key.slice(RESCUE_PREFIX.length), newest)) localStorage.removeItem(key);
}

/** Moves what closing pages left in localStorage into the store. It rejects if storage is blocked. */
export async function collectAllRescued(): Promise<void> {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(RESCUE_PREFIX));
  await Promise.allSettled(keys.map(collectRescued));
}

const WHEN = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
export const whenSaved = ({ savedAt }: Draft): string => WHEN.format(savedAt);

/** By id, newest first. */
export async function listDrafts(): Promise<Map<string, Draft>> {
  return new Map([...(await draftStore.all())].sort(([, a], [, b]) => b.savedAt - a.savedAt));
}

/** Keeps one draft up to date, with one write under way at a time. */
export class DraftWriter {
  readonly id;
  readonly status = signal<"saving" | "saved" | "unsaved">("saved");
  private waiting: Draft | undefined;

  /** `knownSavedAt` tells this writer's last version from one that another tab wrote. */
  constructor(
    id = newId(),
    private knownSavedAt = 0,
  ) {
    this.id = signal(id);
  }

  save(project: Project, base?: Files): void {
    this.waiting = { project, savedAt: Math.max(Date.now(), this.knownSavedAt + 1), ...(base && { base }) };
    if (this.status.peek() !== "saving") void this.writeAll();
  }

  /** Call it as the page is hidden or closed. */
  rescue(): void {
    if (this.status.peek() === "saved" || !this.waiting) return;
    try {
      const record = { version: draftStore.format.version, data: textOf(this.waiting) };
      localStorage.setItem(RESCUE_PREFIX + this.id.peek(), JSON.stringify(record));
    } catch {
      // It is blocked or full. The write that is under way may still get through.
    }
  }

  private async writeAll(): Promise<void> {
    this.status.value = "saving";
    let written: Draft | undefined;
    let stored = true;
    while (this.waiting && this.waiting !== written) {
      written = this.waiting;
      stored = await this.write(written);
    }
    this.status.value = stored ? "saved" : "unsaved";
  }

  private async write(draft: Draft): Promise<boolean> {
    let contested = false;
    let stored = await draftStore.update(this.id.peek(), (old) => {
      contested = old !== undefined && old.savedAt !== this.knownSavedAt && old.savedAt !== draft.savedAt;
      return contested ? old : draft;
    });
    if (contested) {
      notify("Another tab has changed this draft too, so this tab goes on in a copy. Both are in the gallery.");
      this.id.value = newId();
      stored = await draftStore.put(this.id.peek(), draft);
    }
    this.knownSavedAt = draft.savedAt;
    return stored;
  }
}
