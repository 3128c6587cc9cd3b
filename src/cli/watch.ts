/**
 * Follows a pattern and its imports on disk. It compares their text at intervals: change notices from the system lose
 * track of a file that an editor replaces, and do not come at all on some shared folders.
 */
import type { ServedFiles } from "../runtime/served-files.ts";
import { readSource } from "./files.ts";
import { readServedFiles } from "./served-files.ts";
import type { Route } from "./server.ts";

const LOOK_EVERY_MS = 100;

/** A file's text, nothing if it is missing, or `false` if it cannot be read. */
type Sight = string | undefined | false;

function look(path: string): Sight {
  try {
    return readSource(path);
  } catch {
    return false;
  }
}

const alike = (a: readonly Sight[], b: readonly Sight[]): boolean => a.every((sight, i) => sight === b[i]);

/** Calls `onChange` now and after every save, until the function that it returns is called. */
export function watchPattern(path: string, onChange: (served: ServedFiles) => void): () => void {
  /** Every path that the compiler asked for, found or not. */
  const reported = new Map<string, Sight>();
  let before: Sight[] = [];

  function report(): void {
    reported.clear();
    const served = readServedFiles(path, (wanted) => {
      reported.set(wanted, false);
      const text = readSource(wanted);
      reported.set(wanted, text);
      return text;
    });
    before = [...reported.values()];
    onChange(served);
  }

  report();
  const timer = setInterval(() => {
    const now = [...reported.keys()].map(look);
    // A save may empty or remove the file first, so a change counts once it has been seen twice.
    const settled = alike(now, before);
    before = now;
    if (settled && !alike(now, [...reported.values()])) report();
  }, LOOK_EVERY_MS);
  return () => clearInterval(timer);
}

export const changesRoute =
  (path: string): Route =>
  (_request, response) => {
    response.writeHead(200, { "Content-Type": "text/event-stream" }).write("retry: 1000\n\n");
    const stop = watchPattern(path, (served) => response.write(`data: ${JSON.stringify(served)}\n\n`));
    response.on("close", stop);
  };
