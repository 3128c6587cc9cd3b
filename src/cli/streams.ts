/** What happens when stdout or stderr fails. A command's exit code must stay its verdict, whoever is reading. */
import { once } from "node:events";

let stdoutError: NodeJS.ErrnoException | undefined;

/** A reader that leaves early, as `head` does, is no fault and ends nothing. Output lost in any other way is one. */
export function guardStreams(): void {
  process.stdout.on("error", (error) => {
    stdoutError ??= error;
  });
  process.stderr.on("error", () => {});
  process.on("exit", () => {
    const { code = "EPIPE" } = stdoutError ?? {};
    // Windows reports a closed pipe as EOF.
    if (code === "EPIPE" || code === "EOF") return;
    const fix = code === "ENOSPC" ? "The disk is full: make room on it." : "Send it somewhere else.";
    console.error(`The output could not be written (${code}). ${fix}`);
    process.exitCode ||= 1;
  });
}

export const stdoutIsOpen = (): boolean => stdoutError === undefined;

/** Writes no faster than the reader reads. */
export async function writePaced(piece: Uint8Array): Promise<void> {
  if (stdoutIsOpen() && !process.stdout.write(piece)) await once(process.stdout, "drain").catch(() => {});
}
