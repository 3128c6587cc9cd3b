import { useEffect } from "preact/hooks";

/** Names the browser's tab while the component is shown. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Hailstorm`;
    return () => {
      document.title = "Hailstorm";
    };
  }, [title]);
}
