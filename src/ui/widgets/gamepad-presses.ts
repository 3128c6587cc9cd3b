import { connectedPads } from "../../session/input/gamepads.ts";
import type { Pad } from "../../session/input/odd-pad.ts";
import type { Direction } from "./focus.ts";

type PadAction = Direction | "confirm" | "back";

/** Buttons of the standard layout. */
const BUTTON_ACTIONS: Readonly<Record<number, PadAction>> = {
  0: "confirm",
  1: "back",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};
const STICK_THRESHOLD = 0.6;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 120;

let capture: ((button: number) => void) | undefined;

/** Sends button presses to `listener` instead of the menus, until the returned function is called. */
export function captureGamepadButtons(listener: (button: number) => void): () => void {
  capture = listener;
  return () => {
    capture = undefined;
  };
}

/** Button numbers, and the stick's direction. */
function heldControls({ buttons, axes: [x = 0, y = 0] }: Pad): (number | Direction)[] {
  const held = buttons.flatMap((button, index) => (button.pressed ? [index] : []));
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) return held;
  if (Math.abs(x) > Math.abs(y)) return [...held, x < 0 ? "left" : "right"];
  return [...held, y < 0 ? "up" : "down"];
}

/** Reports presses for menus, polling only while a gamepad is connected. Held directions repeat. */
export function watchGamepads(onAction: (action: PadAction) => void): void {
  const repeatAt = new Map<number | Direction, number>();
  let request = 0;

  function poll(now: number): void {
    const pads = connectedPads();
    if (pads.length > 0) request = requestAnimationFrame(poll);
    const held = pads.flatMap(heldControls);
    for (const control of repeatAt.keys()) if (!held.includes(control)) repeatAt.delete(control);
    for (const control of held) {
      const due = repeatAt.get(control);
      if (due !== undefined && now < due) continue;
      const action = typeof control === "number" ? BUTTON_ACTIONS[control] : control;
      const repeats = !capture && action !== undefined && action !== "confirm" && action !== "back";
      const delayMs = due === undefined ? FIRST_REPEAT_MS : REPEAT_MS;
      repeatAt.set(control, repeats ? now + delayMs : Number.POSITIVE_INFINITY);
      if (capture && typeof control === "number") capture(control);
      else if (action) onAction(action);
    }
  }

  function start(): void {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(poll);
  }
  addEventListener("gamepadconnected", start);
  start();
}
