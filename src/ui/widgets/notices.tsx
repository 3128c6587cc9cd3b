import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dismiss, notices } from "./notify.ts";

export function Notices(): VNode {
  const list = useRef<HTMLDivElement>(null);
  const shown = notices.value;
  // Opening the popover again lifts it above any dialog.
  useLayoutEffect(() => {
    list.current?.togglePopover?.(false);
    list.current?.togglePopover?.(true);
  }, [shown]);
  return (
    <div ref={list} class="notices" popover="manual" role="status">
      {shown.map((notice) => (
        <p key={notice.text} class={`notice ${notice.kind}`}>
          {notice.text}
          <button type="button" aria-label="Dismiss" onClick={() => dismiss(notice)}>
            ×
          </button>
        </p>
      ))}
    </div>
  );
}
