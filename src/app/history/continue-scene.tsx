import type { VNode } from "preact";
import type { GameKit } from "../../ui/run/game-kit.ts";
import { findBookmarked, type Opening, openSavedRun } from "../../ui/run/opening.ts";
import { RunScene } from "../../ui/run/run-scene.tsx";
import { listSavedRuns } from "../../ui/run/summary.ts";
import { Loading, Problem } from "../../ui/widgets/problem.tsx";
import { navigate, type SceneProps } from "../../ui/widgets/router.ts";
import { useAsync } from "../../ui/widgets/use-async.ts";
import { loadKit } from "./kits.ts";

/** The run that was here before a reload, or the one with this id, or without one the latest that can be read. */
async function find(wanted: string): Promise<{ kit: GameKit; opening?: Opening } | undefined> {
  const before = await findBookmarked({ strictly: true });
  if (before?.state === "gone") return void navigate("#/", { replace: true });
  if (before) return { kit: await loadKit(before.summary.game) };
  for (const [id, { game }] of await listSavedRuns()) {
    const opening = (wanted === "" || id === wanted) && (await openSavedRun(id));
    if (opening) return { kit: await loadKit(game), opening };
  }
  throw new Error("The run has ended, was taken up in another tab, or cannot be read. History lists the others.");
}

/** `#/continue` and `#/continue/ID`. */
export function ContinueScene({ route }: SceneProps): VNode {
  const found = useAsync(() => find(route.path), []);
  if (found.state === "failed") {
    return <Problem title="This run cannot be continued" error={found.error} onRetry={() => location.reload()} />;
  }
  return found.state === "done" && found.value ? <RunScene {...found.value} /> : <Loading />;
}
