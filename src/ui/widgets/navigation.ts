/** Lets the game's keys and gamepads drive whichever menu or dialog is on top. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Bindings } from "../../session/input/bindings.ts";
import { playSound } from "../audio/audio.ts";
import { controlsIn, type Direction, moveFocus } from "./focus.ts";
import { watchGamepads } from "./gamepad-presses.ts";

interface Scope {
  readonly element: HTMLElement;
  readonly back: RefObject<(() => void) | undefined>;
  readonly openedAt: number;
  /** It opened during play, and the player has not yet stopped playing. */
  wary: boolean;
}

type MenuAction = Direction | "confirm" | "back";

const KEY_DIRECTIONS: Readonly<Record<string, Direction>> = {
  ...{ ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" },
  ...{ KeyW: "up", KeyS: "down", KeyA: "left", KeyD: "right" },
};
const TYPING = "textarea, select, [contenteditable], input:not([type=radio], [type=checkbox], [type=range])";
/** Someone who taps fire does so faster than this. */
const LULL_MS = 700;

const scopes: Scope[] = [];
const latestPress = { key: Number.NEGATIVE_INFINITY, touch: Number.NEGATIVE_INFINITY };
/** When each key that is down went down. */
const heldSince = new Map<string, number>();

function topScope(): Scope | undefined {
  return scopes.findLast(({ element }) => element instanceof HTMLDialogElement) ?? scopes.at(-1);
}

/**
 * While the component is shown, arrows and gamepads move among the controls inside `ref`, fire presses one, and Esc or
 * the gamepad's B calls `onBack`. Focus starts on its `data-autofocus` control, or else its first.
 * With `sudden`, fire and taps do nothing until they have paused.
 */
export function useNavigation(ref: RefObject<HTMLElement | null>, onBack?: () => void, { sudden = false } = {}): void {
  const back = useRef(onBack);
  back.current = onBack;
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const scope = { element, back, openedAt: performance.now(), wary: sudden };
    scopes.push(scope);
    (element.querySelector<HTMLElement>("[data-autofocus]") ?? controlsIn(element)[0])?.focus({ preventScroll: true });
    return () => void scopes.splice(scopes.indexOf(scope), 1);
  }, [ref]);
}

/** Notes a press of one of the game's controls, and tells whether it was still meant for the game. */
function wasForGame(scope: Scope | undefined, kind: keyof typeof latestPress, now: number): boolean {
  // A finger is aimed at a button, so it can count at once. A key is not.
  const busyAt = kind === "key" ? Math.max(latestPress.key, scope?.openedAt ?? 0) : latestPress.touch;
  latestPress[kind] = now;
  if (scope?.wary && now - busyAt >= LULL_MS) scope.wary = false;
  return scope?.wary ?? false;
}

/** On a card that is already chosen, confirming goes on to the dialog's main button. */
function confirm({ element }: Scope): void {
  const control = controlsIn(element).find((each) => each === document.activeElement);
  const main = element.querySelector<HTMLElement>(".button.primary[data-autofocus]");
  (control?.matches("[type=radio]:checked") ? main : control)?.click();
}

function act(scope: Scope, action: MenuAction): void {
  document.documentElement.classList.add("steered");
  if (action === "back") {
    scope.back.current?.();
  } else if (action === "confirm") {
    confirm(scope);
  } else {
    moveFocus(scope.element, action);
    playSound("move");
  }
}

function actionOf({ code, target }: KeyboardEvent, bindings: Bindings): MenuAction | undefined {
  if (code === "Escape") return "back";
  if (!(target instanceof Element) || target.matches(TYPING) || code === "Tab") return undefined;
  const ownDirection = Object.values(KEY_DIRECTIONS).find((direction) => bindings[direction].includes(code));
  if (/^(Numpad)?Enter$/.test(code) || bindings.fire.includes(code)) return "confirm";
  return KEY_DIRECTIONS[code] ?? ownDirection;
}

function onKeyDown(event: KeyboardEvent, bindings: Bindings): void {
  const { code, repeat, timeStamp, target } = event;
  if (!repeat) heldSince.set(code, timeStamp);
  const scope = topScope();
  const action = actionOf(event, bindings);
  const early = action === "confirm" && bindings.fire.includes(code) && wasForGame(scope, "key", timeStamp);
  if (!scope || !action || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  // A key that is still held as a dialog opens must neither press a button nor move the focus.
  const heldOver = repeat && (action === "confirm" || action === "back" || (heldSince.get(code) ?? 0) < scope.openedAt);
  const browserPresses = /^(Space|(Numpad)?Enter)$/.test(code) && !(target as Element).matches("[type=radio]:checked");
  if (action === "confirm" && browserPresses && !early && !heldOver) return;
  event.preventDefault();
  event.stopPropagation();
  // Firefox would press the button as Space comes up.
  if (code === "Space" && !repeat) addEventListener("keyup", (release) => release.preventDefault(), { once: true });
  if (!early && !heldOver) act(scope, action);
}

export function startNavigation(bindings: () => Bindings): void {
  let tapWasForGame = false;
  document.addEventListener("keydown", (event) => onKeyDown(event, bindings()));
  document.addEventListener("pointerdown", ({ pointerType, timeStamp }) => {
    // Browsers guess from the last key or click whether to show the focus, and know nothing of gamepads.
    document.documentElement.classList.remove("steered");
    tapWasForGame = pointerType === "touch" && wasForGame(topScope(), "touch", timeStamp);
  });
  document.addEventListener(
    "click",
    (event) => {
      if (tapWasForGame && event.detail > 0) {
        event.preventDefault();
        event.stopPropagation();
      } else if (event.target instanceof Element && event.target.closest(".button, .menu-entry, input")) {
        playSound("select");
      }
    },
    true,
  );
  watchGamepads((action) => {
    const scope = topScope();
    const early = (action === "confirm" || action === "back") && wasForGame(scope, "key", performance.now());
    if (scope && !early) act(scope, action);
  });
}
