import type { ServedFiles } from "../../runtime/served-files.ts";
import { SERVED_FILES_PATH } from "../../runtime/served-files.ts";

/** Reads the file given to `hailstorm play`, and those it needs, afresh. Rejects with a message for the player. */
export async function fetchServed(): Promise<ServedFiles> {
  const served: ServedFiles | undefined = await fetch(`.${SERVED_FILES_PATH}`)
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
  if (!served) throw new Error('No file is being served. Run "hailstorm play FILE", and open the URL that it prints.');
  if (served.problem) throw new Error(served.problem);
  return served;
}
