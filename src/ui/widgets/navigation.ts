/** Lets arrow keys and gamepads drive whichever menu or dialog is on top. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { playSound } from "../audio/audio.ts";
import { controlsIn, type Direction, moveFocus } from "./focus.ts";
import { watchGamepads } from "./gamepad-presses.ts";

interface Scope {
  readonly element: HTMLElement;
  readonly back: RefObject<(() => void) | undefined>;
}

const KEY_DIRECTIONS: Readonly<Record<string, Direction>> = {
  ...{ ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" },
  ...{ KeyW: "up", KeyS: "down", KeyA: "left", KeyD: "right" },
};
const TYPING = "textarea, select, [contenteditable], input:not([type=radio], [type=checkbox], [type=range])";

const scopes: Scope[] = [];

function topScope(): Scope | undefined {
  return scopes.findLast(({ element }) => element instanceof HTMLDialogElement) ?? scopes.at(-1);
}

/**
 * While the component is shown, arrows and gamepads move among the controls inside `ref`, and Esc or the gamepad's B
 * calls `onBack`. Focus starts on its `data-autofocus` control, or else its first.
 */
export function useNavigation(ref: RefObject<HTMLElement | null>, onBack?: () => void): void {
  const back = useRef(onBack);
  back.current = onBack;
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const scope = { element, back };
    scopes.push(scope);
    (element.querySelector<HTMLElement>("[data-autofocus]") ?? controlsIn(element)[0])?.focus();
    return () => void scopes.splice(scopes.indexOf(scope), 1);
  }, [ref]);
}

function act(scope: Scope, action: Direction | "confirm" | "back"): void {
  document.documentElement.classList.add("steered");
  if (action === "back") {
    scope.back.current?.();
  } else if (action === "confirm") {
    controlsIn(scope.element)
      .find((control) => control === document.activeElement)
      ?.click();
  } else {
    moveFocus(scope.element, action);
    playSound("move");
  }
}

function onKeyDown(event: KeyboardEvent): void {
  const scope = topScope();
  if (!scope || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  const typing = event.target instanceof Element && event.target.matches(TYPING);
  const action = event.code === "Escape" ? "back" : typing ? undefined : KEY_DIRECTIONS[event.code];
  // A fire key that is still held as a dialog opens must not press its button.
  const heldOver = event.repeat && !typing && ["Space", "Enter", "Escape"].includes(event.code);
  if (!action && !heldOver) return;
  event.preventDefault();
  event.stopPropagation();
  if (action && !heldOver) act(scope, action);
}

export function startNavigation(): void {
  document.addEventListener("keydown", onKeyDown);
  // Browsers guess from the last key or click whether to show the focus, and know nothing of gamepads.
  document.addEventListener("pointerdown", () => document.documentElement.classList.remove("steered"));
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".button, .menu-entry, input")) playSound("select");
  });
  watchGamepads((action) => {
    const scope = topScope();
    if (scope) act(scope, action);
  });
}
