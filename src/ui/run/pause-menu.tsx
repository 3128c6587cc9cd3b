import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Scenario } from "../../engine/game.ts";
import type { Session } from "../../session/session.ts";
import { SettingsForm } from "../settings/settings-form.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import type { GameKit } from "./game-kit.ts";

export interface RunDialogProps {
  readonly kit: GameKit;
  readonly session: Session;
  readonly scenario: Scenario;
  readonly onRestart: () => void;
  readonly onLeave: () => void;
}

interface PauseMenuProps extends RunDialogProps {
  readonly kept: boolean;
  readonly graphicsLost: boolean;
  readonly onClose: () => void;
}

export function PauseMenu(props: PauseMenuProps): VNode {
  const { kit, session, scenario, kept, graphicsLost, onClose, onRestart, onLeave } = props;
  const [page, setPage] = useState<"menu" | "settings" | "restart">("menu");
  const back = (): void => setPage("menu");

  function resume(): void {
    onClose();
    session.resume();
  }

  if (page === "settings") {
    return (
      <Dialog key={page} title="Settings" class="wide" onClose={back}>
        <SettingsForm />
        <button type="button" class="button primary" onClick={back}>
          Done
        </button>
      </Dialog>
    );
  }
  if (page === "restart") {
    return (
      <Dialog key={page} title="Start again?" onClose={back}>
        <p class="muted">This run ends here, and goes into History as unfinished.</p>
        <div class="button-row">
          <button type="button" class="button" onClick={back}>
            Keep playing
          </button>
          <button type="button" class="button danger" onClick={onRestart}>
            Restart
          </button>
        </div>
      </Dialog>
    );
  }
  const { title, stage } = kit.standing(session, scenario);
  return (
    <Dialog key={page} title="Paused" eyebrow={`${title} · ${stage}`} onClose={resume}>
      {graphicsLost && <p role="status">The browser took the picture away. Waiting for it to come back…</p>}
      <div class="button-column">
        <button type="button" class="button primary" onClick={resume}>
          Resume
        </button>
        <button type="button" class="button" onClick={() => setPage("settings")}>
          Settings
        </button>
        <button type="button" class="button" onClick={kept ? () => setPage("restart") : onRestart}>
          Restart
        </button>
        <button type="button" class="button" onClick={onLeave}>
          {kept ? "Save and quit to menu" : "Quit to menu"}
        </button>
      </div>
    </Dialog>
  );
}
