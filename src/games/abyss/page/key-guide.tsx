import type { VNode } from "preact";
import type { Action } from "../../../api/index.ts";
import { keyLabel } from "../../../ui/settings/key-label.ts";
import { settings } from "../../../ui/settings/settings.ts";
import "./key-guide.css";

const GUIDE: readonly (readonly [string, ...Action[]])[] = [
  ["Move", "left", "up", "down", "right"],
  ["Fire", "fire"],
  ["Focus", "focus"],
  ["Bomb", "bomb"],
  ["Pause", "pause"],
];

/** The player's first key for an action. Put it in an element of class "with-keys", which a touch screen hides. */
export function Key({ action }: { action: Action }): VNode {
  return <kbd>{keyLabel(settings.value.bindings[action].at(0) ?? "–")}</kbd>;
}

/** The player's own keys, or on a touch screen what fingers do. */
export function KeyGuide({ rewind = false }: { rewind?: boolean }): VNode {
  return (
    <div class="key-guide muted">
      <p class="with-touch">Drag anywhere to move. The ship fires by itself.</p>
      <dl class="with-keys">
        {[...GUIDE, ...(rewind ? [["Rewind", "rewind"] as const] : [])].map(([label, ...actions]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {actions.map((action) => (
                <Key key={action} action={action} />
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
