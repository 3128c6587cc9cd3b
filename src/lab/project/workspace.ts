import { batch, computed, effect, signal } from "@preact/signals";
import { readerOf } from "../../script/sources.ts";
import { mergeSave } from "./disk.ts";
import { type Draft, DraftWriter } from "./drafts.ts";
import {
  type Files,
  gatherFiles,
  nameForLanguage,
  newProject,
  type Project,
  renameFile,
  type ScenarioSettings,
  type Sources,
} from "./project.ts";

export const LAB_ADDRESS = "#/lab";
export const DISK_ADDRESS = "#/lab/file";

/** Something to work on. */
export interface Opening {
  readonly project: Project;
  /** Where a reload finds it again for as long as it is unedited. */
  readonly address?: string;
  readonly draft?: { readonly id: string; readonly savedAt: number };
  /** For the file of `hailstorm lab FILE`: its text on disk. */
  readonly base?: Files;
  readonly tick?: number;
}

/** What a tab keeps in its history entry, to find its place after a reload. */
export interface Bookmark {
  readonly draft?: string;
  readonly base?: Files;
}

export interface Banner {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

/** "typed" changes come in bursts, and are mostly unfinished. "tuned" ones come from a slider or a dragged number. */
export type Change = "opened" | "typed" | "tuned" | "reloaded";

export const openingOf = (id: string, { project, savedAt }: Draft): Opening => ({ project, draft: { id, savedAt } });

/** The pattern being edited. Its first edit makes it a draft, and opening another leaves that draft as it is. */
export class Workspace {
  readonly opening;
  readonly project;
  readonly writer = signal<DraftWriter | undefined>(undefined);
  readonly banner = signal<Banner | undefined>(undefined);
  /** The served file as last saved, and why it is out of reach if it is. */
  readonly disk = signal<Sources | undefined>(undefined);
  readonly diskProblem = signal<string | undefined>(undefined);
  /** Set while the project follows the served file. */
  readonly base = signal<Files | undefined>(undefined);
  /** What made the present `project`. */
  lastChange: Change = "opened";
  private readonly chosenPath = signal("");

  /** The file in the editor. */
  readonly path = computed((): string => {
    const { entry, files } = this.project.value;
    return Object.hasOwn(files, this.chosenPath.value) ? this.chosenPath.value : entry;
  });

  readonly missingImports = computed((): string[] => {
    const { entry, files } = this.project.value;
    return gatherFiles(entry, readerOf(files)).missing;
  });

  constructor(first: Opening) {
    this.opening = signal(first);
    this.project = signal(first.project);
    this.open(first);
  }

  /** Keeps the address in step, and saves the last keystrokes of a closing page. */
  start(lifetime: AbortSignal): void {
    const stop = effect(() => {
      const bookmark: Bookmark = { draft: this.writer.value?.id.value, base: this.base.value };
      const unedited = bookmark.draft === undefined ? this.opening.value.address : undefined;
      const address = bookmark.base ? DISK_ADDRESS : (unedited ?? LAB_ADDRESS);
      history.replaceState(bookmark, "", address + (/\?.*/.exec(location.hash)?.[0] ?? ""));
    });
    lifetime.addEventListener("abort", stop);
    addEventListener("pagehide", () => this.writer.peek()?.rescue(), { signal: lifetime });
    lifetime.addEventListener("abort", () => this.writer.peek()?.rescue());
  }

  open(opening: Opening): void {
    const { project, draft, base } = opening;
    this.lastChange = "opened";
    batch(() => {
      this.opening.value = opening;
      this.project.value = { ...project };
      this.writer.value = draft && new DraftWriter(draft.id, draft.savedAt);
      this.base.value = base;
      this.banner.value = undefined;
      this.chosenPath.value = project.entry;
    });
  }

  /** For what no address could bring back, such as a dropped file. */
  openAsDraft(project: Project): void {
    batch(() => {
      this.open({ project });
      this.keep();
    });
  }

  openDisk(): void {
    const disk = this.disk.peek();
    if (disk) this.open({ project: newProject(disk), base: disk.files });
  }

  show(path: string): void {
    if (Object.hasOwn(this.project.peek().files, path)) this.chosenPath.value = path;
  }

  edit(path: string, text: string, change: Change): void {
    const before = this.project.peek();
    const project = { ...before, files: { ...before.files, [path]: text } };
    const name = path === project.entry ? nameForLanguage(path, text) : path;
    this.commit(Object.hasOwn(project.files, name) ? project : renameFile(project, path, name), change);
  }

  tune(settings: Partial<ScenarioSettings>): void {
    this.lastChange = "tuned";
    this.project.value = { ...this.project.peek(), ...settings };
    this.writer.peek()?.save(this.project.peek());
  }

  addFiles(files: Files): void {
    const project = this.project.peek();
    this.commit({ ...project, files: { ...project.files, ...files } }, "reloaded");
  }

  rename(from: string, to: string): void {
    batch(() => {
      this.commit(renameFile(this.project.peek(), from, to), "reloaded");
      this.show(to);
    });
  }

  remove(path: string): void {
    const project = this.project.peek();
    const { [path]: text, ...files } = project.files;
    this.commit({ ...project, files }, "reloaded");
    const undo = { label: "Undo", run: () => this.addFiles({ [path]: text }) };
    this.banner.value = { text: `${path} was removed.`, action: undo };
  }

  /** Takes in the served files. Where the page has edited one of them too, the edits stay behind as a draft. */
  diskSaved(disk: Sources): void {
    const [page, base, writer] = [this.project.peek(), this.base.peek(), this.writer.peek()];
    batch(() => {
      this.disk.value = disk;
      this.diskProblem.value = undefined;
      if (!base) return;
      const merge = mergeSave(page, base, disk);
      this.base.value = merge.base;
      if (JSON.stringify(merge.project) === JSON.stringify(page)) return;
      this.lastChange = "reloaded";
      this.project.value = merge.project;
      if (merge.conflict === undefined) writer?.save(merge.project);
      else this.setAside(page, merge.conflict);
    });
  }

  private setAside(edited: Project, path: string): void {
    const writer = this.writer.peek();
    this.writer.value = undefined;
    const reopen = (): void =>
      batch(() => {
        this.open({ project: edited });
        this.writer.value = writer;
      });
    this.banner.value = {
      text: `${path} was saved on disk, and has been reloaded. The edits you made here are kept as a draft.`,
      action: { label: "Open that draft", run: reopen },
    };
  }

  private commit(project: Project, change: Change): void {
    this.lastChange = change;
    batch(() => {
      this.project.value = project;
      this.keep();
    });
  }

  private keep(): void {
    this.writer.value ??= new DraftWriter();
    this.writer.value.save(this.project.peek());
  }
}
