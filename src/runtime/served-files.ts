/** How the command line hands a user's files to the page. */
export const SERVED_FILES_PATH = "/served.json";
/** Server-sent events, each a `ServedFiles`: one at once, and another whenever a file is saved. */
export const SERVED_CHANGES_PATH = "/served-changes";

/** A scenario's `entry` and `files`. They may be faulty: compiling them is left to the page, which shows the error. */
export interface ServedFiles {
  readonly entry: string;
  readonly files: Readonly<Record<string, string>>;
  /** Set when a file could not even be read. */
  readonly problem?: string;
}
