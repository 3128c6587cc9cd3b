import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { mediaUrl, readerOf, type Scenario } from "../../../api/game.ts";
import type { Session } from "../../../api/index.ts";
import { settings } from "../../../ui/settings/settings.ts";
import { type Line, Order } from "../rules/protocol.ts";
import { Key } from "./key-guide.tsx";
import "./dialogue.css";

/** Keys that belong to the browser or the system. */
const NOT_OURS = /^(F\d+|Tab|Alt.*|Control.*|Meta.*|OS.*|PrintScreen|Audio.*|Media.*)$/;
/** A longer line is set smaller, so that it leaves the field in view. */
const LONG_LINE = 280;

const give = (session: Session, order: number): void => session.command([order, 0, 0, 0]);
const isRunning = ({ state }: Session): boolean => !state.paused && !document.querySelector("dialog[open]");

function pressedPadButtons(): number[] {
  const pads = [...(navigator.getGamepads?.() ?? [])];
  return pads.flatMap((pad) => pad?.buttons.flatMap(({ pressed }, index) => (pressed ? [index] : [])) ?? []);
}

/** Any key, button or tap goes on, but for those that pause or rewind. The bomb's skips the rest. */
function listen(session: Session, signal: AbortSignal): void {
  function answer<T>(control: T, { pause, rewind, bomb }: Record<"pause" | "rewind" | "bomb", readonly T[]>): void {
    if (!isRunning(session) || pause.includes(control)) return;
    if (session.state.rewinding && rewind.includes(control)) return;
    give(session, bomb.includes(control) ? Order.skipDialogue : Order.nextLine);
  }
  const onControl = ({ target }: Event): boolean => target instanceof Element && target.closest("button, a") !== null;

  function onKey(event: KeyboardEvent): void {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || NOT_OURS.test(event.code)) return;
    if (onControl(event) && (event.code === "Enter" || event.code === "Space")) return;
    answer(event.code, settings.peek().bindings);
  }
  function onPointer(event: PointerEvent): void {
    if (event.button === 0 && !onControl(event) && isRunning(session)) give(session, Order.nextLine);
  }
  addEventListener("keydown", onKey, { signal, capture: true });
  addEventListener("pointerdown", onPointer, { signal, capture: true });

  let held = pressedPadButtons();
  requestAnimationFrame(function poll() {
    if (signal.aborted) return;
    const pressed = pressedPadButtons();
    for (const button of pressed) if (!held.includes(button)) answer(button, settings.peek().padBindings);
    held = pressed;
    requestAnimationFrame(poll);
  });
}

interface DialogueProps {
  readonly session: Session;
  readonly scenario: Scenario;
  readonly line: Line;
  /** False while a replay is watched. */
  readonly playing: boolean;
}

export function Dialogue({ session, scenario, line, playing }: DialogueProps): VNode {
  const { speaker, text, portrait } = line;
  const portraitUrl = useMemo(() => portrait && mediaUrl(readerOf(scenario.files)(portrait)), [scenario, portrait]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    if (playing) listen(session, listening.signal);
    return () => listening.abort();
  }, [session, playing]);
  return (
    <section class={`dialogue ${text.length > LONG_LINE ? "long" : ""}`} aria-label="Dialogue">
      {portraitUrl && <img key={portrait} src={portraitUrl} alt="" />}
      <div class="dialogue-words" aria-live="polite">
        {speaker && <h2 dir="auto">{speaker}</h2>}
        <p dir="auto">{text}</p>
      </div>
      {playing && (
        <footer>
          <span class="with-keys">Any key goes on</span>
          <span class="with-touch">Tap to go on</span>
          <button
            type="button"
            class="button quiet small"
            aria-label="Skip"
            onClick={() => give(session, Order.skipDialogue)}
          >
            Skip
            <span class="with-keys">
              <Key action="bomb" />
            </span>
          </button>
        </footer>
      )}
    </section>
  );
}
