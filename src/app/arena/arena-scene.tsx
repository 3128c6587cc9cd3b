import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { OWN_PATTERNS, ownPatterns } from "../../ui/files/arena-patterns.ts";
import { type DroppedFiles, useDroppedFiles } from "../../ui/files/dropped-files.ts";
import { OpenAgain } from "../../ui/files/open-again.tsx";
import { type PatternChoice, readPatterns, SHIPPED_PATTERNS } from "../../ui/files/pattern-files.ts";
import { fetchServed, useServedChanges } from "../../ui/files/served.ts";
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

function rememberedPatterns(): PatternChoice[] {
  const { scenario, patterns = [] } = ownPatterns.get() ?? {};
  return patterns.map((pattern) => ({ ...scenario, files: scenario?.files ?? {}, ...pattern }));
}

/** The pattern that an address names, and the visitor's own to list beside ours. */
async function findPatterns(id: string): Promise<{ first: PatternChoice; own: PatternChoice[] }> {
  if (id === SERVED) {
    const { entry, files } = await fetchServed();
    const first = { title: entry, entry, files };
    return { first, own: [first] };
  }
  const own = rememberedPatterns();
  if (id === OWN_PATTERNS) {
    const first = own.at(ownPatterns.get()?.chosen ?? 0);
    if (!first) throw new Error("Your pattern is no longer open in this tab. Open or drop its files again.");
    return { first, own };
  }
  const shipped = SHIPPED_PATTERNS.find((pattern) => id === "" || idOf(pattern) === id);
  if (!shipped) throw new Error(`There is no pattern called “${id.slice(0, 60)}”. Choose one at #/arena.`);
  return { first: shipped, own };
}

interface ArenaProps {
  readonly first: PatternChoice;
  readonly own: readonly PatternChoice[];
  readonly onReread: (() => void) | undefined;
}

function Arena({ first, own: ownAtFirst, onReread }: ArenaProps): VNode {
  const isShipped = (pattern: PatternChoice): boolean => SHIPPED_PATTERNS.includes(pattern);
  const [own, setOwn] = useState(ownAtFirst);
  const [chosen, setChosen] = useState(first);
  const all = [...own, ...SHIPPED_PATTERNS];
  const isServed = chosen === first && onReread !== undefined;
  useTitle(chosen.title);
  useEffect(() => {
    // So that a reload comes back to it.
    const id = isServed ? SERVED : isShipped(chosen) ? idOf(chosen) : OWN_PATTERNS;
    const remembered = ownPatterns.get();
    if (id === OWN_PATTERNS && remembered) ownPatterns.set({ ...remembered, chosen: own.indexOf(chosen) });
    history.replaceState(null, "", location.hash.replace(/^[^?]*/, `#/arena/${id}`));
  }, [chosen, isServed]);

  async function open(files: DroppedFiles): Promise<void> {
    const patterns = await readPatterns(files);
    const names = patterns.map(({ title, entry }) => ({ title, entry }));
    ownPatterns.set({ scenario: { files: patterns[0].files }, patterns: names, chosen: 0 });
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
  const found = useAsync(() => findPatterns(route.path), []);
  const reread = (): void => navigate(location.hash);
  useServedChanges(route.path === SERVED, () => location.hash.startsWith(`#/arena/${SERVED}`) && reread());
  if (found.state === "pending") return <Loading />;
  if (found.state === "done") return <Arena {...found.value} onReread={route.path === SERVED ? reread : undefined} />;
  const remedies = route.path === OWN_PATTERNS ? <OpenAgain /> : undefined;
  return <Problem title="This pattern could not be opened" error={found.error} onRetry={reread} remedies={remedies} />;
}
