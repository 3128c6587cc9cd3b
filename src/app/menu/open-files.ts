import { signal } from "@preact/signals";
import { type DroppedFiles, dropAt } from "../shell/dropped-files.ts";
import { notify } from "../shell/notify.ts";
import { navigate } from "../shell/router.ts";

/** The user's level and whatever came with it, for `#/play/dropped` and Practice. A reload forgets them. */
export const openedFiles = signal<DroppedFiles>(new Map());

/** Goes to the scene that can open these files. */
export function openFiles(files: DroppedFiles): void {
  const named = (ending: RegExp): DroppedFiles => new Map([...files].filter(([path]) => ending.test(path)));
  const replays = named(/\.replay$/i);
  if (named(/\.jsonc?$/i).size > 0) {
    openedFiles.value = files;
    navigate("#/play/dropped");
  } else if (replays.size > 0) {
    dropAt("#/history", replays);
  } else if (named(/\.(m?js|xml)$/i).size > 0) {
    dropAt("#/arena", files);
  } else {
    notify("There is no level (.json), pattern (.js or .xml) or replay (.replay) there.", "warning");
  }
}

export function openChosenFiles(files: readonly File[]): void {
  openFiles(new Map(files.map((file) => [file.webkitRelativePath || file.name, file])));
}
