import { useLayoutEffect } from "preact/hooks";
import type { Session } from "../../../../api/index.ts";
import { shopOf } from "../../rules/data/towers.ts";
import type { Hand } from "./hand.ts";

export const SPELL_KEYS = ["Q", "W", "E", "R"];

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ARROW_STEP_PX = 14;

export function togglePause(session: Session): void {
  if (session.state.paused) session.resume();
  else session.pause();
}

function nudge(hand: Hand, [right, down]: readonly [number, number]): void {
  const { field, scale } = hand.rules.map;
  const { x, y } = hand.spot.value ?? { x: field.width / 2, y: field.height / 2 };
  hand.spot.value = {
    x: Math.min(field.width, Math.max(0, x + right * ARROW_STEP_PX * scale)),
    y: Math.min(field.height, Math.max(0, y + down * ARROW_STEP_PX * scale)),
  };
  // Enter must now use the hand, and not press the last button that was clicked.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** What a key does, by its physical position. */
function actionOf(event: KeyboardEvent, session: Session, hand: Hand, openMenu: () => void): (() => void) | undefined {
  const { code, target } = event;
  const form = shopOf(hand.rules.map)[Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1];
  const slot = SPELL_KEYS.findIndex((key) => code === `Key${key}`);
  const spot = hand.spot.value;
  if (form) return () => hand.takeTower(form);
  if (slot >= 0) return () => hand.takeSpell(slot);
  if (code === "KeyF") return () => hand.upgrade();
  if (code === "KeyT") return () => hand.retarget();
  if (code === "KeyN") return () => hand.callWave();
  if (code === "KeyX") return () => hand.sell();
  if (code === "Space" || code === "KeyP") return () => togglePause(session);
  if (code === "Escape") return () => hand.empty() || openMenu();
  if (code === "Enter" && spot && target === document.body) return () => hand.use(spot, { keep: event.shiftKey });
  if (Object.hasOwn(ARROWS, code) && !(target instanceof HTMLInputElement)) return () => nudge(hand, ARROWS[code]);
  return undefined;
}

export function useKeys(session: Session, hand: Hand, openMenu: () => void, isPlaying: boolean): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector("dialog[open]")) return;
      const action = actionOf(event, session, hand, openMenu);
      if (!action) return;
      // On its way up too, or Space would also press the button that has the focus.
      event.preventDefault();
      if (event.type === "keydown" && (!event.repeat || event.code.startsWith("Arrow"))) action();
    }
    if (!isPlaying) return;
    const listening = new AbortController();
    for (const type of ["keydown", "keyup"] as const) addEventListener(type, onKey, { signal: listening.signal });
    return () => listening.abort();
  }, [session, hand, openMenu, isPlaying]);
}
