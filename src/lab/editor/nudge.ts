/** Changing a number by hand: Alt-drag it, or press Alt with Up or Down on it. Shift goes ten times as far. */
import { type EditorState, type Extension, Prec } from "@codemirror/state";
import { type Command, EditorView, keymap } from "@codemirror/view";

export const NUDGE_EVENT = "input.nudge";
const PX_PER_STEP = 5;
/** A minus belongs to the number unless it follows a value. */
const NUMBER = /(?:(?<![\w$)\]]\s*|-)-)?(?<![\w$.])(?:\d+\.?\d*|\.\d+)(?![\w.])/g;

interface Found {
  readonly from: number;
  readonly text: string;
}

export function numberAt({ doc }: EditorState, position: number): Found | undefined {
  const line = doc.lineAt(position);
  for (const { index, 0: text } of line.text.matchAll(NUMBER)) {
    const from = line.from + index;
    if (from <= position && position <= from + text.length) return { from, text };
  }
  return undefined;
}

/** A step is one in the number's last digit, so writing 2.00 asks for finer ones. */
export function nudged(text: string, steps: number): string {
  const decimals = Math.min(12, text.split(".")[1]?.length ?? 0);
  return ((Math.round(Number(text) * 10 ** decimals) + steps) / 10 ** decimals).toFixed(decimals);
}

function replace(view: EditorView, { from, text }: Found, wanted: string): Found {
  // Two minus signs in a row would be a decrement.
  const insert = wanted.startsWith("-") && view.state.sliceDoc(from - 1, from) === "-" ? ` ${wanted}` : wanted;
  if (insert !== text) {
    const selection = { anchor: from + insert.length };
    view.dispatch({ changes: { from, to: from + text.length, insert }, selection, userEvent: NUDGE_EVENT });
  }
  return { from, text: insert };
}

const nudgeBy =
  (steps: number): Command =>
  (view) => {
    const found = numberAt(view.state, view.state.selection.main.head);
    if (found) replace(view, found, nudged(found.text, steps));
    return found !== undefined;
  };

function startDrag(event: MouseEvent, view: EditorView): boolean {
  const first = event.altKey && numberAt(view.state, view.posAtCoords(event, false));
  if (!first) return false;
  const dragging = new AbortController();
  let [latest, doc] = [first, view.state.doc];
  const follow = ({ clientX, shiftKey }: MouseEvent): void => {
    if (view.state.doc !== doc) return;
    const steps = Math.round((clientX - event.clientX) / PX_PER_STEP) * (shiftKey ? 10 : 1);
    latest = replace(view, latest, nudged(first.text, steps));
    doc = view.state.doc;
  };
  addEventListener("mousemove", follow, { signal: dragging.signal });
  addEventListener("mouseup", () => dragging.abort(), { signal: dragging.signal });
  view.focus();
  return true;
}

export const nudging: Extension = Prec.high([
  keymap.of([
    { key: "Alt-ArrowUp", run: nudgeBy(1), shift: nudgeBy(10) },
    { key: "Alt-ArrowDown", run: nudgeBy(-1), shift: nudgeBy(-10) },
  ]),
  EditorView.domEventHandlers({ mousedown: startDrag }),
]);
