import { countColumn, type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const HANG_COLUMNS = 4;
const MOST_COLUMNS = 24;

/** The rest of a wrapped line sits further in than its start, so that the code keeps its shape in a narrow editor. */
export const hangingIndent: Extension = EditorView.decorations.of(({ state, viewport }) => {
  const lines = new RangeSetBuilder<Decoration>();
  for (let at = viewport.from; at <= viewport.to; ) {
    const { from, to, text } = state.doc.lineAt(at);
    const indent = countColumn(text, state.tabSize, Math.max(0, text.search(/\S/)));
    const style = `--hang: ${Math.min(MOST_COLUMNS, indent + HANG_COLUMNS)}ch`;
    // Tab stops would move with the indent.
    if (!text.startsWith("\t")) lines.add(from, from, Decoration.line({ attributes: { style } }));
    at = to + 1;
  }
  return lines.finish();
});
