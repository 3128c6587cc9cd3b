/** Lets any scene open a level, map, pattern or replay, without knowing which scene takes it. */
import { notify } from "../widgets/notify.ts";
import { messageOf } from "../widgets/problem.tsx";
import type { DroppedFiles } from "./dropped-files.ts";

type Opener = (files: DroppedFiles) => Promise<void>;

let opener: Opener | undefined;

/** The site's shell says how files are opened. A site that never does so ignores them. */
export function openFilesWith(open: Opener): void {
  opener = open;
}

/** Goes to the scene that can open these files. Rejects if there is none. */
export async function openFiles(files: DroppedFiles): Promise<void> {
  await opener?.(files);
}

export function openChosenFiles(files: readonly File[]): void {
  const byPath = new Map(files.map((file) => [file.webkitRelativePath || file.name, file]));
  openFiles(byPath).catch((error: unknown) => notify(messageOf(error), "warning"));
}
