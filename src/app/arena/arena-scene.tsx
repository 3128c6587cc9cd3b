import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type DroppedFiles, useDroppedFiles } from "../../ui/files/dropped-files.ts";
import { type PatternChoice, readPatterns, SHIPPED_PATTERNS } from "../../ui/files/pattern-files.ts";
import { fetchServed } from "../../ui/files/served.ts";
import { Loading, Problem } from "../../ui/widgets/problem.tsx";
import { navigate, type SceneProps } from "../../ui/widgets/router.ts";
import { useAsync } from "../../ui/widgets/use-async.ts";
import { useTitle } from "../../ui/widgets/use-title.ts";
import { ArenaGame } from "./arena-game.tsx";
import { PatternList } from "./pattern-list.tsx";
import "./arena.css";

/** The name in the address of the file given to `hailstorm play`. */
const SERVED = "file";
const idOf = ({ entry }: PatternChoice): string => entry.replace(/\.\w+$/, "");

async function findPattern(id: string): Promise<PatternChoice> {
  if (id === SERVED) {
    const { entry, files } = await fetchServed();
    return { title: entry, entry, files };
  }
  const shipped = SHIPPED_PATTERNS.find((pattern) => id === "" || idOf(pattern) === id);
  if (!shipped) throw new Error(`There is no pattern called “${id.slice(0, 60)}”. Choose one at #/arena.`);
  return shipped;
}

function Arena({ first, onReread }: { first: PatternChoice; onReread: () => void }): VNode {
  const isShipped = (pattern: PatternChoice): boolean => SHIPPED_PATTERNS.includes(pattern);
  const [own, setOwn] = useState(isShipped(first) ? [] : [first]);
  const [chosen, setChosen] = useState(first);
  const all = [...own, ...SHIPPED_PATTERNS];
  const isServed = chosen === first && !isShipped(first);
  useTitle(chosen.title);
  useEffect(() => {
    // So that a reload comes back to it. This is not a navigation, which would forget the dropped files.
    const id = isServed ? SERVED : isShipped(chosen) ? idOf(chosen) : "";
    history.replaceState(null, "", location.hash.replace(/^[^?]*/, `#/arena/${id}`));
  }, [chosen, isServed]);

  async function open(files: DroppedFiles): Promise<void> {
    const patterns = await readPatterns(files);
    setOwn(patterns);
    setChosen(patterns[0]);
  }
  const dragging = useDroppedFiles(open);

  return (
    <main class="arena">
      <PatternList own={own} chosen={chosen} onChoose={setChosen} onOpen={open} />
      <ArenaGame
        pattern={chosen}
        onNext={() => setChosen(all[(all.indexOf(chosen) + 1) % all.length])}
        onReread={isServed ? onReread : undefined}
      />
      {dragging && <p class="arena-drop">Drop a pattern, with the files it imports, to play it</p>}
    </main>
  );
}

/** One pattern and one player, at `#/arena/NAME`. */
export function ArenaScene({ route }: SceneProps): VNode {
  const first = useAsync(() => findPattern(route.path), []);
  const reread = (): void => navigate(location.hash);
  if (first.state === "pending") return <Loading />;
  if (first.state === "done") return <Arena first={first.value} onReread={reread} />;
  return <Problem title="This pattern could not be opened" error={first.error} onRetry={reread} />;
}
