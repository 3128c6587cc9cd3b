import type { VNode } from "preact";
import { Dialog } from "../../../ui/widgets/dialog.tsx";
import { navigate } from "../../../ui/widgets/router.ts";
import { RunChoices } from "./choices.tsx";
import { KeyGuide } from "./key-guide.tsx";

export interface NewGame {
  readonly level: string;
  readonly title: string;
  readonly eyebrow: string;
}

export function NewGameDialog({ level, title, eyebrow, onClose }: NewGame & { onClose: () => void }): VNode {
  return (
    <Dialog title={title} eyebrow={eyebrow} class="wide" onClose={onClose}>
      <RunChoices look="cards" />
      <KeyGuide />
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
