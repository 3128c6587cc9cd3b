import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Questions } from "../ui/widgets/ask.tsx";
import { Notices } from "../ui/widgets/notices.tsx";
import { Loading, Problem } from "../ui/widgets/problem.tsx";
import { currentRoute, type Route, type Scene, type SceneLoader } from "../ui/widgets/router.ts";
import { useAsync } from "../ui/widgets/use-async.ts";

/** Each scene by the first word of its address. A scene is downloaded when it is first opened. */
export type Routes = Readonly<Record<string, SceneLoader>>;

function GuardedScene({ route, scene: Shown }: { route: Route; scene: Scene }): VNode {
  const [error, retry] = useErrorBoundary((thrown) => console.error(thrown));
  if (error) return <Problem title="This screen stopped working" error={error} onRetry={retry} />;
  return <Shown route={route} />;
}

function LazyScene({ route, load }: { route: Route; load: SceneLoader }): VNode {
  const scene = useAsync(load, []);
  if (scene.state === "pending") return <Loading />;
  if (scene.state === "done") return <GuardedScene route={route} scene={scene.value} />;
  // Browsers remember that a module failed to load, so only a reload fetches it again.
  return (
    <Problem title="This part could not be downloaded" error={scene.error} onRetry={() => location.reload()}>
      Check your connection. Your saved games and settings are safe.
    </Problem>
  );
}

export function App({ routes }: { routes: Routes }): VNode {
  const route = currentRoute.value;
  return (
    <>
      {Object.hasOwn(routes, route.name) ? (
        <LazyScene key={route.visit} route={route} load={routes[route.name]} />
      ) : (
        <Problem key={route.visit} title="Nothing lives here">
          There is no page called “{route.name.slice(0, 60)}”. Check the address, or start from the menu.
        </Problem>
      )}
      <Questions />
      <Notices />
    </>
  );
}
