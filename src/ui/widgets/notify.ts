import { signal } from "@preact/signals";

export interface Notice {
  readonly text: string;
  readonly kind: "info" | "warning";
}

const SHOWN_MS = { info: 5000, warning: 12_000 };
const MOST_SHOWN = 3;

export const notices = signal<readonly Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((shown) => shown !== notice);
}

/** Shows a short message for a while, over whatever scene is open. One that is already showing is not repeated. */
export function notify(text: string, kind: Notice["kind"] = "info"): void {
  if (notices.peek().some((shown) => shown.text === text)) return;
  const notice = { text, kind };
  notices.value = [...notices.peek(), notice].slice(-MOST_SHOWN);
  setTimeout(() => dismiss(notice), SHOWN_MS[kind]);
}
