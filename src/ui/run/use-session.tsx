import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Header } from "../../engine/frame.ts";
import { FIRST_GAME_EVENT } from "../../engine/game.ts";
import type { Source } from "../../runtime/protocol.ts";
import { mount } from "../../session/mount.ts";
import type { Session, SessionState } from "../../session/session.ts";
import { playSound } from "../audio/audio.ts";
import { PATTERN_SOUNDS } from "../audio/sounds.ts";
import { type Controls, preferencesOf, usePreferences } from "../settings/preferences.ts";
import { settings } from "../settings/settings.ts";
import { notify } from "../widgets/notify.ts";
import type { GameKit } from "./game-kit.ts";
import { scenarioOf } from "./opening.ts";

/** How long a leaving run may take over its last save. A worker that hangs must still be ended. */
const LAST_SAVE_MS = 3000;

interface SessionOptions {
  readonly controls: Controls;
  readonly paused: boolean;
  /** Called as the component goes. The session lives on until the promise settles. */
  readonly beforeDispose?: () => Promise<unknown> | undefined;
}

export interface Mounted {
  readonly session: Session;
  readonly state: SessionState;
  /** The picture, for a view to place. */
  readonly picture: VNode;
}

function start(holder: HTMLElement, kit: GameKit, source: Source, { controls, paused }: SessionOptions): Session {
  const session = mount(holder, {
    ...source,
    ...preferencesOf(settings.peek(), controls),
    ...(controls === "practice" && { seekable: true }),
    worker: kit.createWorker(),
    game: kit.id,
    art: typeof kit.art === "function" ? kit.art(scenarioOf(source)) : kit.art,
    paused,
    messages: false,
  });
  session.on("notice", (message) => notify(message, "warning"));
  session.ready.then(() => {
    for (const warning of session.state.warnings.slice(0, 2)) notify(warning, "warning");
  });
  session.on("event", (kind, x, _y, value) => {
    const sound = kind < FIRST_GAME_EVENT ? PATTERN_SOUNDS[kind] : kit.soundOf?.(kind, value);
    if (sound) playSound(sound, x / session.frame.header[Header.fieldWidth]);
  });
  return session;
}

/** Runs `source` for as long as the component is shown, with sound and the player's settings. */
export function useSession(kit: GameKit, source: Source, options: SessionOptions): Mounted {
  const [{ holder, session }] = useState(() => {
    const holder = Object.assign(document.createElement("div"), { className: "run-picture" });
    return { holder, session: start(holder, kit, source, options) };
  });
  const [state, setState] = useState(session.state);
  const picture = useMemo(() => <div class="run-picture" ref={(slot) => slot?.append(holder)} />, []);
  usePreferences(session, options.controls);
  useLayoutEffect(() => {
    const stopListening = session.on("state", setState);
    return () => {
      stopListening();
      session.pause();
      session.configure({ controls: false });
      const tooLong = new Promise((resolve) => setTimeout(resolve, LAST_SAVE_MS));
      Promise.race([options.beforeDispose?.(), tooLong]).finally(() => session.dispose());
    };
  }, []);
  return { session, state, picture };
}
