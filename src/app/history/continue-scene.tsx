import type { VNode } from "preact";
import type { GameKit } from "../../ui/run/game-kit.ts";
import { runAtThisAddress } from "../../ui/run/keeper.ts";
import { afresh, type Opening, openSavedRun, RunScene } from "../../ui/run/run-scene.tsx";
import { listSavedRuns } from "../../ui/run/summary.ts";
import { Loading, Problem } from "../../ui/widgets/problem.tsx";
import type { SceneProps } from "../../ui/widgets/router.ts";
import { useAsync } from "../../ui/widgets/use-async.ts";
import { loadKit } from "./kits.ts";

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
