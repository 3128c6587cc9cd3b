import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { MenuEntry } from "../../games/listing.ts";
import { GAME_PAGES } from "../../games/pages.ts";
import { useMusic } from "../../ui/audio/audio.ts";
import { useDroppedFiles } from "../../ui/files/dropped-files.ts";
import { FileButton } from "../../ui/files/file-button.tsx";
import { openChosenFiles, openFiles } from "../../ui/files/open-files.ts";
import { listSavedRuns, savedRunStore } from "../../ui/run/summary.ts";
import { useNavigation } from "../../ui/widgets/navigation.ts";
import { navigate } from "../../ui/widgets/router.ts";
import { useAsync } from "../../ui/widgets/use-async.ts";
import { Backdrop } from "./backdrop.tsx";
import "./menu.css";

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
  const [opened, setOpened] = useState<MenuEntry>();
  const saved = useAsync(listSavedRuns, [savedRunStore.revision]);
  const dragging = useDroppedFiles(openFiles);
  useNavigation(menu);
  useMusic("menu");
  const latest = saved.state === "done" ? saved.value.at(0)?.[1] : undefined;
  const [firstEntry, ...otherEntries] = GAME_PAGES.flatMap((game) => game.menu).map((entry) => (
    <Entry
      key={entry.label}
      label={entry.label}
      hint={entry.hint}
      onChoose={() => ("address" in entry ? navigate(entry.address) : setOpened(entry))}
    />
  ));
  return (
    <main ref={menu} class="menu">
      <Backdrop />
      <div class="menu-content">
        <header>
          <h1>Hailstorm</h1>
          <p>Every light down here is trying to kill you.</p>
        </header>
        <nav aria-label="Games" class="menu-games">
          {firstEntry}
          <Entry
            label="Continue"
            hint={latest ? `${latest.title} · ${latest.stage}` : "No run in progress"}
            onChoose={latest && (() => navigate("#/continue"))}
          />
          {otherEntries}
        </nav>
        <nav aria-label="More" class="menu-tools">
          {Object.entries(TOOLS).map(([route, label]) => (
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
      {opened && "Dialog" in opened && <opened.Dialog onClose={() => setOpened(undefined)} />}
    </main>
  );
}
