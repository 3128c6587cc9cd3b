import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMusic } from "../../../../ui/audio/audio.ts";
import { useDroppedFiles } from "../../../../ui/files/dropped-files.ts";
import { listSavedRuns, savedRunStore } from "../../../../ui/run/summary.ts";
import { Page } from "../../../../ui/widgets/page.tsx";
import { Loading } from "../../../../ui/widgets/problem.tsx";
import { navigate } from "../../../../ui/widgets/router.ts";
import { useAsync } from "../../../../ui/widgets/use-async.ts";
import { FACTIONS } from "../../rules/data/spells.ts";
import { WINNING_WAVE } from "../../rules/data/waves.ts";
import { PERIMETER_ID } from "../../rules/scenario.ts";
import { CAMPAIGN, type MapId } from "../../rules/shipped.ts";
import { addressOf, type Choices } from "../address.ts";
import { DROPPED_ID, takeDroppedMap } from "../own-map.ts";
import { Level } from "../parts.tsx";
import { type Progress, useProgress } from "../progress.ts";
import { Tip } from "../tip.tsx";
import { FactionPicker, MapPicker } from "./pickers.tsx";
import "../perimeter.css";
import "./menu.css";

/** Still there when the player comes back from a game. */
const wishes = signal<Choices & { readonly map?: MapId }>({ faction: 0, sandbox: false });

function wish(change: Partial<typeof wishes.value>): void {
  wishes.value = { ...wishes.value, ...change };
}

function ContinueButton(): VNode | null {
  const saved = useAsync(listSavedRuns, [savedRunStore.revision]);
  const [id, run] = (saved.state === "done" && saved.value.find(([, { game }]) => game === PERIMETER_ID)) || [];
  if (!run) return null;
  return (
    <a class="button" href={`#/continue/${id}`}>
      Continue {run.title.replace(/^Perimeter: /, "")}, {run.stage.toLowerCase()}
    </a>
  );
}

function Menu({ progress }: { progress: Progress }): VNode {
  const { sandbox, map: wishedMap, faction: wishedFaction } = wishes.value;
  const nextToWin = CAMPAIGN.find((id) => !progress.hasWon(id)) ?? CAMPAIGN[0];
  // Leaving Sandbox takes back what only it had opened.
  const map = wishedMap && (sandbox || progress.isOpen(wishedMap)) ? wishedMap : nextToWin;
  const faction = sandbox || progress.hasUnlocked(FACTIONS[wishedFaction]) ? wishedFaction : 0;
  const choices = { faction, sandbox };
  const isDragging = useDroppedFiles(async (files) => {
    await takeDroppedMap(files);
    navigate(addressOf(DROPPED_ID, choices));
  });
  return (
    <Page title="Perimeter" actions={<Level experience={progress.experience} />}>
      <p class="muted">
        {isDragging ? "Drop your map to play it." : `Hold the base until wave ${WINNING_WAVE} to open the next map.`}
      </p>
      <MapPicker {...choices} picked={map} progress={progress} onPick={(picked) => wish({ map: picked })} />
      <FactionPicker {...choices} progress={progress} onPick={(picked) => wish({ faction: picked })} />
      <footer class="launch">
        <label class="sandbox">
          <input type="checkbox" class="switch" checked={sandbox} onChange={() => wish({ sandbox: !sandbox })} />
          <span>
            Sandbox <small>Everything is open and free. Nothing is recorded.</small>
          </span>
        </label>
        <ContinueButton />
        <button type="button" class="button primary" data-autofocus onClick={() => navigate(addressOf(map, choices))}>
          Start
        </button>
      </footer>
    </Page>
  );
}

export function PerimeterMenu(): VNode {
  const progress = useProgress();
  useMusic("defence");
  return (
    <div class="perimeter front">
      {progress ? <Menu progress={progress} /> : <Loading />}
      <Tip />
    </div>
  );
}
