import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Layout, Size } from "./layout.ts";

const KEY_STEP_PX = 24;

/** Each splitter lies on the left or top edge of the pane whose size it sets. */
const PANES: Readonly<Record<Size, { selector: string; label: string; isUpright: boolean }>> = {
  field: { selector: ".lab-field", label: "Width of the field", isUpright: true },
  side: { selector: ".lab-side", label: "Width of the tools", isUpright: true },
  time: { selector: ".lab-time", label: "Height of the timeline", isUpright: false },
  tools: { selector: ".lab-side", label: "Height of the tools", isUpright: false },
};

/** Drag it or use the arrow keys. A double click, or Enter, brings back the usual size. */
export function Splitter({ layout, size }: { layout: Layout; size: Size }): VNode {
  const { selector, label, isUpright } = PANES[size];
  /** Where the pane's far edge is, as seen from the point that was grabbed. */
  const anchor = useRef<number | undefined>(undefined);
  const along = ({ clientX, clientY }: PointerEvent): number => (isUpright ? clientX : clientY);
  const presentPx = (): number => document.querySelector(selector)?.[isUpright ? "clientWidth" : "clientHeight"] ?? 0;

  function settle(px?: number): void {
    layout.resize(size, px);
    layout.save();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const direction = (isUpright ? ["ArrowRight", "ArrowLeft"] : ["ArrowDown", "ArrowUp"]).indexOf(event.key);
    if (direction < 0 && event.key !== "Enter") return;
    event.preventDefault();
    settle(direction < 0 ? undefined : presentPx() + (2 * direction - 1) * KEY_STEP_PX);
  }

  return (
    <hr
      class={`lab-splitter ${size} ${isUpright ? "upright" : "level"}`}
      tabIndex={0}
      aria-label={label}
      aria-orientation={isUpright ? "vertical" : "horizontal"}
      aria-valuenow={Math.round(layout.arrangement.value.sizes[size] ?? presentPx())}
      onKeyDown={onKeyDown}
      onDblClick={() => settle()}
      onPointerDown={(event) => {
        anchor.current = along(event) + presentPx();
        event.currentTarget.setPointerCapture(event.pointerId);
        event.preventDefault();
      }}
      onPointerMove={(event) => anchor.current !== undefined && layout.resize(size, anchor.current - along(event))}
      onLostPointerCapture={() => {
        anchor.current = undefined;
        layout.save();
      }}
    />
  );
}
