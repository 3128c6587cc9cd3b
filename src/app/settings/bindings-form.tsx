import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ACTIONS, type Action, DEFAULT_BINDINGS } from "../input/bindings.ts";
import { notify } from "../shell/notify.ts";
import { keyLabel } from "./key-label.ts";
import { rebind } from "./rebind.ts";
import { changeSettings, settings } from "./settings.ts";

const SLOTS = ["key", "second key"];

const titleOf = (action: Action): string => action[0].toUpperCase() + action.slice(1);

function bind(action: Action, slot: number, code: string): void {
  const before = settings.peek().bindings;
  const owner = ACTIONS.find((other) => other !== action && before[other].includes(code));
  const bindings = rebind(before, action, slot, code);
  if (bindings) changeSettings({ bindings });
  if (!owner) return;
  if (bindings) notify(`${titleOf(owner)} is now on ${bindings[owner].map(keyLabel).join(" and ")}.`);
  else notify(`${keyLabel(code)} is the only key for ${titleOf(owner)}. Give that another first.`, "warning");
}

function KeyButton({ action, slot }: { action: Action; slot: number }): VNode {
  const [listening, setListening] = useState(false);
  const keys = settings.value.bindings[action];
  const code = keys.at(slot);

  useLayoutEffect(() => {
    if (!listening) return;
    function onKeyDown(event: KeyboardEvent): void {
      if (event.code === "Tab" || event.code === "") return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.repeat) return;
      // Firefox would press the button again as Space comes up.
      addEventListener("keyup", (release) => release.preventDefault(), { once: true });
      setListening(false);
      if (event.code === "Delete" && keys.length > 1) {
        changeSettings({ bindings: { ...settings.peek().bindings, [action]: keys.filter((key) => key !== code) } });
      } else if (event.code !== "Escape" || action === "pause") {
        bind(action, slot, event.code);
      }
    }
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, [listening]);

  const label = code === undefined ? undefined : keyLabel(code);
  return (
    <button
      type="button"
      class="button small key"
      aria-label={`${titleOf(action)}, ${SLOTS[slot]}: ${listening ? "press a key" : (label ?? "none")}`}
      aria-pressed={listening}
      onClick={() => setListening(!listening)}
      onBlur={() => setListening(false)}
    >
      {listening ? "Press a key" : (label ?? "–")}
    </button>
  );
}

export function BindingsForm(): VNode {
  return (
    <>
      {ACTIONS.map((action) => (
        <div key={action} class="field">
          <span>{titleOf(action)}</span>
          <div class="button-row">
            {SLOTS.map((name, slot) => (
              <KeyButton key={name} action={action} slot={slot} />
            ))}
          </div>
        </div>
      ))}
      <div class="field">
        <small>Choose a key, then press its replacement. Esc cancels, and Delete clears a spare.</small>
        <button type="button" class="button small quiet" onClick={() => changeSettings({ bindings: DEFAULT_BINDINGS })}>
          Reset keys
        </button>
      </div>
    </>
  );
}
