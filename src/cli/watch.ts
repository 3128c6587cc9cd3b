/**
 * Follows a pattern or a game, and all that it names, on disk. It looks at the files at intervals: change notices from
 * the system lose track of a file that an editor replaces, and do not come at all on some shared folders.
 */
import { readFileSync, statSync } from "node:fs";
import type { ServedFiles } from "../runtime/served-files.ts";
import { readServedFiles } from "./served-files.ts";
import type { Route } from "./server.ts";

const LOOK_EVERY_MS = 100;
/** A larger file, such as music, is known by its size and date. */
const MOST_BYTES_COMPARED = 64 * 1024;

/** Something that changes whenever the file does. */
function look(path: string): string {
  try {
    const stats = statSync(path);
    const isSmall = stats.isFile() && stats.size <= MOST_BYTES_COMPARED;
    return `${stats.mode} ${isSmall ? readFileSync(path, "latin1") : [stats.size, stats.ctimeMs]}`;
  } catch (error) {
    return `${(error as NodeJS.ErrnoException).code}`;
  }
}

const alike = (a: readonly string[], b: readonly string[]): boolean => a.every((sight, i) => sight === b[i]);

/** Calls `onChange` now and after every save that changes something, until the function that it returns is called. */
export function watchFiles(path: string, onChange: (served: ServedFiles) => void): () => void {
  /** Every path that was asked for, found or not, as it was then. */
  const seen = new Map<string, string>();
  let before: string[] = [];
  let reported = "";

  function note(wanted: string): void {
    if (!seen.has(wanted)) seen.set(wanted, look(wanted));
  }

  function report(): void {
    seen.clear();
    const served = readServedFiles(path, note);
    before = [...seen.values()];
    const text = JSON.stringify(served);
    if (text !== reported) onChange(served);
    reported = text;
  }

  report();
  const timer = setInterval(() => {
    const now = [...seen.keys()].map(look);
    // A save may empty or remove the file first, so a change counts once it has been seen twice.
    const settled = alike(now, before);
    before = now;
    if (settled && !alike(now, [...seen.values()])) report();
  }, LOOK_EVERY_MS);
  return () => clearInterval(timer);
}

export const changesRoute =
  (path: string): Route =>
  (_request, response) => {
    response.writeHead(200, { "Content-Type": "text/event-stream" }).write("retry: 1000\n\n");
    const stop = watchFiles(path, (served) => response.write(`data: ${JSON.stringify(served)}\n\n`));
    response.on("close", stop);
  };
