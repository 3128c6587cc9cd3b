/** Beside each line: the bullets that it has fired, and the script steps that it has taken. */
import { type EditorState, type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { GutterMarker, gutter } from "@codemirror/view";
import { counted } from "../../analysis/wording.ts";
import type { Profile } from "../run/readings.ts";
import { textElement } from "./help-card.ts";

const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const NOUNS = { fired: "bullet", steps: "script step" } as const;

class CostMarker extends GutterMarker {
  constructor(
    private readonly noun: string,
    private readonly count: number,
    private readonly percent: number,
    private readonly isInterpreted: boolean,
  ) {
    super();
  }

  override eq(other: CostMarker): boolean {
    return other.count === this.count && other.percent === this.percent && other.isInterpreted === this.isInterpreted;
  }

  override toDOM(): Node {
    const element = textElement("div", "lab-cost", SHORT.format(this.count).toLowerCase());
    element.title = `${counted(this.count, this.noun)}, ${this.percent}% of all`;
    if (this.isInterpreted) {
      element.classList.add("interpreted");
      element.title = `Interpreted: about ${element.title}`;
    }
    element.style.setProperty("--share", `${this.percent}%`);
    return element;
  }
}

export const setCosts = StateEffect.define<{ readonly profile: Profile; readonly path: string }>();

function markersFor(
  state: EditorState,
  profile: Profile,
  kind: keyof typeof NOUNS,
  path: string,
): RangeSet<GutterMarker> {
  const counts = profile[kind];
  const slow = kind === "steps" ? (profile.interpreted ?? []) : [];
  const interpreted = new Set(slow.flatMap(({ place, count }) => (place.file === path && count > 0 ? place.line : [])));
  const total = counts.reduce((sum, { count }) => sum + count, 0);
  const byLine = new Map<number, number>();
  for (const { place, count } of counts) {
    if (place.file !== path || count <= 0 || place.line > state.doc.lines) continue;
    byLine.set(place.line, (byLine.get(place.line) ?? 0) + count);
  }
  const markers = [...byLine].map(([line, count]) =>
    new CostMarker(NOUNS[kind], Math.round(count), Math.round((100 * count) / total), interpreted.has(line)).range(
      state.doc.line(line).from,
    ),
  );
  return RangeSet.of(markers, true);
}

export const costGutters: Extension = (["fired", "steps"] as const).map((kind) => {
  const field = StateField.define<RangeSet<GutterMarker>>({
    create: () => RangeSet.empty,
    update(markers, transaction) {
      const costs = transaction.effects.find((effect) => effect.is(setCosts))?.value;
      return costs ? markersFor(transaction.state, costs.profile, kind, costs.path) : markers.map(transaction.changes);
    },
  });
  return [field, gutter({ class: `lab-costs ${kind}`, markers: (view) => view.state.field(field) })];
});
