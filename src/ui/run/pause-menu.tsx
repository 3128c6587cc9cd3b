import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Scenario } from "../../engine/game.ts";
import type { Session } from "../../session/session.ts";
import { SettingsForm } from "../settings/settings-form.tsx";
import { ask } from "../widgets/ask.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import type { GameKit } from "./game-kit.ts";
import type { Keeper, Saving } from "./keeper.ts";

export interface RunDialogProps {
  readonly kit: GameKit;
  readonly session: Session;
  readonly scenario: Scenario;
  readonly onResume: () => void;
  readonly onRestart: () => void;
  readonly onLeave: () => void;
}

interface PauseMenuProps extends RunDialogProps {
  /** Practice has neither. */
  readonly keeper: Keeper | undefined;
  readonly saving: Saving | undefined;
  readonly graphicsLost: boolean;
}

export function PauseMenu(props: PauseMenuProps): VNode | null {
  const { kit, session, scenario, keeper, saving, graphicsLost, onResume, onRestart, onLeave } = props;
  const [page, setPage] = useState<"menu" | "settings" | "question">("menu");
  const back = (): void => setPage("menu");
  const { title, stage, outcome } = kit.standing(session, scenario);
  const saves = keeper?.touched.value && saving !== "for reloads";
  useLayoutEffect(
    () => session.on("action", (action) => action === "pause" && page === "menu" && onResume()),
    [page, onResume],
  );

  /** Asks first, if the player has anything to lose. */
  async function mayEnd(question: string, action: string): Promise<boolean> {
    if (!keeper?.touched.value) return true;
    const listed = saving === "always" || (saving === "on request" && outcome === "won");
    const fate = listed ? `goes into History as ${outcome === "won" ? "a win" : "unfinished"}` : "is not kept";
    setPage("question");
    const yes = await ask({
      title: question,
      text: `This run ends here, and ${fate}.`,
      action,
      refusal: "Keep playing",
    });
    if (!yes) back();
    return yes;
  }

  async function restart(): Promise<void> {
    if (await mayEnd("Start again?", "Restart")) onRestart();
  }

  async function quit(): Promise<void> {
    if (saving !== "for reloads") keeper?.keep();
    else if (await mayEnd("Leave this game?", "Quit")) void keeper?.end();
    else return;
    onLeave();
  }

  if (page === "question") return null;
  if (page === "settings") {
    return (
      <Dialog key={page} title="Settings" class="wide" onClose={back}>
        <SettingsForm />
        <div class="button-column">
          <button type="button" class="button primary" onClick={back}>
            Done
          </button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog key={page} title="Paused" eyebrow={`${title} · ${stage}`} onClose={onResume}>
      {graphicsLost && <p role="status">The browser took the picture away. Waiting for it to come back…</p>}
      <div class="button-column">
        <button type="button" class="button primary" onClick={onResume}>
          Resume
        </button>
        <button type="button" class="button" onClick={() => setPage("settings")}>
          Settings
        </button>
        <button type="button" class="button" onClick={restart}>
          Restart
        </button>
        <button type="button" class="button" onClick={quit}>
          {saves ? "Save and quit to menu" : "Quit to menu"}
        </button>
      </div>
    </Dialog>
  );
}
