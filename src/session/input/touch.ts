export interface TouchOwner {
  /** In CSS px. */
  onDrag(dx: number, dy: number): void;
  onChange(): void;
}

/** Whether a finger is the main way to point here, as on a phone or a tablet. */
export const isTouchScreen = (): boolean => globalThis.matchMedia?.("(pointer: coarse)").matches ?? false;

/** Follows the first finger on an element. The drag is relative, so the finger need not cover the player. */
export class TouchDrag {
  private latest: PointerEvent | undefined;

  constructor(element: HTMLElement, owner: TouchOwner, signal: AbortSignal) {
    element.style.touchAction = "none";
    signal.addEventListener("abort", () => element.style.removeProperty("touch-action"));
    const follow = (event: PointerEvent): void => {
      const { latest } = this;
      if (event.type === "pointerdown") {
        if (latest || event.pointerType === "mouse") return;
        this.latest = event;
        owner.onChange();
      } else if (latest?.pointerId === event.pointerId) {
        this.latest = event.type === "pointermove" ? event : undefined;
        if (this.latest) owner.onDrag(event.clientX - latest.clientX, event.clientY - latest.clientY);
        else owner.onChange();
      }
    };
    element.addEventListener("pointerdown", follow, { signal });
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
      addEventListener(type, follow, { signal });
  }

  get touching(): boolean {
    return this.latest !== undefined;
  }

  release(): void {
    this.latest = undefined;
  }
}
