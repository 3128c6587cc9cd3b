import type { VNode } from "preact";

const MOD = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";

const KEYS: Readonly<Record<string, readonly (readonly [keys: readonly string[], does: string])[]>> = {
  "On the field": [
    [["Space"], "Play or pause"],
    [[",", "."], "Step back or on; with Shift, ten ticks"],
    [["R"], "Restart"],
    [["F"], "Full screen"],
    [["Arrows", "WASD"], "Take over the player; Shift focuses"],
    [["Click"], "Inspect a bullet, and go to its line"],
  ],
  "In the editor": [
    [[`${MOD}+Enter`], "Play or pause; with Shift, restart"],
    [["Ctrl+Space"], "Complete; hover over a name for help"],
    [["Alt+drag", "Alt+↑↓"], "Tune a number; with Shift, ten times as far"],
    [[`${MOD}+F`], "Find and replace"],
    [["Esc", "Tab"], "Leave the editor"],
  ],
};

export function Keys(): VNode {
  return (
    <div class="lab-keys">
      <p class="muted">
        An edit while playing starts the pattern again. An edit while paused redraws the same tick, so pause on the
        moment that you want to shape.
      </p>
      {Object.entries(KEYS).map(([where, rows]) => (
        <section key={where}>
          <h3 class="eyebrow">{where}</h3>
          <dl>
            {rows.map(([keys, does]) => (
              <div key={does}>
                <dt>
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dt>
                <dd>{does}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}
