/** Words that appear over the field for a moment. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Spot } from "./hand.ts";
import type { Lens } from "./lens.ts";

interface Callout {
  readonly key: number;
  readonly text: string;
  readonly at?: Spot;
}

/** There is at most one of each kind; a new one takes the old one's place. */
type Kind = "refusal" | "luck" | "news" | "headline";

export class Callouts {
  readonly latest = signal<Partial<Record<Kind, Callout>>>({});
  private made = 0;

  say(kind: Kind, text: string, at?: Spot): void {
    this.latest.value = { ...this.latest.peek(), [kind]: { key: ++this.made, text, at } };
  }
}

export function CalloutLayer({ callouts, lens }: { callouts: Callouts; lens: Lens }): VNode {
  function styleAt(spot: Spot): Record<string, string> {
    const { x, y } = lens.placeOf(spot);
    return { "--x": `clamp(0, ${x.toFixed(4)}, 1)`, "--y": `clamp(0, ${y.toFixed(4)}, 1)` };
  }
  return (
    <div class="callouts" aria-live="polite">
      {Object.entries(callouts.latest.value).map(([kind, { key, text, at }]) => (
        <p key={key} class={`callout ${kind}`} style={at && styleAt(at)}>
          {text}
        </p>
      ))}
    </div>
  );
}
