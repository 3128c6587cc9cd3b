import { useEffect, useState } from "preact/hooks";

export type Async<T> =
  | { readonly state: "pending" }
  | { readonly state: "done"; readonly value: T }
  | { readonly state: "failed"; readonly error: unknown };

/** Runs `task` whenever `inputs` change. The last result stays until the next arrives, and a late one is ignored. */
export function useAsync<T>(task: () => Promise<T>, inputs: readonly unknown[]): Async<T> {
  const [result, setResult] = useState<Async<T>>({ state: "pending" });
  useEffect(() => {
    let wanted = true;
    task().then(
      (value) => wanted && setResult({ state: "done", value }),
      (error: unknown) => wanted && setResult({ state: "failed", error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return result;
}
