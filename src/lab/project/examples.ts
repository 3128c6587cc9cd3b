/** The shipped patterns, each with only the files that it needs. */
import { readerOf } from "../../script/sources.ts";
import { SHIPPED_PATTERNS } from "../../ui/files/pattern-files.ts";
import { gatherFiles, newProject, stemOf } from "./project.ts";
import type { Opening } from "./workspace.ts";

export const readShipped = readerOf(SHIPPED_PATTERNS[0].files);

export const EXAMPLES: readonly (Opening & { readonly title: string })[] = SHIPPED_PATTERNS.map(({ title, entry }) => ({
  title,
  project: newProject(gatherFiles(entry, readShipped)),
  address: `#/lab/example/${stemOf(entry)}`,
}));
