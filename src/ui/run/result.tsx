import type { RefObject, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Header } from "../../engine/frame.ts";
import { playSound } from "../audio/audio.ts";
import { keyLabel } from "../settings/key-label.ts";
import { settings } from "../settings/settings.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { useAsync } from "../widgets/use-async.ts";
import type { Keeper } from "./keeper.ts";
import type { RunDialogProps } from "./pause-menu.tsx";
import { formatScore, formatTicks } from "./summary.ts";

/** Time to see what happened, and to let go of the fire button before it could press one of these. */
const DELAY_MS = 700;

interface ResultProps extends RunDialogProps {
  readonly keeper: RefObject<Keeper | undefined>;
  readonly canRewind: boolean;
}

export function Result({ kit, session, scenario, keeper, canRewind, onRestart, onLeave }: ResultProps): VNode | null {
  const recording = useAsync(async () => keeper.current?.record(), []);
  const [due, setDue] = useState(false);
  const { title, difficulty, stage, details = [], outcome = session.state.outcome } = kit.standing(session, scenario);
  const won = outcome === "won";
  useEffect(() => {
    const timer = setTimeout(() => {
      setDue(true);
      playSound(won ? "win" : "lose");
    }, DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!due) return null;

  const recorded = recording.state === "done" ? recording.value : undefined;
  const [rewindKey] = settings.value.bindings.rewind;
  return (
    <Dialog title={won ? "Victory" : "Game over"} eyebrow={`${title} · ${difficulty}`} class="result" onClose={onLeave}>
      <p class="result-score">
        <span class="eyebrow">{recorded?.isBest ? "New best score" : "Score"}</span>
        <strong class="number">{formatScore(session.frame.header[Header.score])}</strong>
      </p>
      <dl class="facts number">
        {[["Reached", stage], ["Time", formatTicks(session.tick)], ...details].map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {canRewind && rewindKey && (
        <p class="muted">
          Hold <kbd>{keyLabel(rewindKey)}</kbd> to rewind and try that again.
        </p>
      )}
      <div class="button-column">
        <button type="button" class="button primary" onClick={onLeave}>
          Back to menu
        </button>
        <button type="button" class="button" onClick={onRestart}>
          Retry
        </button>
        {recorded && (
          <a class="button" href={`#/replay/${recorded.id}`}>
            Watch replay
          </a>
        )}
      </div>
    </Dialog>
  );
}
