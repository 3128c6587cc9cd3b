/** Lines that stand out, each with a note: problems, slow scripts, lines that hit, and the clicked bullet's. */
import { setDiagnostics } from "@codemirror/lint";
import { type EditorState, StateEffect, StateField, type TransactionSpec } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Place } from "../../engine/errors.ts";

export interface Mark {
  readonly kind: "error" | "warning" | "info" | "hit" | "selected" | "graded" | "unfair";
  readonly place: Place;
  readonly text: string;
}

const setMarks = StateEffect.define<DecorationSet>();

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((effect) => effect.is(setMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** A place past the end of its line, or of the text, counts as that end. */
export function offsetOf({ doc }: EditorState, { line, column }: Place): number {
  const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return Math.min(to, from + Math.max(0, column - 1));
}

export function showMarks(state: EditorState, shown: readonly Mark[]): TransactionSpec[] {
  // A line shows its first mark. The note is drawn by CSS outside the flow, so that no text moves when it appears.
  const byLine = new Map(shown.toReversed().map((mark) => [state.doc.lineAt(offsetOf(state, mark.place)).from, mark]));
  const decorations = [...byLine].map(([from, { kind, text }]) =>
    Decoration.line({ class: `lab-line-${kind}`, attributes: { "data-note": text } }).range(from),
  );
  const diagnostics = shown.flatMap(({ kind, place, text }) => {
    if (kind !== "error" && kind !== "warning" && kind !== "info") return [];
    const from = offsetOf(state, place);
    const length = /^(<\/?[\w:]+|"[^"\n]*"|[\w$]+|\S)?/.exec(state.sliceDoc(from, from + 80))?.[0].length ?? 0;
    return [{ from, to: from + length, severity: kind, message: text }];
  });
  return [{ effects: setMarks.of(Decoration.set(decorations, true)) }, setDiagnostics(state, diagnostics)];
}
