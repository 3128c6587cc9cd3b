import type { VNode } from "preact";
import { decodeReplay } from "../../runtime/replay/codec.ts";
import { replayFileOf } from "../../ui/run/records.ts";
import { RunScene } from "../../ui/run/run-scene.tsx";
import { fingerprintOf, historyStore } from "../../ui/run/summary.ts";
import { Loading, Problem } from "../../ui/widgets/problem.tsx";
import type { SceneProps } from "../../ui/widgets/router.ts";
import { useAsync } from "../../ui/widgets/use-async.ts";
import { useTitle } from "../../ui/widgets/use-title.ts";
import { loadKit } from "./kits.ts";

/** `#/replay/ID`: a run from History. */
export function ReplayScene({ route }: SceneProps): VNode {
  useTitle("Replay");
  const found = useAsync(async () => {
    const replay = decodeReplay(await replayFileOf(route.path));
    const summary = await historyStore.get(route.path);
    // An imported replay may hold anyone's files, whatever they are called.
    const own = summary?.origin === "imported" ? fingerprintOf(replay.scenario) : summary?.own;
    return { kit: await loadKit(replay.game), source: { replay }, own };
  }, []);
  if (found.state === "pending") return <Loading />;
  if (found.state === "failed") {
    return <Problem title="This replay cannot be opened" error={found.error} onRetry={() => location.reload()} />;
  }
  const { kit, source, own } = found.value;
  return <RunScene kit={kit} opening={{ source, origin: "taken over", own }} />;
}
