/** Moving the focus by direction, for arrow keys and gamepads. */

export type Direction = "up" | "down" | "left" | "right";

const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex]";

export function controlsIn(scope: HTMLElement): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.tabIndex >= 0 && !control.matches(":disabled") && control.getClientRects().length > 0,
  );
}

/** Lower is a better next stop. Anything not wholly beyond the middle of `from` is infinitely bad. */
function cost(from: DOMRect, to: DOMRect, direction: Direction): number {
  const ahead = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  }[direction];
  const vertical = direction === "up" || direction === "down";
  if (ahead < -Math.min(from.width, from.height) / 2) return Number.POSITIVE_INFINITY;
  if (!vertical)
    return ahead + 8 * Math.max(0, to.top - from.bottom, from.top - to.bottom) + Math.abs(to.top - from.top) / 100;
  const middle = from.left + from.width / 2;
  const aside = Math.max(0, to.left - middle, middle - to.right);
  // A small step aside is better than skipping a row, and a large one would be another column.
  return ahead + aside ** 2 / innerWidth;
}

function chosenInGroup(control: HTMLElement): HTMLElement {
  return control.closest("[role=radiogroup]")?.querySelector<HTMLElement>(":checked") ?? control;
}

/** Moves a slider by one step, or by as many as its `data-nudge` says. */
function nudge(slider: HTMLInputElement, direction: Direction): void {
  slider.stepUp((direction === "left" ? -1 : 1) * Number(slider.dataset.nudge ?? 1));
  for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type, { bubbles: true }));
}

function nearest(current: HTMLElement, controls: HTMLElement[], direction: Direction): HTMLElement | undefined {
  const from = current.getBoundingClientRect();
  let best: HTMLElement | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (const control of controls) {
    const controlCost = cost(from, control.getBoundingClientRect(), direction);
    if (controlCost < lowest) [best, lowest] = [control, controlCost];
  }
  return best;
}

/** Left and right adjust a slider or a choice. Otherwise the focus moves, and wraps at the top and bottom. */
export function moveFocus(scope: HTMLElement, direction: Direction): void {
  const controls = controlsIn(scope);
  const current = controls.find((control) => control === document.activeElement);
  if (!current) {
    controls[0]?.focus();
    return;
  }
  const sideways = direction === "left" || direction === "right";
  const group = current.closest("[role=radiogroup]") ?? current;
  const sibling = controls[controls.indexOf(current) + (direction === "left" ? -1 : 1)];
  if (sideways && current instanceof HTMLInputElement && current.type === "range") {
    nudge(current, direction);
  } else if (sideways && sibling && group.contains(sibling)) {
    sibling.focus();
    sibling.click();
  } else {
    const others = controls.filter((control) => !group.contains(control));
    const wrapped = sideways ? undefined : others.at(direction === "down" ? 0 : -1);
    const next = nearest(current, others, direction) ?? wrapped;
    if (next) chosenInGroup(next).focus();
  }
}
