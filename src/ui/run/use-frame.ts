import { useLayoutEffect, useState } from "preact/hooks";
import type { Session } from "../../session/session.ts";

/** Text that changes faster than this cannot be read, and laying it out takes time from the picture. */
const REFRESH_MS = 66;

/** Renders the component again, some 15 times a second, while new frames arrive. Read `session.frame` in it. */
export function useFrame(session: Session): void {
  const [, setRenders] = useState(0);
  useLayoutEffect(() => {
    let timer: number | undefined;
    const stopListening = session.on("frame", () => {
      timer ??= window.setTimeout(() => {
        timer = undefined;
        setRenders((renders) => renders + 1);
      }, REFRESH_MS);
    });
    return () => {
      stopListening();
      clearTimeout(timer);
    };
  }, [session]);
}
