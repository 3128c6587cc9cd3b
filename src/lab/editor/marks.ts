/** Lines that stand out: errors and warnings with their messages, the line that hit, and the clicked bullet's. */
import { setDiagnostics } from "@codemirror/lint";
import { type EditorState, type Range, StateEffect, StateField, type TransactionSpec } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Place } from "../../engine/errors.ts";
import { textElement } from "./help-card.ts";

export interface Mark {
  readonly kind: "error" | "warning" | "hit" | "selected";
  readonly place: Place;
  readonly text: string;
}

class Note extends WidgetType {
  constructor(private readonly mark: Mark) {
    super();
  }

  override eq({ mark }: Note): boolean {
    return mark.text === this.mark.text && mark.kind === this.mark.kind;
  }

  toDOM(): HTMLElement {
    // The text is set by CSS, so that it is no part of what a reader of the editor's content finds there.
    const note = textElement("span", `lab-note ${this.mark.kind}`, "");
    note.dataset.text = this.mark.text;
    return note;
  }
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
  const decorations = shown.flatMap((mark): Range<Decoration>[] => {
    const { from, to } = state.doc.lineAt(offsetOf(state, mark.place));
    return [
      Decoration.line({ class: `lab-line-${mark.kind}` }).range(from),
      Decoration.widget({ widget: new Note(mark), side: 1 }).range(to),
    ];
  });
  const diagnostics = shown.flatMap(({ kind, place, text }) => {
    if (kind !== "error" && kind !== "warning") return [];
    const from = offsetOf(state, place);
    const length = /^(<\/?[\w:]+|"[^"\n]*"|[\w$]+|\S)?/.exec(state.sliceDoc(from, from + 80))?.[0].length ?? 0;
    return [{ from, to: from + length, severity: kind, message: text }];
  });
  return [{ effects: setMarks.of(Decoration.set(decorations, true)) }, setDiagnostics(state, diagnostics)];
}
