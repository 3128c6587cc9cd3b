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
  /** A file that changed both on disk and in the page. Then `project` is the disk's, without the page's edits. */
  readonly conflict?: string;
}

/** Brings a save on disk into the page, where `base` is what the two last had in common. */
export function mergeSave(page: Project, base: Files, disk: Sources): Merge {
  const paths = [...new Set([...Object.keys(base), ...Object.keys(page.files)])];
  const edited = paths.filter((path) => page.files[path] !== base[path] && page.files[path] !== disk.files[path]);
  // An import that the server left out may only be out of its sight, behind a syntax error.
  const isSaved = (path: string): boolean => path in disk.files && disk.files[path] !== base[path];
  const conflict = edited.find(isSaved) ?? (disk.entry in base ? undefined : edited[0]);
  if (conflict !== undefined) return { project: { ...page, ...disk }, base: disk.files, conflict };

  const keepEdited = (from: Files): Files => {
    const files = { ...disk.files };
    for (const path of edited) {
      if (path in from) files[path] = from[path];
      else delete files[path];
    }
    return files;
  };
  const files = keepEdited(page.files);
  return { project: { ...page, entry: page.entry in files ? page.entry : disk.entry, files }, base: keepEdited(base) };
}
