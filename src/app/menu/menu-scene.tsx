import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { type NewGame, NewGameDialog } from "../../games/abyss/page/new-game.tsx";
import { useMusic } from "../../ui/audio/audio.ts";
import { useDroppedFiles } from "../../ui/files/dropped-files.ts";
import { FileButton } from "../../ui/files/file-button.tsx";
import { listSavedRuns, savedRunStore } from "../../ui/run/summary.ts";
import { useNavigation } from "../../ui/widgets/navigation.ts";
import { navigate } from "../../ui/widgets/router.ts";
import { useAsync } from "../../ui/widgets/use-async.ts";
import { ROUTES } from "../routes.ts";
import { Backdrop } from "./backdrop.tsx";
import { openChosenFiles, openFiles } from "./open-files.ts";
import "./menu.css";

const CAMPAIGN: NewGame = { level: "campaign", title: "Abyss", eyebrow: "Three levels, straight down" };
const DELUGE: NewGame = { level: "deluge", title: "Deluge", eyebrow: "100,000 bullets, and a way through" };
const TOOLS = { arena: "Arena", lab: "Lab", bench: "Benchmark", history: "History", settings: "Settings" };

/** An entry without `onChoose` is disabled. */
function Entry({ label, hint, onChoose }: { label: string; hint: string; onChoose?: () => void }): VNode {
  const hintId = useId();
  return (
    <button
      type="button"
      class="menu-entry"
      aria-label={label}
      aria-describedby={hintId}
      disabled={!onChoose}
      onClick={onChoose}
    >
      <span>{label}</span>
      <small id={hintId}>{hint}</small>
    </button>
  );
}

export function MenuScene(): VNode {
  const menu = useRef<HTMLElement>(null);
  const [newGame, setNewGame] = useState<NewGame>();
  const saved = useAsync(listSavedRuns, [savedRunStore.revision]);
  const dragging = useDroppedFiles(openFiles);
  useNavigation(menu);
  useMusic("menu");
  const latest = saved.state === "done" ? saved.value.at(0)?.[1] : undefined;
  return (
    <main ref={menu} class="menu">
      <Backdrop />
      <div class="menu-content">
        <header>
          <h1>Hailstorm</h1>
          <p>Every light down here is trying to kill you.</p>
        </header>
        <nav aria-label="Games" class="menu-games">
          <Entry label="New game" hint="Descend into the Abyss" onChoose={() => setNewGame(CAMPAIGN)} />
          <Entry
            label="Continue"
            hint={latest ? `${latest.title} · ${latest.stage}` : "No run in progress"}
            onChoose={latest && (() => navigate("#/continue"))}
          />
          <Entry label="Practice" hint="Any wave or boss, with rewind" onChoose={() => navigate("#/practice")} />
          <Entry label="Deluge" hint="100,000 bullets at once" onChoose={() => setNewGame(DELUGE)} />
          {"defence" in ROUTES && (
            <Entry label="Tower defence" hint="Hold the Perimeter" onChoose={() => navigate("#/defence")} />
          )}
        </nav>
        <nav aria-label="More" class="menu-tools">
          {Object.entries(TOOLS)
            .filter(([route]) => route in ROUTES)
            .map(([route, label]) => (
              <a key={route} class="button quiet" href={`#/${route}`}>
                {label}
              </a>
            ))}
        </nav>
        <footer class="muted">
          Made a level? Drop or open its{" "}
          <FileButton class="link" onFiles={openChosenFiles}>
            files
          </FileButton>{" "}
          or{" "}
          <FileButton class="link" folder onFiles={openChosenFiles}>
            folder
          </FileButton>
          .
        </footer>
      </div>
      {dragging && <p class="menu-drop">Drop a level, a map, a pattern or a replay</p>}
      {newGame && <NewGameDialog {...newGame} onClose={() => setNewGame(undefined)} />}
    </main>
  );
}
