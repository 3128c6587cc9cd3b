import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ACTIONS, type Action, DEFAULT_BINDINGS, DEFAULT_PAD_BINDINGS } from "../../session/input/bindings.ts";
import { ask } from "../widgets/ask.tsx";
import { captureGamepadButtons } from "../widgets/gamepad-presses.ts";
import { notify } from "../widgets/notify.ts";
import { keyLabel, padLabel } from "./key-label.ts";
import { type Bound, rebind } from "./rebind.ts";
import { changeSettings, settings } from "./settings.ts";

const SLOTS = ["key", "second key"];
const PAD_ACTIONS = ["fire", "bomb", "focus", "pause", "rewind"] as const;

const titleOf = (action: Action): string => action[0].toUpperCase() + action.slice(1);

/** Rebinds, and tells the player what that did to any other action. */
function bind<Key>(
  before: Bound<Key>,
  action: Action,
  slot: number,
  key: Key,
  label: (key: Key) => string,
): Bound<Key> {
  const owner = ACTIONS.find((other) => other !== action && before[other].includes(key));
  const after = rebind(before, action, slot, key);
  if (owner && after) notify(`${titleOf(owner)} is now on ${after[owner].map(label).join(" and ")}.`);
  else if (owner) notify(`${titleOf(owner)} has nothing but ${label(key)}. Give it another first.`, "warning");
  return after ?? before;
}

function listenForKey(action: Action, slot: number, done: () => void): () => void {
  function onKeyDown(event: KeyboardEvent): void {
    const { code } = event;
    if (code === "Tab" || code === "") return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.repeat) return;
    // Firefox would press the button again as Space comes up.
    addEventListener("keyup", (release) => release.preventDefault(), { once: true });
    done();
    const { bindings } = settings.peek();
    if (code === "Delete" && bindings[action].length === 1) {
      if (slot === 0) notify(`${titleOf(action)} needs a key. Replace this one, or add a second first.`, "warning");
    } else if (code === "Delete") {
      changeSettings({ bindings: { ...bindings, [action]: bindings[action].filter((_, i) => i !== slot) } });
    } else if (code !== "Escape" || action === "pause") {
      changeSettings({ bindings: bind(bindings, action, slot, code, keyLabel) });
    }
  }
  addEventListener("keydown", onKeyDown, true);
  return () => removeEventListener("keydown", onKeyDown, true);
}

/** The chosen button takes the place of all that the action had. */
function listenForPad(action: Action, done: () => void): () => void {
  return captureGamepadButtons((button) => {
    done();
    const { padBindings } = settings.peek();
    const single = { ...padBindings, [action]: padBindings[action].slice(0, 1) };
    changeSettings({ padBindings: bind(single, action, 0, button, padLabel) });
  });
}

interface BindButtonProps {
  readonly name: string;
  readonly bound: string | undefined;
  /** Returns a function that stops listening. */
  readonly listen: (done: () => void) => () => void;
}

function BindButton({ name, bound, listen }: BindButtonProps): VNode {
  const [listening, setListening] = useState(false);
  useLayoutEffect(() => (listening ? listen(() => setListening(false)) : undefined), [listening]);
  return (
    <button
      type="button"
      class="button small key"
      aria-label={`${name}: ${listening ? "press one now" : (bound ?? "none")}`}
      aria-pressed={listening}
      // Safari gives no focus to a clicked button, and takes it from one that has it.
      onMouseDown={(event) => event.preventDefault()}
      onClick={({ currentTarget }) => {
        currentTarget.focus();
        setListening(!listening);
      }}
      onBlur={() => setListening(false)}
    >
      {listening ? "Press one…" : (bound ?? "–")}
    </button>
  );
}

function Reset({ label, hint, onReset }: { label: string; hint: string; onReset: () => void }): VNode {
  async function reset(): Promise<void> {
    const text = "Every one that you have changed goes back to its default.";
    if (await ask({ title: `${label}?`, text, action: "Reset", refusal: "Keep mine" })) onReset();
  }
  return (
    <div class="field">
      <small>{hint}</small>
      <button type="button" class="button small quiet" onClick={reset}>
        {label}
      </button>
    </div>
  );
}

export function KeysForm(): VNode {
  return (
    <>
      {ACTIONS.map((action) => (
        <div key={action} class="field">
          <span>{titleOf(action)}</span>
          <div class="button-row">
            {SLOTS.map((name, slot) => (
              <BindButton
                key={name}
                name={`${titleOf(action)}, ${name}`}
                bound={settings.value.bindings[action].map(keyLabel).at(slot)}
                listen={(done) => listenForKey(action, slot, done)}
              />
            ))}
          </div>
        </div>
      ))}
      <Reset
        label="Reset keys"
        hint="Choose a key, then press its replacement. Esc cancels, and Delete clears a spare."
        onReset={() => changeSettings({ bindings: DEFAULT_BINDINGS })}
      />
    </>
  );
}

export function PadForm(): VNode {
  return (
    <>
      {PAD_ACTIONS.map((action) => (
        <div key={action} class="field">
          <span>{titleOf(action)}</span>
          <BindButton
            name={`${titleOf(action)}, gamepad button`}
            bound={settings.value.padBindings[action].map(padLabel).join(", ")}
            listen={(done) => listenForPad(action, done)}
          />
        </div>
      ))}
      <Reset
        label="Reset buttons"
        hint="The left stick and the D-pad move."
        onReset={() => changeSettings({ padBindings: DEFAULT_PAD_BINDINGS })}
      />
    </>
  );
}
