import { useLayoutEffect } from "preact/hooks";
import type { Session } from "../../../../api/index.ts";
import { shopOf } from "../../rules/data/towers.ts";
import type { Hand } from "./hand.ts";
import type { Lens } from "./lens.ts";

export const SPELL_KEYS = ["Q", "W", "E", "R"];

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ARROW_STEP_PX = 14;

interface Controlled {
  readonly session: Session;
  readonly hand: Hand;
  readonly lens: Lens;
  readonly openMenu: () => void;
}

export function togglePause(session: Session): void {
  if (session.state.paused) session.resume();
  else session.pause();
}

function nudge({ hand, lens }: Controlled, [right, down]: readonly [number, number]): void {
  const { field, scale } = hand.rules.map;
  const { x, y } = hand.spot.value ?? lens.view.value;
  const step = ARROW_STEP_PX * Math.max(1, scale / lens.view.value.zoom);
  hand.spot.value = {
    x: Math.min(field.width, Math.max(0, x + right * step)),
    y: Math.min(field.height, Math.max(0, y + down * step)),
  };
  lens.reveal(hand.spot.value);
  // Enter must now use the hand, and not press the last button that was clicked.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** What a key does, by its physical position. */
function actionOf(event: KeyboardEvent, controlled: Controlled): (() => void) | undefined {
  const { session, hand, lens, openMenu } = controlled;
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
  if (code === "Equal" || code === "NumpadAdd") return () => lens.step(1);
  if (code === "Minus" || code === "NumpadSubtract") return () => lens.step(-1);
  if (code === "Digit0" || code === "Numpad0") return () => lens.showAll();
  if (code === "Space" || code === "KeyP") return () => togglePause(session);
  if (code === "Escape") return () => hand.empty() || openMenu();
  if (code === "Enter" && spot && target === document.body) return () => hand.use(spot, { keep: event.shiftKey });
  if (Object.hasOwn(ARROWS, code) && !(target instanceof HTMLInputElement))
    return () => nudge(controlled, ARROWS[code]);
  return undefined;
}

export function useKeys(controlled: Controlled, isPlaying: boolean): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector("dialog[open]")) return;
      const action = actionOf(event, controlled);
      if (!action) return;
      // On its way up too, or Space would also press the button that has the focus.
      event.preventDefault();
      if (event.type === "keydown" && (!event.repeat || event.code.startsWith("Arrow"))) action();
    }
    if (!isPlaying) return;
    const listening = new AbortController();
    for (const type of ["keydown", "keyup"] as const) addEventListener(type, onKey, { signal: listening.signal });
    return () => listening.abort();
  }, [controlled.hand, controlled.openMenu, isPlaying]);
}
