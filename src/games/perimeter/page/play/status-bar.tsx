import type { VNode } from "preact";
import type { Session } from "../../../../api/index.ts";
import { RESOURCES } from "../../rules/data/fields.ts";
import { WINNING_WAVE } from "../../rules/data/waves.ts";
import { FULL_HEALTH, type Rules } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { hasWon } from "../../rules/winning.ts";
import { SOURCES } from "../descriptions.ts";
import { Bar, Level } from "../parts.tsx";
import { tipProps } from "../tip.tsx";
import { togglePause } from "./keys.ts";

const SPEEDS = [1, 2, 4];
const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });

interface StatusProps {
  readonly view: View;
  readonly rules: Rules;
  readonly experience: number;
}

export function StatusBar({ view, rules, experience }: StatusProps): VNode {
  const { wave, health } = view;
  return (
    <section class="readouts" aria-label="Status">
      <div class="gauge wave">
        <span class="eyebrow">Wave</span>
        <b class="number">
          <output aria-label="Wave">{wave}</output>
          <small>{hasWon(rules, view) ? " ★" : ` / ${WINNING_WAVE}`}</small>
        </b>
        <Bar share={wave / WINNING_WAVE} />
      </div>
      <div class={`gauge health ${health <= FULL_HEALTH / 4 ? "low" : ""}`}>
        <span class="eyebrow">Health</span>
        <b class="number">
          <output aria-label="Health">{health}</output>
        </b>
        <Bar share={health / FULL_HEALTH} />
      </div>
      <div class="purse">
        {RESOURCES.map((name) => (
          <div
            key={name}
            {...tipProps({ title: name[0].toUpperCase() + name.slice(1), figures: [], text: SOURCES[name] })}
          >
            <span class="eyebrow">{name}</span>
            <output class={`amount number ${name}`} aria-label={name} aria-live="off">
              {rules.sandbox ? "∞" : view[name] < 100_000 ? view[name] : COMPACT.format(view[name])}
            </output>
          </div>
        ))}
      </div>
      {rules.sandbox ? <span class="badge">Sandbox</span> : <Level experience={experience} />}
    </section>
  );
}

export function Clock({ session, openMenu }: { session: Session; openMenu: () => void }): VNode {
  const { paused, speed } = session.state;
  return (
    <nav class="clock" aria-label="Speed and options">
      <button
        type="button"
        class="button"
        aria-label="Pause"
        aria-pressed={paused}
        onClick={() => togglePause(session)}
      >
        <svg viewBox="0 0 12 12" aria-hidden="true">
          <path d={paused ? "M2.5 1l8 5-8 5z" : "M2 1h3v10H2zM7 1h3v10H7z"} />
        </svg>
      </button>
      {SPEEDS.map((each) => (
        <button
          key={each}
          type="button"
          class="button"
          aria-pressed={speed === each}
          onClick={() => session.setSpeed(each)}
        >
          {each}×
        </button>
      ))}
      <button type="button" class="button" aria-label="Options" onClick={openMenu}>
        <svg viewBox="0 0 12 12" aria-hidden="true">
          <path d="M1 1.5h10v1.8H1zM1 5.1h10v1.8H1zM1 8.7h10v1.8H1z" />
        </svg>
      </button>
    </nav>
  );
}
