import { isTyping } from "../session/input/keyboard.ts";
import { notify } from "../ui/widgets/notify.ts";
import type { Lab } from "./lab.ts";

const LONG_STEP_TICKS = 10;

function actionFor({ runner }: Lab, event: KeyboardEvent): (() => void) | undefined {
  const { code, target } = event;
  if (event.ctrlKey || event.metaKey) {
    if (event.key === "s") return () => notify("Drafts save themselves as you type. Download gives you the file.");
    if (event.key === "Enter") return () => (event.shiftKey ? runner.restart() : runner.toggle());
    return undefined;
  }
  const isOn = (selector: string): boolean => target instanceof Element && target.matches(selector);
  if (event.altKey || (isTyping(event) && !isOn("[type=range], [type=checkbox]"))) return undefined;
  const ticks = event.shiftKey ? LONG_STEP_TICKS : 1;
  if (code === "Comma") return () => runner.step(-ticks);
  if (code === "Period") return () => runner.step(ticks);
  if (code === "KeyR") return () => runner.restart();
  return code === "Space" && !isOn("button, [type=checkbox]") ? () => runner.toggle() : undefined;
}

export function listenForShortcuts(lab: Lab, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const action = actionFor(lab, event);
    if (action) event.preventDefault();
    action?.();
  };
  addEventListener("keydown", onKeyDown, { signal });
}
