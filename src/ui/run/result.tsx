import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../runtime/protocol.ts";
import { isTouchScreen } from "../../session/input/touch.ts";
import type { Session } from "../../session/session.ts";
import { playSound } from "../audio/audio.ts";
import { keyLabel } from "../settings/key-label.ts";
import { settings } from "../settings/settings.ts";
import { useAsync } from "../widgets/use-async.ts";
import { EndingActions, StandardEnding } from "./ending.tsx";
import type { Recorded } from "./keeper.ts";
import type { RunDialogProps } from "./pause-menu.tsx";

/** Time to see what happened. */
const DELAY_MS = 700;
const REWIND_SECONDS = 3;

interface ResultProps extends RunDialogProps {
  readonly practice: boolean;
  readonly onEnd: () => Promise<Recorded | undefined>;
}

function RewindButton({ session, onResume }: { session: Session; onResume: () => void }): VNode {
  const [key] = settings.value.bindings.rewind;

  async function rewind(): Promise<void> {
    await session.step(-REWIND_SECONDS * TICKS_PER_SECOND);
    onResume();
  }

  return (
    <button type="button" class="button" aria-label={`Rewind ${REWIND_SECONDS} seconds`} onClick={rewind}>
      Rewind {REWIND_SECONDS} seconds
      {key && !isTouchScreen() && (
        <small class="muted">
          or hold <kbd>{keyLabel(key)}</kbd>
        </small>
      )}
    </button>
  );
}

/** Puts a finished run into History, and then shows its ending. */
export function Result(props: ResultProps): VNode | null {
  const { kit, session, scenario, practice, onEnd, onResume, onRestart, onLeave } = props;
  const recording = useAsync(onEnd, []);
  const [due, setDue] = useState(false);
  const standing = kit.standing(session, scenario);
  const won = (standing.outcome ?? session.state.outcome) === "won";
  useEffect(() => {
    const timer = setTimeout(() => {
      setDue(true);
      playSound(won ? "win" : "lose");
    }, DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  // Waiting for the record keeps Watch replay from arriving late, and moving the other buttons.
  if (!due || recording.state === "pending") return null;

  const recorded = recording.state === "done" ? recording.value : undefined;
  const again = practice ? "Again" : won ? "Play again" : "Retry";
  const actions = (
    <EndingActions again={again} id={recorded?.id} onRestart={onRestart} onLeave={onLeave}>
      {practice && !won && <RewindButton session={session} onResume={onResume} />}
    </EndingActions>
  );
  const Ending = kit.Ending ?? StandardEnding;
  const isBest = recorded?.isBest ?? false;
  return <Ending {...{ session, scenario, standing, won, practice, isBest, actions, onRestart, onLeave }} />;
}
