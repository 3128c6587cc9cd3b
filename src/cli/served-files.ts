/** Reads the file given to `play` or `lab`, with the files that it needs and no others. */
import { basename, dirname, resolve } from "node:path";
import { SourceError } from "../engine/errors.ts";
import { gameOfFile } from "../games/rules.ts";
import type { ServedFiles } from "../runtime/served-files.ts";
import { collectSources, PATTERN_FILE } from "../script/compile.ts";
import { portable, readSource } from "./files.ts";
import { filesBesideEntry } from "./project.ts";

/**
 * Paths are relative to the file's folder, so that a replay does not give away where it was made. A pattern's fault is
 * left for the page, which meets it again in the files read up to that point. A level's is the `problem`, since a run
 * does not look at its pictures. `onAsk` hears of every file that is wanted, found or not.
 */
export function readServedFiles(path: string, onAsk?: (onDisk: string) => void): ServedFiles {
  const entry = basename(path);
  const files: Record<string, string> = {};
  let problem: string | undefined;
  const project = PATTERN_FILE.test(entry) ? undefined : filesBesideEntry(path);
  const read = (name: string): string | undefined => {
    const onDisk = portable(resolve(dirname(path), name));
    onAsk?.(onDisk);
    try {
      const text = project ? project.read(name) : readSource(onDisk);
      if (text !== undefined) files[name] = text;
      return text;
    } catch (error) {
      problem = (error as Error).message;
      throw error;
    }
  };
  try {
    const text = read(entry);
    if (text === undefined) problem = `${path}: there is no such file. Put it back, then reload.`;
    else if (PATTERN_FILE.test(entry)) collectSources(entry, read);
    else Object.assign(files, gameOfFile(text)?.format?.collect(entry, { ...project, read }).files);
  } catch (error) {
    if (project && error instanceof SourceError) problem ??= error.explain(files[error.place.file]);
  }
  return { entry, files, problem };
}
