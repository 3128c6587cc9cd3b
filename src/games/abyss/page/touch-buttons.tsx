import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Action, Session } from "../../../api/index.ts";

/** Acts as the finger lands, and until it lifts. Clicks would not do: a second finger makes none. */
function HoldButton({ session, action, label }: { session: Session; action: Action; label: string }): VNode {
  const [held, setHeld] = useState(false);

  function hold(down: boolean): void {
    setHeld(down);
    session.hold(action, down);
  }

  return (
    <button
      type="button"
      class={`touch-${action}`}
      tabIndex={-1}
      aria-pressed={held}
      onPointerDown={() => hold(true)}
      onPointerUp={() => hold(false)}
      onPointerLeave={() => hold(false)}
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {label}
    </button>
  );
}

export function TouchButtons({ session, rewind }: { session: Session; rewind: boolean }): VNode {
  return (
    <div class="touch-buttons">
      <HoldButton session={session} action="bomb" label="Bomb" />
      <HoldButton session={session} action="focus" label="Focus" />
      {rewind && <HoldButton session={session} action="rewind" label="Rewind" />}
    </div>
  );
}
