import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Questions } from "../ui/widgets/ask.tsx";
import { Notices } from "../ui/widgets/notices.tsx";
import { Loading, Problem } from "../ui/widgets/problem.tsx";
import { currentRoute, type Route, type SceneProps } from "../ui/widgets/router.ts";
import { useAsync } from "../ui/widgets/use-async.ts";
import { ROUTES, type Scene } from "./routes.ts";

function GuardedScene({ route, scene: Shown }: { route: Route; scene: Scene }): VNode {
  const [error, retry] = useErrorBoundary((thrown) => console.error(thrown));
  if (error) return <Problem title="This screen stopped working" error={error} onRetry={retry} />;
  return <Shown route={route} />;
}

function LazyScene({ route }: SceneProps): VNode {
  const scene = useAsync(ROUTES[route.name], []);
  if (scene.state === "pending") return <Loading />;
  if (scene.state === "done") return <GuardedScene route={route} scene={scene.value} />;
  // Browsers remember that a module failed to load, so only a reload fetches it again.
  return (
    <Problem title="This part could not be downloaded" error={scene.error} onRetry={() => location.reload()}>
      Check your connection. Your saved games and settings are safe.
    </Problem>
  );
}

export function App(): VNode {
  const route = currentRoute.value;
  return (
    <>
      {Object.hasOwn(ROUTES, route.name) ? (
        <LazyScene key={route.visit} route={route} />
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
