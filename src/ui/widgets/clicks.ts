/** Two rules for every control of the site: what a second click may do, and that any finger can tap. */

const CONTROL = "button, a[href], label, input, summary";
const SECOND_CLICK_MS = 500;
/** How far apart two presses can land, in CSS px, and still be meant for one spot. */
const SAME_SPOT_PX = { mouse: 6, touch: 24 };

interface Press {
  readonly control: Element | undefined;
  readonly x: number;
  readonly y: number;
  readonly at: number;
}

function pressOf({ target, clientX, clientY, timeStamp }: MouseEvent): Press {
  const control = target instanceof Element ? target.closest(CONTROL) : undefined;
  return { control: control?.closest("label") ?? control ?? undefined, x: clientX, y: clientY, at: timeStamp };
}

const distance = (a: Press, b: Press): number => Math.hypot(a.x - b.x, a.y - b.y);

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * A click can close a dialog, or move what lies around it. The second half of a double click is therefore dropped
 * unless it lands on the same control, and that control is not marked `data-once`.
 */
function dropStrayClicks(): void {
  let first: Press | undefined;
  let stray = false;

  function onDown(event: PointerEvent): void {
    const press = pressOf(event);
    const reach = SAME_SPOT_PX[event.pointerType === "mouse" ? "mouse" : "touch"];
    const isSecond = first?.control && press.at - first.at < SECOND_CLICK_MS && distance(press, first) <= reach;
    stray = Boolean(isSecond && (press.control !== first?.control || press.control?.matches("[data-once]")));
    // A finger that lands on the field has come to steer.
    if (event.pointerType !== "mouse" && !press.control) stray = false;
    if (stray) drop(event);
  }

  function onClick(event: MouseEvent): void {
    const byPointer = event.isTrusted && event.detail > 0;
    if (!byPointer) return;
    if (stray) drop(event);
    // A third click is as stray as the second.
    first = stray && first ? { ...first, at: event.timeStamp } : pressOf(event);
  }

  addEventListener("pointerdown", onDown, true);
  addEventListener("pointerup", (event) => stray && drop(event), true);
  addEventListener("click", onClick, true);
}

/** Browsers make no click of a tap while another finger is down, as it is when one steers. */
function clickForEveryFinger(): void {
  const fingers = new Map<number, { readonly press: Press; accompanied: boolean }>();
  /** Some browsers do click as well. */
  let hasClicked = false;

  function onDown(event: PointerEvent): void {
    hasClicked = false;
    if (event.pointerType !== "touch") return;
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, { press: pressOf(event), accompanied: false });
    for (const finger of fingers.values()) finger.accompanied ||= fingers.size > 1;
  }

  function onUp(event: PointerEvent): void {
    const finger = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    if (event.type === "pointercancel" || !finger?.accompanied) return;
    const { control } = finger.press;
    if (!(control instanceof HTMLElement) || distance(finger.press, pressOf(event)) > SAME_SPOT_PX.touch) return;
    hasClicked = true;
    control.click();
  }

  addEventListener("pointerdown", onDown, true);
  for (const type of ["pointerup", "pointercancel"] as const) addEventListener(type, onUp, true);
  addEventListener("click", (event) => event.isTrusted && event.detail > 0 && hasClicked && drop(event), true);
}

export function guardClicks(): void {
  dropStrayClicks();
  clickForEveryFinger();
}
