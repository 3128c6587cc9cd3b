import { SourceError } from "../engine/errors.ts";
import { readSource } from "./files.ts";

function sourceOrNothing(path: string): string | undefined {
  try {
    return readSource(path);
  } catch {
    return undefined;
  }
}

/** Prints an error without its stack, and makes the process exit with 1. */
export function reportFault(error: unknown): void {
  if (error instanceof SourceError) {
    for (const each of [error, ...(error.others ?? [])]) console.error(each.explain(sourceOrNothing(each.place.file)));
  } else console.error(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
}
