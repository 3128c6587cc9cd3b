import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { TICKS_PER_SECOND } from "../../runtime/protocol.ts";
import type { Session, SessionState } from "../../session/session.ts";
import { tabMemory } from "../storage/tab-memory.ts";
import { Icon } from "../widgets/icon.tsx";
import { useNavigation } from "../widgets/navigation.ts";
import { formatTicks } from "./summary.ts";
import { useFrame } from "./use-frame.ts";

const SPEEDS = [1, 2, 4, 8, 0.25, 0.5];

const placeBeforeReload = tabMemory(
  "replay-place",
  v.object({ address: v.string(), tick: v.number(), paused: v.boolean() }),
);

interface ReplayBarProps {
  readonly session: Session;
  readonly state: SessionState;
  readonly onTakeOver: () => void;
  readonly onLeave: () => void;
}

export function ReplayBar({ session, state, onTakeOver, onLeave }: ReplayBarProps): VNode {
  const bar = useRef<HTMLElement>(null);
  /** Where the thumb stays while the simulation catches up with it. */
  const [sought, setSought] = useState<number>();
  useNavigation(bar, onLeave);
  useFrame(session);
  const tick = sought ?? session.tick;
  const playing = !state.paused && !state.ended;

  useLayoutEffect(() => {
    const before = placeBeforeReload.get();
    placeBeforeReload.set(undefined);
    if (before?.address === location.hash) {
      if (before.paused) session.pause();
      seek(before.tick);
    }
    const remember = (): void =>
      placeBeforeReload.set({ address: location.hash, tick: session.tick, paused: session.state.paused });
    addEventListener("pagehide", remember);
    return () => removeEventListener("pagehide", remember);
  }, []);

  function seek(to: number): void {
    const arrive = (): void => setSought((latest) => (latest === to ? undefined : latest));
    setSought(to);
    session.seek(to).then(arrive, arrive);
  }

  function step(ticks: number): void {
    session.pause();
    seek(Math.min(session.length, Math.max(0, tick + ticks)));
  }

  function playOrPause(): void {
    if (state.ended) seek(0);
    if (playing) session.pause();
    else session.resume();
  }

  return (
    <section ref={bar} class="replay-bar" aria-label="Replay controls">
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={`${formatTicks(tick)} of ${formatTicks(session.length)}`}
        aria-busy={sought !== undefined}
        data-nudge={5 * TICKS_PER_SECOND}
        max={session.length}
        value={tick}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <button type="button" class="button quiet" onClick={onLeave}>
        ‹ History
      </button>
      <div class="button-row">
        <button type="button" class="button" aria-label="One tick back" onClick={() => step(-1)}>
          <Icon name="stepBack" />
        </button>
        <button
          type="button"
          class="button"
          aria-label={playing ? "Pause" : "Play"}
          data-autofocus
          onClick={playOrPause}
        >
          <Icon name={playing ? "pause" : "play"} />
        </button>
        <button type="button" class="button" aria-label="One tick forward" onClick={() => step(1)}>
          <Icon name="stepForward" />
        </button>
        <button
          type="button"
          class="button number"
          aria-label={`Speed: ${state.speed} times`}
          onClick={() => session.setSpeed(SPEEDS[(SPEEDS.indexOf(state.speed) + 1) % SPEEDS.length])}
        >
          {state.speed}×
        </button>
      </div>
      <p class="number">
        {formatTicks(tick)} / {formatTicks(session.length)} <small class="muted">tick {tick}</small>
        {state.unverified && <strong title="From another version: it may play out differently"> Unverified</strong>}
      </p>
      <button
        type="button"
        class="button primary"
        disabled={state.outcome !== "unfinished" || sought !== undefined}
        onClick={onTakeOver}
      >
        Take over
      </button>
    </section>
  );
}
