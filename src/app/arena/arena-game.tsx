import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ArenaEvent } from "../../arena/events.ts";
import { Header } from "../../engine/frame.ts";
import { describeRunning } from "../../session/messages.ts";
import { mount } from "../../session/mount.ts";
import type { Session, SessionState } from "../../session/session.ts";
import { playSound } from "../../ui/audio/audio.ts";
import { PATTERN_SOUNDS, type SoundName } from "../../ui/audio/sounds.ts";
import { arenaRank } from "../../ui/files/arena-patterns.ts";
import type { PatternChoice } from "../../ui/files/pattern-files.ts";
import { useAway } from "../../ui/run/pausing.tsx";
import { preferencesOf } from "../../ui/settings/preferences.ts";
import { settings } from "../../ui/settings/settings.ts";
import { useNavigation } from "../../ui/widgets/navigation.ts";
import { notify } from "../../ui/widgets/notify.ts";
import { ArenaPanel } from "./arena-panel.tsx";

const SOUNDS: Readonly<Record<number, SoundName | undefined>> = {
  ...Object.fromEntries(PATTERN_SOUNDS.entries()),
  [ArenaEvent.hit]: "hurt",
  [ArenaEvent.graze]: "graze",
};

interface ArenaGameProps {
  readonly pattern: PatternChoice;
  readonly onNext: () => void;
  /** Reads the pattern's file again, where it can change. */
  readonly onReread?: () => void;
}

function startArena(field: HTMLElement, { title: _, ...scenario }: PatternChoice, rank: number): Session {
  const session = mount(field, {
    worker: new Worker(new URL("../../arena/worker.ts", import.meta.url), { type: "module" }),
    scenario: { ...scenario, rank, options: { ...scenario.options, repeat: 1 } },
    messages: false,
    ...preferencesOf(settings.value),
  });
  session.on("notice", notify);
  session.on("event", (kind, x) => {
    const sound = SOUNDS[kind];
    if (sound) playSound(sound, x / session.frame.header[Header.fieldWidth]);
  });
  void session.ready.then(() => session.state.warnings.slice(0, 2).map((warning) => notify(warning, "warning")));
  return session;
}

/** Covers the field but not the list beside it, which is another way on. */
function Curtain({
  title,
  onBack,
  children,
}: {
  title: string;
  onBack?: () => void;
  children: ComponentChildren;
}): VNode {
  const curtain = useRef<HTMLElement>(null);
  useNavigation(curtain, onBack, { sudden: !onBack });
  return (
    <section ref={curtain} class="arena-curtain" role={onBack ? undefined : "alert"} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function ArenaGame({ pattern, onNext, onReread }: ArenaGameProps): VNode {
  const field = useRef<HTMLDivElement>(null);
  const [rank, setRank] = useState(arenaRank.get() ?? 0.5);
  const [attempt, setAttempt] = useState(0);
  const [running, setRunning] = useState<{ session: Session; state: SessionState }>();
  useLayoutEffect(() => {
    if (!field.current) return;
    const session = startArena(field.current, pattern, rank);
    const show = (state: SessionState): void => setRunning({ session, state });
    session.on("state", show);
    show(session.state);
    // A control that keeps the focus would keep the arrow keys too.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    return () => session.dispose();
  }, [pattern, rank, attempt]);

  useLayoutEffect(() => arenaRank.set(rank), [rank]);
  useAway(() => running?.session.pause());

  const restart = (): void => setAttempt(attempt + 1);
  const resume = (): void => running?.session.resume();
  const { fault, paused } = running?.state ?? {};
  const status = running && describeRunning(running.state);
  const actions = (label: string, onClick: () => void): VNode => (
    <div class="button-row">
      <button type="button" class="button primary" onClick={onClick}>
        {label}
      </button>
      <button type="button" class="button" onClick={onNext}>
        Next pattern
      </button>
      <a class="button" href="#/">
        Main menu
      </a>
    </div>
  );

  return (
    <>
      <div class="arena-field">
        <div ref={field} class="arena-picture" role="img" aria-label={`The field, with the pattern ${pattern.title}`} />
        {fault && (
          <Curtain title={fault.kind === "source" ? "This pattern has an error" : "The arena cannot run"}>
            <pre class="error-text">{fault.explanation}</pre>
            {actions(onReread ? "Read the file again" : "Try again", onReread ?? restart)}
          </Curtain>
        )}
        {paused && !fault && (
          <Curtain title="Paused" onBack={resume}>
            {actions("Resume", resume)}
          </Curtain>
        )}
        <p class="arena-status" role="status">
          {status}
        </p>
      </div>
      {running && <ArenaPanel {...running} pattern={pattern} rank={rank} onRank={setRank} onRestart={restart} />}
    </>
  );
}
