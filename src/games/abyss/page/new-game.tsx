import type { VNode } from "preact";
import { Dialog } from "../../../ui/widgets/dialog.tsx";
import { navigate } from "../../../ui/widgets/router.ts";
import { DifficultyChoice, type ShipCard, ShipChoice } from "./choices.tsx";
import type { Load } from "./density.ts";
import { DensityChoice } from "./density-choice.tsx";
import { KeyGuide } from "./key-guide.tsx";
import "./new-game.css";

export interface NewGame {
  readonly level: string;
  readonly title: string;
  readonly eyebrow: string;
  /** From `shipCardsOf`. Default: the stock ships. */
  readonly ships?: readonly ShipCard[];
  /** With it, the level offers fewer bullets. */
  readonly load?: Load;
}

export function NewGameDialog({
  level,
  title,
  eyebrow,
  ships,
  load,
  onClose,
}: NewGame & { onClose: () => void }): VNode {
  return (
    <Dialog title={title} eyebrow={eyebrow} class="wide new-game" onClose={onClose}>
      <DifficultyChoice look="cards" />
      <ShipChoice look="cards" ships={ships} />
      {load ? <DensityChoice level={level} load={load} /> : <KeyGuide />}
      <div class="button-row">
        <button type="button" class="button primary grow" data-autofocus onClick={() => navigate(`#/play/${level}`)}>
          Start
        </button>
        <button type="button" class="button quiet" onClick={onClose}>
          Back
        </button>
      </div>
    </Dialog>
  );
}
