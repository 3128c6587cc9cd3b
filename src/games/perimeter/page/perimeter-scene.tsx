import type { VNode } from "preact";
import type { Scenario } from "../../../api/game.ts";
import { suggest } from "../../../api/game.ts";
import { fetchServed } from "../../../ui/files/served.ts";
import { RunScene } from "../../../ui/run/run-scene.tsx";
import { newSeed } from "../../../ui/run/summary.ts";
import type { Route, SceneProps } from "../../../ui/widgets/router.ts";
import { rulesOf } from "../rules/scenario.ts";
import { CAMPAIGN, isMapId, mapScenario } from "../rules/shipped.ts";
import { factionIn, isSandbox } from "./address.ts";
import { perimeterKit } from "./kit.ts";
import { PerimeterMenu } from "./menu/perimeter-menu.tsx";
import { DROPPED_ID, droppedMap } from "./own-map.ts";
import { atPlayersLevel, readProgress } from "./progress.ts";

async function filesOf(id: string): Promise<Scenario> {
  if (isMapId(id)) return mapScenario(id);
  if (id === DROPPED_ID) return droppedMap();
  if (id === "file") return fetchServed();
  throw new Error(`There is no map "${id}". ${suggest(id, [...CAMPAIGN, "swarm"])}`);
}

async function scenarioAt({ path, query }: Route): Promise<Scenario> {
  const { entry, files } = await filesOf(path);
  const options = { faction: factionIn(query), sandbox: Number(isSandbox(query)) };
  const scenario = { entry, files, options, seed: newSeed() };
  // The view cannot be laid out without the map, so a faulty one must fail here.
  rulesOf(scenario);
  await readProgress();
  return atPlayersLevel(scenario);
}

export function PerimeterScene({ route }: SceneProps): VNode {
  if (route.path === "") return <PerimeterMenu />;
  const kind = isSandbox(route.query) ? "unkept" : "kept";
  // An author who reloads wants to see the edited file.
  const resumes = route.path !== "file";
  return (
    <RunScene kit={perimeterKit} start={() => scenarioAt(route)} own={!isMapId(route.path)} {...{ kind, resumes }} />
  );
}
