/** Tells the pointers that look around the field from those that use the hand. */
import type { Spot } from "./hand.ts";
import type { Lens } from "./lens.ts";

/** A press that moves less than this, in CSS px, is a click. */
const CLICK_PX = 8;
const ZOOM_PER_WHEEL_PX = 1.002;
/** A trackpad sends a pinch as the wheel with Ctrl, in much smaller steps. */
const ZOOM_PER_PINCH_PX = 1.01;
const PX_PER_WHEEL_LINE = 33;

type FieldEvent<Event> = Event & { readonly currentTarget: HTMLElement };

const pointOf = ({ clientX, clientY }: MouseEvent): Spot => ({ x: clientX, y: clientY });
const distance = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.y - b.y);
const middleOf = (a: Spot, b: Spot): Spot => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** As shares of the element's width and height. */
export function placeIn(element: HTMLElement, { x, y }: Spot): Spot {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: (x - left) / width, y: (y - top) / height };
}

export class Gestures {
  /** Whether the present press has turned into a drag or a pinch. */
  isLooking = false;
  private readonly pointers = new Map<number, Spot>();

  constructor(private readonly lens: Lens) {}

  get isPressed(): boolean {
    return this.pointers.size > 0;
  }

  press(event: PointerEvent): void {
    if (event.isPrimary) this.pointers.clear();
    this.pointers.set(event.pointerId, pointOf(event));
    this.isLooking = this.pointers.size > 1 || event.button === 1;
  }

  /** One pointer drags the view only if it is not carrying anything. */
  move(event: FieldEvent<PointerEvent>, isCarrying: boolean): void {
    const [from, to] = [this.pointers.get(event.pointerId), pointOf(event)];
    if (!from) return;
    this.isLooking ||= !isCarrying && this.lens.view.peek().zoom > 1 && distance(from, to) > CLICK_PX;
    if (!this.isLooking) return;
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    const place = (point: Spot): Spot => placeIn(event.currentTarget, other ? middleOf(point, other) : point);
    this.lens.move(place(from), place(to), other ? distance(to, other) / Math.max(1, distance(from, other)) : 1);
    this.pointers.set(event.pointerId, to);
  }

  /** Returns whether it was a press that should use the hand. */
  release({ pointerId }: PointerEvent): boolean {
    const wasClick = this.pointers.delete(pointerId) && !this.isLooking;
    this.isLooking &&= this.isPressed;
    return wasClick;
  }

  turnWheel(event: FieldEvent<WheelEvent>): void {
    event.preventDefault();
    const px = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PX_PER_WHEEL_LINE);
    const place = placeIn(event.currentTarget, pointOf(event));
    this.lens.move(place, place, (event.ctrlKey ? ZOOM_PER_PINCH_PX : ZOOM_PER_WHEEL_PX) ** -px);
  }
}
