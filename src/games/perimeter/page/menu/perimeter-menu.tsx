import { signal } from "@preact/signals";
import type { VNode } from "preact";
import * as v from "valibot";
import { useMusic } from "../../../../ui/audio/audio.ts";
import { type DroppedFiles, useDroppedFiles } from "../../../../ui/files/dropped-files.ts";
import { FileButton } from "../../../../ui/files/file-button.tsx";
import { listSavedRuns, savedRunStore } from "../../../../ui/run/summary.ts";
import { tabMemory } from "../../../../ui/storage/tab-memory.ts";
import { notify } from "../../../../ui/widgets/notify.ts";
import { Page } from "../../../../ui/widgets/page.tsx";
import { Loading, messageOf } from "../../../../ui/widgets/problem.tsx";
import { navigate } from "../../../../ui/widgets/router.ts";
import { useAsync } from "../../../../ui/widgets/use-async.ts";
import { giftAt, giftsUpTo, levelAt } from "../../rules/data/experience.ts";
import { FACTIONS } from "../../rules/data/spells.ts";
import { WINNING_WAVE } from "../../rules/data/waves.ts";
import { PERIMETER_ID } from "../../rules/scenario.ts";
import { CAMPAIGN, type MapId } from "../../rules/shipped.ts";
import { addressOf, type Choices } from "../address.ts";
import { giftInWords } from "../descriptions.ts";
import { DROPPED_ID, takeDroppedMap } from "../own-map.ts";
import { Level } from "../parts.tsx";
import { type Progress, useProgress } from "../progress.ts";
import { Tip } from "../tip.tsx";
import { FactionPicker, MapPicker } from "./pickers.tsx";
import "../perimeter.css";
import "./menu.css";

/** Still there when the player comes back from a game, or reloads. */
const remembered = tabMemory(
  "perimeter-choices",
  v.object({
    faction: v.picklist([...FACTIONS.keys()]),
    sandbox: v.boolean(),
    map: v.optional(v.picklist([...CAMPAIGN, "swarm"])),
  }),
);
const wishes = signal<Choices & { readonly map?: MapId }>(remembered.get() ?? { faction: 0, sandbox: false });

function wish(change: Partial<typeof wishes.value>): void {
  wishes.value = { ...wishes.value, ...change };
  remembered.set(wishes.value);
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

/** What the player's level gives now, or what the next one will. */
function levelsInWords({ experience }: Progress): string {
  const level = levelAt(experience);
  const [gifts, next] = [giftInWords(giftsUpTo(level)), giftInWords(giftAt(level + 1))];
  if (gifts) return `At level ${level}, each game starts with ${gifts}.`;
  return next && `From level ${level + 1}, each game starts with ${next}.`;
}

function Menu({ progress }: { progress: Progress }): VNode {
  const { sandbox, map: wishedMap, faction: wishedFaction } = wishes.value;
  const nextToWin = CAMPAIGN.find((id) => !progress.hasWon(id)) ?? CAMPAIGN[0];
  // Leaving Sandbox takes back what only it had opened.
  const map = wishedMap && (sandbox || progress.isOpen(wishedMap)) ? wishedMap : nextToWin;
  const faction = sandbox || progress.hasUnlocked(FACTIONS[wishedFaction]) ? wishedFaction : 0;
  const choices = { faction, sandbox };
  async function playOwnMap(files: DroppedFiles): Promise<void> {
    await takeDroppedMap(files);
    navigate(addressOf(DROPPED_ID, choices));
  }
  const isDragging = useDroppedFiles(playOwnMap);
  const openChosen = (files: File[]): void =>
    void playOwnMap(new Map(files.map((file) => [file.name, file]))).catch((error: unknown) =>
      notify(messageOf(error), "warning"),
    );
  return (
    <Page title="Perimeter" actions={<Level experience={progress.experience} />}>
      <p class="muted">
        {isDragging
          ? "Drop your map to play it."
          : `Clear wave ${WINNING_WAVE} to open the next map. ${levelsInWords(progress)}`}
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
        <FileButton class="button" accept=".json" onFiles={openChosen}>
          Open a map
        </FileButton>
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
