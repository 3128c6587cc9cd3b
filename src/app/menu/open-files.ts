import { signal } from "@preact/signals";
import { type DroppedFiles, dropAt } from "../../ui/files/dropped-files.ts";
import { notify } from "../../ui/widgets/notify.ts";
import { messageOf } from "../../ui/widgets/problem.tsx";
import { navigate } from "../../ui/widgets/router.ts";

/** The user's level and whatever came with it, for `#/play/dropped` and Practice. A reload forgets them. */
export const openedFiles = signal<DroppedFiles>(new Map());

/** Goes to the scene that can open these files. */
export async function openFiles(files: DroppedFiles): Promise<void> {
  const { byKind } = await import("./file-kinds.ts");
  const { level, map, replay, pattern } = await byKind(files);
  if (level.size > 0) {
    openedFiles.value = files;
    navigate("#/play/dropped");
  } else if (map.size > 0) dropAt("#/defence", map);
  else if (replay.size > 0) dropAt("#/history", replay);
  else if (pattern.size > 0) dropAt("#/arena", pattern);
  else throw new Error("There is no level or map (.json), pattern (.js or .xml) or replay (.replay) there.");
}

export function openChosenFiles(files: readonly File[]): void {
  const byPath = new Map(files.map((file) => [file.webkitRelativePath || file.name, file]));
  openFiles(byPath).catch((error: unknown) => notify(messageOf(error), "warning"));
}
