import { useEffect } from "preact/hooks";

/** "Hailstorm", or the title of a built game. */
const SITE = globalThis.document?.title;

/** Names the browser's tab while the component is shown. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title === SITE ? title : `${title} · ${SITE}`;
    return () => {
      document.title = SITE;
    };
  }, [title]);
}
