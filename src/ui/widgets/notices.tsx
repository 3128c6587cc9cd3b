import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dismiss, type Notice, notices } from "./notify.ts";

function takeBack(notice: Notice): void {
  dismiss(notice);
  notice.undo?.();
}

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
        <p key={notice.id} class={`notice ${notice.kind}`}>
          <span>{notice.text}</span>
          {notice.undo && (
            <button type="button" class="undo" onClick={() => takeBack(notice)}>
              Undo
            </button>
          )}
          <button type="button" aria-label="Dismiss" onClick={() => dismiss(notice)}>
            ×
          </button>
        </p>
      ))}
    </div>
  );
}
