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

/** The player's own keys, or on a touch screen what fingers do. */
export function KeyGuide({ rewind = false }: { rewind?: boolean }): VNode {
  const { bindings } = settings.value;
  return (
    <div class="key-guide muted">
      <p>Drag anywhere to move. The ship fires by itself.</p>
      <dl>
        {[...GUIDE, ...(rewind ? [["Rewind", "rewind"] as const] : [])].map(([label, ...actions]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {actions.map((action) => (
                <kbd key={action}>{keyLabel(bindings[action].at(0) ?? "–")}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
