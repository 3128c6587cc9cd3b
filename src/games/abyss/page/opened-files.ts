import { signal } from "@preact/signals";
import type { DroppedFiles } from "../../../ui/files/dropped-files.ts";

/** The user's level and whatever came with it, for `#/play/dropped` and Practice. A reload forgets them. */
export const openedFiles = signal<DroppedFiles>(new Map());
