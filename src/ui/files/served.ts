/** The page's side of `hailstorm play FILE`. */
import { useEffect, useRef } from "preact/hooks";
import { SERVED_CHANGES_PATH, SERVED_FILES_PATH, type ServedFiles } from "../../runtime/served-files.ts";

/** The files as this page last had them, in JSON. */
let latest: string | undefined;

/** Reads the file given to `hailstorm play`, and those it needs, afresh. Rejects with a message for the player. */
export async function fetchServed(): Promise<ServedFiles> {
  const served: ServedFiles | undefined = await fetch(`.${SERVED_FILES_PATH}`)
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
  if (!served && import.meta.env.ONE_GAME) throw new Error("Its files did not arrive. Check your connection.");
  if (!served) throw new Error('No file is being served. Run "hailstorm play FILE", and open the URL that it prints.');
  latest = JSON.stringify(served);
  if (served.problem) throw new Error(served.problem);
  return served;
}

/** While `following`, calls `onSave` whenever the files come to differ from those last fetched, with their problem. */
export function useServedChanges(following: boolean, onSave: (problem: string | undefined) => void): void {
  const handler = useRef(onSave);
  handler.current = onSave;
  useEffect(() => {
    if (!following) return;
    const events = new EventSource(`.${SERVED_CHANGES_PATH}`);
    events.onmessage = ({ data }) => {
      const changed = latest !== undefined && data !== latest;
      latest = data;
      if (changed) handler.current((JSON.parse(data) as ServedFiles).problem);
    };
    return () => events.close();
  }, [following]);
}
