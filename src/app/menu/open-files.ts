import { signal } from "@preact/signals";
import type { DroppedFiles } from "../shell/dropped-files.ts";
import { notify } from "../shell/notify.ts";
import { navigate } from "../shell/router.ts";

const REPLAY = /\.replay$/i;

/** The user's files, for the scene that `openFiles` goes to. A reload forgets them. */
export const openedFiles = signal<DroppedFiles>(new Map());

/** Goes to the scene that can open these files. */
export function openFiles(files: DroppedFiles): void {
  const has = (ending: RegExp): boolean => [...files.keys()].some((path) => ending.test(path));
  openedFiles.value = files;
  if (has(/\.jsonc?$/i)) navigate("#/play/dropped");
  else if (has(REPLAY)) navigate("#/history/dropped");
  else notify("There is no level (.json) or replay (.replay) there. Patterns go in the Arena or the Lab.", "warning");
}

export function openChosenFiles(files: readonly File[]): void {
  openFiles(new Map(files.map((file) => [file.webkitRelativePath || file.name, file])));
}

/** Gives the replays among the opened files once, so that going Back does not import them again. */
export function takeOpenedReplays(): File[] | undefined {
  const replays = [...openedFiles.peek().values()].filter(({ name }) => REPLAY.test(name));
  if (replays.length === 0) return undefined;
  openedFiles.value = new Map();
  return replays;
}
