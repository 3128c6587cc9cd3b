import { batch, computed, effect, signal } from "@preact/signals";
import { isMediaFile } from "../../script/media.ts";
import { readerOf } from "../../script/sources.ts";
import { offerUndo } from "../../ui/widgets/notify.ts";
import { editedPaths, mergeSave, reapplyEdits } from "./disk.ts";
import { type Draft, DraftWriter, whenSaved } from "./drafts.ts";
import type { Moment } from "./link.ts";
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
export interface Opening extends Moment {
  readonly project: Project;
  /** Where a reload finds it again for as long as it is unedited. */
  readonly address?: string;
  readonly draft?: { readonly id: string; readonly savedAt: number };
  /** For the file of `hailstorm lab FILE`: its text on disk. */
  readonly base?: Files;
}

/** What a tab keeps in its history entry, to find its place after a reload. */
export interface Bookmark {
  readonly draft?: string;
}

export interface Banner {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

/** "typed" changes come in bursts, and are mostly unfinished. "tuned" ones come from a slider or a dragged number. */
export type Change = "opened" | "typed" | "tuned" | "reloaded";

export const openingOf = (id: string, { project, savedAt }: Draft): Opening => ({ project, draft: { id, savedAt } });

const LIST = new Intl.ListFormat("en");

/** The pattern being edited. Its first edit makes it a draft, and opening another leaves that draft as it is. */
export class Workspace {
  readonly opening;
  readonly project;
  /** Apart from `project`, so that typing it does not run the pattern again. */
  readonly name = signal("");
  readonly writer = signal<DraftWriter | undefined>(undefined);
  readonly banner = signal<Banner | undefined>(undefined);
  /** The served file as last saved, and why it is out of reach if it is. */
  readonly disk = signal<Sources | undefined>(undefined);
  readonly diskProblem = signal<string | undefined>(undefined);
  /** Set while the project follows the served file. */
  readonly base = signal<Files | undefined>(undefined);
  /** What made the present `project`. */
  lastChange: Change = "opened";
  private readonly undoOffers: (() => void)[] = [];
  private readonly chosenPath = signal("");

  /** The file in the editor, which a picture or a sound may be covering. */
  readonly textPath = computed((): string =>
    isMediaFile(this.path.value) ? this.project.value.entry : this.path.value,
  );

  /** The file whose tab is open. */
  readonly path = computed((): string => {
    const { entry, files } = this.project.value;
    return Object.hasOwn(files, this.chosenPath.value) ? this.chosenPath.value : entry;
  });

  readonly missingImports = computed((): string[] => {
    const { entry, files } = this.project.value;
    return gatherFiles(entry, readerOf(files)).missing.filter((path) => !isMediaFile(path));
  });

  /** While the project follows the served file: those of its files that were edited here. */
  readonly unlikeDisk = computed((): string[] => {
    const base = this.base.value;
    return base ? editedPaths(this.project.value.files, base) : [];
  });

  /** Where a reload finds this project. A draft's id goes into the bookmark. */
  readonly address = computed((): string => {
    if (this.base.value) return DISK_ADDRESS;
    return (this.writer.value ? undefined : this.opening.value.address) ?? LAB_ADDRESS;
  });

  constructor(first: Opening) {
    this.opening = signal(first);
    this.project = signal(first.project);
    this.open(first);
  }

  /** Keeps the address in step, and saves the last keystrokes of a closing page. */
  start(lifetime: AbortSignal): void {
    const stop = effect(() => {
      const bookmark: Bookmark = { draft: this.writer.value?.id.value };
      history.replaceState(bookmark, "", this.address.value + (/\?.*/.exec(location.hash)?.[0] ?? ""));
    });
    lifetime.addEventListener("abort", stop);
    addEventListener("pagehide", () => this.writer.peek()?.rescue(), { signal: lifetime });
    lifetime.addEventListener("abort", () => {
      this.writer.peek()?.rescue();
      for (const withdraw of this.undoOffers) withdraw();
    });
  }

  open(opening: Opening): void {
    const { project, draft, base } = opening;
    this.lastChange = "opened";
    batch(() => {
      this.opening.value = opening;
      this.project.value = { ...project };
      this.writer.value = draft && new DraftWriter(draft.id, draft.savedAt);
      this.name.value = project.name ?? "";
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
    this.writer.peek()?.save(this.named(), this.base.peek());
  }

  setName(name: string): void {
    batch(() => {
      this.name.value = name;
      this.keep();
    });
  }

  /** The project as drafts and links hold it. */
  named(project = this.project.peek()): Project {
    return { ...project, name: this.name.peek() || undefined };
  }

  /** Adds files, or replaces them with an Undo. */
  putFiles(files: Files): void {
    const before = this.project.peek();
    const replaced = Object.keys(files).filter((path) => (readerOf(before.files)(path) ?? files[path]) !== files[path]);
    this.commit({ ...before, files: { ...before.files, ...files } }, "reloaded");
    if (replaced.length > 0) this.offerBack(`Replaced ${LIST.format(replaced)}.`, before, replaced);
  }

  rename(from: string, to: string): void {
    batch(() => {
      this.commit(renameFile(this.project.peek(), from, to), "reloaded");
      this.show(to);
    });
  }

  remove(path: string): void {
    const before = this.project.peek();
    const { [path]: _removed, ...files } = before.files;
    this.commit({ ...before, files }, "reloaded");
    this.offerBack(`Removed ${path}.`, before, [path]);
  }

  /** Takes in the served files. Where the page has edited one of them too, that version stays behind as a draft. */
  diskSaved(disk: Sources): void {
    const [page, base, writer] = [this.project.peek(), this.base.peek(), this.writer.peek()];
    batch(() => {
      this.disk.value = disk;
      this.diskProblem.value = undefined;
      if (!base) return;
      const { project, base: common, clashes } = mergeSave(page, base, disk);
      this.base.value = common;
      if (project.entry !== page.entry || editedPaths(project.files, page.files).length > 0) {
        this.lastChange = "reloaded";
        this.project.value = project;
      }
      if (clashes.length === 0) return writer?.save(this.named(project), common);
      this.writer.value = undefined;
      if (editedPaths(project.files, common).length > 0) this.keep();
      const saved = `${LIST.format(clashes)} ${clashes.length > 1 ? "were" : "was"} saved on disk, and that version runs now.`;
      this.offerDraft(`${saved} What you had written here is kept as a draft.`, this.named(page), base, writer);
    });
  }

  /** Mentions the latest draft of the served file, if it has edits that the disk lacks. */
  recallDraftOf(disk: Sources, drafts: ReadonlyMap<string, Draft>): void {
    for (const [id, draft] of drafts) {
      // Drafts from before `base` was kept are known by their name alone.
      const base = draft.base ?? (draft.project.entry === disk.entry ? disk.files : {});
      if (!Object.hasOwn(base, disk.entry) || editedPaths(draft.project.files, base, disk.files).length === 0) continue;
      const text = `A draft from ${whenSaved(draft)} has edits to ${disk.entry} that are not on disk.`;
      this.offerDraft(text, draft.project, base, new DraftWriter(id, draft.savedAt));
      return;
    }
  }

  private offerDraft(text: string, edited: Project, base: Files, writer: DraftWriter | undefined): void {
    const reopen = (): void =>
      batch(() => {
        const disk = this.disk.peek();
        if (!disk) return;
        this.open({ project: reapplyEdits(edited, base, disk), base: disk.files });
        this.writer.value = writer;
        this.keep();
      });
    this.banner.value = { text, action: { label: "Open that draft", run: reopen } };
  }

  /** Offers to bring these files back as they were in `before`. */
  private offerBack(text: string, before: Project, paths: readonly string[]): void {
    const [opening, named] = [this.opening.peek(), this.named(before)];
    const withdraw = offerUndo(text, () => {
      if (this.opening.peek() !== opening) return this.openAsDraft(named);
      this.putFiles(Object.fromEntries(paths.map((path) => [path, before.files[path]])));
      this.show(paths[0]);
    });
    this.undoOffers.push(withdraw);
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
    this.writer.value.save(this.named(), this.base.peek());
  }
}
