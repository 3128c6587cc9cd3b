import { isTyping } from "../session/input/keyboard.ts";
import { notify } from "../ui/widgets/notify.ts";
import type { Lab } from "./lab.ts";

const LONG_STEP_TICKS = 10;
const REPEATING = ["Comma", "Period"];
const TAKES_SPACE = "button, select, summary, [type=checkbox]";

/** `clicked` is the control that has the focus only because a pointer was last on it. */
function actionFor({ runner, layout }: Lab, event: KeyboardEvent, clicked: Element | null): (() => void) | undefined {
  const { code, target } = event;
  if (event.ctrlKey || event.metaKey) {
    if (event.key === "s") return () => notify("Drafts save themselves as you type. Download gives you the file.");
    if (event.key === "Enter") return () => (event.shiftKey ? runner.restart() : runner.toggle());
    return undefined;
  }
  const isOn = (selector: string): boolean => target instanceof Element && target.matches(selector);
  if (event.altKey || (isTyping(event) && !isOn("[type=range], [type=checkbox], select"))) return undefined;
  const ticks = event.shiftKey ? LONG_STEP_TICKS : 1;
  if (code === "Comma") return () => runner.step(-ticks);
  if (code === "Period") return () => runner.step(ticks);
  if (code === "KeyR") return () => runner.restart();
  if (code === "KeyF") return () => layout.setFull(!layout.isFull.peek());
  if (code === "Escape" && layout.isFull.peek()) return () => layout.setFull(false);
  return code === "Space" && (target === clicked || !isOn(TAKES_SPACE)) ? () => runner.toggle() : undefined;
}

export function listenForShortcuts(lab: Lab, signal: AbortSignal): void {
  let clicked: Element | null = null;
  function onKey(event: KeyboardEvent): void {
    if (event.code === "Tab") clicked = null;
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const action = actionFor(lab, event, clicked);
    if (!action) return;
    // On its way up too, since that is when Space presses a button.
    event.preventDefault();
    if (event.type === "keydown" && (!event.repeat || REPEATING.includes(event.code))) action();
  }
  function onClick({ target, detail }: MouseEvent): void {
    // A dialog gives the focus back to the button that opened it.
    if (detail === 0 || !(target instanceof Element) || target.closest("dialog")) return;
    clicked = target.closest(TAKES_SPACE) ?? target.closest("label")?.control ?? null;
  }
  for (const type of ["keydown", "keyup"] as const) addEventListener(type, onKey, { signal });
  addEventListener("click", onClick, { signal, capture: true });
}
