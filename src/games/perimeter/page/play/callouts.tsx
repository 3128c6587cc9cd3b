/** Words that appear over the field for a moment. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Ground } from "../../rules/map.ts";
import type { Spot } from "./hand.ts";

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

export function CalloutLayer({ callouts, field }: { callouts: Callouts; field: Ground["field"] }): VNode {
  return (
    <div class="callouts" aria-live="polite">
      {Object.entries(callouts.latest.value).map(([kind, { key, text, at }]) => (
        <p key={key} class={`callout ${kind}`} style={at && { "--x": at.x / field.width, "--y": at.y / field.height }}>
          {text}
        </p>
      ))}
    </div>
  );
}
