import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Description } from "./descriptions.ts";
import { Facts } from "./parts.tsx";

type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;

const MARGIN_PX = 8;
const shown = signal<{ readonly description: Description; readonly beside: Box } | undefined>(undefined);

export function showTip(description: Description, beside: Box): void {
  shown.value = { description, beside };
}

export function hideTip(): void {
  shown.value = undefined;
}

/** Spread these onto an element to give it a tip, under the mouse or with the keyboard's focus, or at a tap if it is no button. */
export function tipProps(description: Description) {
  const show = (element: EventTarget | null, isWanted: (element: Element) => boolean): void => {
    if (element instanceof Element && isWanted(element)) showTip(description, element.getBoundingClientRect());
  };
  return {
    onPointerEnter: (event: PointerEvent) => show(event.currentTarget, () => event.pointerType !== "touch"),
    onFocus: (event: FocusEvent) => show(event.currentTarget, (element) => element.matches(":focus-visible")),
    onPointerUp: (event: PointerEvent) =>
      show(event.currentTarget, (element) => event.pointerType === "touch" && !element.matches("button")),
    onPointerLeave: ({ pointerType }: PointerEvent) => pointerType !== "touch" && hideTip(),
    onBlur: hideTip,
  };
}

/** Render it once in a scene. */
export function Tip(): VNode | null {
  const element = useRef<HTMLDivElement>(null);
  const tip = shown.value;
  useLayoutEffect(() => {
    addEventListener("pointerdown", hideTip, true);
    return () => {
      removeEventListener("pointerdown", hideTip, true);
      hideTip();
    };
  }, []);
  useLayoutEffect(() => {
    if (!tip || !element.current) return;
    const { left, right, top, bottom } = tip.beside;
    const { offsetWidth: width, offsetHeight: height, style } = element.current;
    const above = top - height - MARGIN_PX;
    style.left = `${Math.max(MARGIN_PX, Math.min((left + right - width) / 2, innerWidth - width - MARGIN_PX))}px`;
    style.top = `${above >= MARGIN_PX ? above : bottom + MARGIN_PX}px`;
  }, [tip]);
  if (!tip) return null;
  return (
    <div ref={element} class="tip" role="tooltip">
      <h3>{tip.description.title}</h3>
      <Facts of={tip.description} />
    </div>
  );
}
