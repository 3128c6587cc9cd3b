import type { VNode } from "preact";
import { TICKS_PER_SECOND } from "../../runtime/protocol.ts";
import type { Action } from "../../session/input/bindings.ts";
import type { Session, SessionState } from "../../session/session.ts";
import { type PatternChoice, summaryOf } from "../../ui/files/pattern-files.ts";
import { useFrame } from "../../ui/run/use-frame.ts";
import { keyLabel } from "../../ui/settings/key-label.ts";
import { settings } from "../../ui/settings/settings.ts";
import { Choice, type Option } from "../../ui/widgets/choice.tsx";

const RANKS = [0, 0.25, 0.5, 0.75, 1];

/** A pattern from the lab may come with any rank, which takes the place of the nearest. */
function ranksWith(rank: number): Option<number>[] {
  const values = RANKS.with(Math.round(rank * (RANKS.length - 1)), rank);
  return values.map((value) => ({ value, label: String(Number(value.toFixed(2))).replace(/^0\./, ".") }));
}

interface ArenaPanelProps {
  readonly session: Session;
  readonly state: SessionState;
  readonly pattern: PatternChoice;
  readonly rank: number;
  readonly onRank: (rank: number) => void;
  readonly onRestart: () => void;
}

function Counts({ session }: { session: Session }): VNode {
  useFrame(session);
  const { hits, grazes, bullets, tick } = session.stats();
  const counts = { Hits: hits, Grazes: grazes, Bullets: bullets, Seconds: Math.floor(tick / TICKS_PER_SECOND) };
  return (
    <dl class="arena-counts">
      {Object.entries(counts).map(([name, count]) => (
        <div key={name} data-count={name.toLowerCase()} data-some={count > 0}>
          <dt class="eyebrow">{name}</dt>
          <dd class="number">{count.toLocaleString("en")}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ArenaPanel({ session, state, pattern, rank, onRank, onRestart }: ArenaPanelProps): VNode {
  return (
    <aside class="arena-panel">
      <header>
        <h2>{pattern.title}</h2>
        <p class="muted">{summaryOf(pattern)}</p>
      </header>
      <Counts session={session} />
      <Choice label="Rank" options={ranksWith(rank)} value={rank} onChange={onRank} />
      <div class="arena-buttons">
        <button type="button" class="button small" onClick={() => (state.paused ? session.resume() : session.pause())}>
          {state.paused ? "Play" : "Pause"}
        </button>
        <button type="button" class="button small" onClick={onRestart}>
          Restart
        </button>
      </div>
      <KeyHelp />
    </aside>
  );
}

function KeyHelp(): VNode {
  const labels = (...actions: Action[]): string[] =>
    actions.flatMap((action) => settings.value.bindings[action].slice(0, 1).map(keyLabel));
  const keys = {
    Move: labels("left", "up", "down", "right"),
    Focus: labels("focus"),
    Pause: labels("pause"),
    Stats: ["F3"],
  };
  return (
    <dl class="arena-keys">
      {Object.entries(keys).map(([action, names]) => (
        <div key={action}>
          <dt class="muted">{action}</dt>
          <dd>
            {names.map((name) => (
              <kbd key={name}>{name}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
