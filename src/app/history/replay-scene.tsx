import type { VNode } from "preact";
import { decodeReplay } from "../../runtime/replay/codec.ts";
import { loadKit } from "../run/games.ts";
import { afresh, RunScene } from "../run/run-scene.tsx";
import { Loading, Problem } from "../shell/problem.tsx";
import type { SceneProps } from "../shell/router.ts";
import { useAsync } from "../shell/use-async.ts";
import { useTitle } from "../shell/use-title.ts";
import { replayFileOf } from "./records.ts";

/** `#/replay/ID`: a run from History. */
export function ReplayScene({ route }: SceneProps): VNode {
  useTitle("Replay");
  const found = useAsync(async () => {
    const replay = decodeReplay(await replayFileOf(route.path));
    return { kit: await loadKit(replay.game), source: { replay } };
  }, []);
  if (found.state === "pending") return <Loading />;
  if (found.state === "failed") {
    return <Problem title="This replay cannot be opened" error={found.error} onRetry={() => location.reload()} />;
  }
  const { kit, source } = found.value;
  return (
    <RunScene kit={kit} opening={{ source, origin: "taken over" }} start={() => afresh(source)} exit="#/history" />
  );
}
