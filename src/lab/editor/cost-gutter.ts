/** Beside each line: the bullets that it has fired, and the script steps that it has taken. */
import { type EditorState, type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { GutterMarker, gutter } from "@codemirror/view";
import { counted } from "../../analysis/wording.ts";
import type { LineCount } from "../../engine/simulation-types.ts";
import type { Profile } from "../run/readings.ts";
import { textElement } from "./help-card.ts";

const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const NOUNS = { fired: "bullet", steps: "script step" } as const;

class CostMarker extends GutterMarker {
  constructor(
    private readonly noun: string,
    private readonly count: number,
    private readonly percent: number,
  ) {
    super();
  }

  override eq(other: CostMarker): boolean {
    return other.count === this.count && other.percent === this.percent;
  }

  override toDOM(): Node {
    const element = textElement("div", "lab-cost", SHORT.format(this.count).toLowerCase());
    element.title = `${counted(this.count, this.noun)}, ${this.percent}% of all`;
    element.style.setProperty("--share", `${this.percent}%`);
    return element;
  }
}

export const setCosts = StateEffect.define<{ readonly profile: Profile; readonly path: string }>();

function markersFor(
  state: EditorState,
  counts: readonly LineCount[],
  path: string,
  noun: string,
): RangeSet<GutterMarker> {
  const total = counts.reduce((sum, { count }) => sum + count, 0);
  const byLine = new Map<number, number>();
  for (const { place, count } of counts) {
    if (place.file !== path || count <= 0 || place.line > state.doc.lines) continue;
    byLine.set(place.line, (byLine.get(place.line) ?? 0) + count);
  }
  const markers = [...byLine].map(([line, count]) =>
    new CostMarker(noun, count, Math.round((100 * count) / total)).range(state.doc.line(line).from),
  );
  return RangeSet.of(markers, true);
}

export const costGutters: Extension = (["fired", "steps"] as const).map((kind) => {
  const field = StateField.define<RangeSet<GutterMarker>>({
    create: () => RangeSet.empty,
    update(markers, transaction) {
      const costs = transaction.effects.find((effect) => effect.is(setCosts))?.value;
      return costs
        ? markersFor(transaction.state, costs.profile[kind], costs.path, NOUNS[kind])
        : markers.map(transaction.changes);
    },
  });
  return [field, gutter({ class: `lab-costs ${kind}`, markers: (view) => view.state.field(field) })];
});
