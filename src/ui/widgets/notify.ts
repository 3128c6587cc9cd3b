import { signal } from "@preact/signals";

export interface Notice {
  readonly id: number;
  readonly text: string;
  readonly kind: "info" | "warning";
  readonly undo?: () => void;
}

const SHOWN_MS = { info: 5000, warning: 12_000, undo: 20_000 };
/** Not counting those with an Undo, which nothing pushes out. */
const MOST_SHOWN = 3;

export const notices = signal<readonly Notice[]>([]);
let count = 0;

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((shown) => shown !== notice);
}

function show(notice: Notice): void {
  const all = [...notices.peek(), notice];
  const pushedOut = all.filter(({ undo }) => !undo).slice(0, -MOST_SHOWN);
  notices.value = all.filter((shown) => !pushedOut.includes(shown));
  setTimeout(() => dismiss(notice), SHOWN_MS[notice.undo ? "undo" : notice.kind]);
}

/** Shows a short message for a while, over whatever scene is open. One that is already showing is not repeated. */
export function notify(text: string, kind: Notice["kind"] = "info"): void {
  if (!notices.peek().some((shown) => shown.text === text)) show({ id: ++count, text, kind });
}

/** Says what was just removed or replaced, with a button that brings it back. Returns a function that withdraws it. */
export function offerUndo(text: string, undo: () => void): () => void {
  const notice: Notice = { id: ++count, text, kind: "info", undo };
  show(notice);
  return () => dismiss(notice);
}
