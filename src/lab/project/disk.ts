/** The page's side of `hailstorm lab FILE`. */
import { SERVED_CHANGES_PATH, type ServedFiles } from "../../runtime/served-files.ts";
import type { Files, Project, Sources } from "./project.ts";

const NO_SERVER = 'No file is being served. Run "hailstorm lab FILE", and this page will follow that file.';

/** `onChange` gets the files at once and after every save. `onProblem` gets a reason why they are out of reach. */
export function followDisk(
  onChange: (sources: Sources) => void,
  onProblem: (problem: string) => void,
  signal: AbortSignal,
): void {
  const events = new EventSource(`.${SERVED_CHANGES_PATH}`);
  events.onmessage = ({ data }) => {
    const { entry, files, problem }: ServedFiles = JSON.parse(data);
    if (problem === undefined) onChange({ entry, files });
    else onProblem(problem.replace(/, then reload\.$/, ", and it will run again."));
  };
  events.onerror = () => onProblem(NO_SERVER);
  signal.addEventListener("abort", () => events.close());
}

export interface Merge {
  readonly project: Project;
  /** What the page's files will be compared with at the next save. */
  readonly base: Files;
  /** The files that changed both on disk and in the page. `project` has the disk's version of these. */
  readonly clashes: readonly string[];
}

/** The files that the page has changed, added or removed since `base`, and that the disk does not have so. */
export function editedPaths(page: Files, base: Files, disk: Files = base): string[] {
  const paths = [...new Set([...Object.keys(base), ...Object.keys(page)])];
  return paths.filter((path) => page[path] !== base[path] && page[path] !== disk[path]);
}

/** The disk's files, but with `paths` as they are in `from`. */
function overlay(disk: Files, from: Files, paths: readonly string[]): Files {
  const files = { ...disk };
  for (const path of paths) {
    if (Object.hasOwn(from, path)) files[path] = from[path];
    else delete files[path];
  }
  return files;
}

function withFiles(page: Project, files: Files, disk: Sources): Project {
  const keepsEntry =
    Object.hasOwn(files, page.entry) && (page.entry === disk.entry || !Object.hasOwn(files, disk.entry));
  return { ...page, entry: keepsEntry ? page.entry : disk.entry, files };
}

/** Brings a save on disk into the page, where `base` is what the two last had in common. */
export function mergeSave(page: Project, base: Files, disk: Sources): Merge {
  const edited = editedPaths(page.files, base, disk.files);
  // An import that the server left out may only be out of its sight, behind a syntax error.
  const isSaved = (path: string): boolean => Object.hasOwn(disk.files, path) && disk.files[path] !== base[path];
  const clashes = Object.hasOwn(base, disk.entry) ? edited.filter(isSaved) : edited;
  const kept = edited.filter((path) => !clashes.includes(path));
  const project = withFiles(page, overlay(disk.files, page.files, kept), disk);
  return { project, base: overlay(disk.files, base, kept), clashes };
}

/** A draft's edits, laid over the files as they now are on disk. */
export function reapplyEdits(draft: Project, base: Files, disk: Sources): Project {
  return withFiles(draft, overlay(disk.files, draft.files, editedPaths(draft.files, base)), disk);
}
