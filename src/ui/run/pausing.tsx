import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../../session/session.ts";
import { playSound } from "../audio/audio.ts";

const BEATS = 3;
const BEAT_MS = 450;

/** Calls `onAway` when the player can no longer be playing. In fullscreen, the browser keeps Esc for itself. */
export function useAway(onAway: () => void): void {
  const handler = useRef(onAway);
  handler.current = onAway;
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("blur", () => handler.current(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && handler.current(), { signal });
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || handler.current(), { signal });
    return () => listening.abort();
  }, []);
}

/** Three, two, one over the still picture, so that the player can find the ship. Then the game goes on. */
export function Countdown({ session, onCancel }: { session: Session; onCancel: () => void }): VNode | null {
  const [left, setLeft] = useState(BEATS);
  useLayoutEffect(() => session.on("action", (action) => action === "pause" && onCancel()), []);
  useLayoutEffect(() => {
    if (left === 0) return session.resume();
    playSound("countdown");
    const timer = setTimeout(() => setLeft(left - 1), BEAT_MS);
    return () => clearTimeout(timer);
  }, [left]);
  if (left === 0) return null;
  return (
    <p class="countdown number" role="timer" aria-label="Resuming in">
      <span key={left}>{left}</span>
    </p>
  );
}
