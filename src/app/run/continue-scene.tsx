import type { VNode } from "preact";
import { Loading, Problem } from "../shell/problem.tsx";
import type { SceneProps } from "../shell/router.ts";
import { useAsync } from "../shell/use-async.ts";
import type { GameKit } from "./game-kit.ts";
import { loadKit } from "./games.ts";
import { runAtThisAddress } from "./keeper.ts";
import { afresh, type Opening, openSavedRun, RunScene } from "./run-scene.tsx";
import { listSavedRuns } from "./summary.ts";

/** The run with this id, or without one the latest that can be read. */
async function find(wanted: string): Promise<{ kit: GameKit; opening: Opening }> {
  const runs = await listSavedRuns();
  const reloaded = runs.filter(([id]) => id === runAtThisAddress());
  for (const [id, { game }] of [...reloaded, ...runs.filter(([id]) => wanted === "" || id === wanted)]) {
    const opening = await openSavedRun(id);
    if (opening) return { kit: await loadKit(game), opening };
  }
  throw new Error("The run has ended, was taken up in another tab, or cannot be read. History lists the others.");
}

/** `#/continue` and `#/continue/ID`. */
export function ContinueScene({ route }: SceneProps): VNode {
  const found = useAsync(() => find(route.path), []);
  if (found.state === "pending") return <Loading />;
  if (found.state === "failed") {
    return <Problem title="This run cannot be continued" error={found.error} onRetry={() => location.reload()} />;
  }
  return <RunScene {...found.value} start={() => afresh(found.value.opening.source)} />;
}
