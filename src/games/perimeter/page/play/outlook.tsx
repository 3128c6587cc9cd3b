import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Session } from "../../../../api/index.ts";
import { formatScore } from "../../../../ui/run/summary.ts";
import { CREEPS } from "../../rules/data/creeps.ts";
import { TICKS_PER_SECOND } from "../../rules/data/fields.ts";
import { kindInWave, LAST_WAVE, waveSize } from "../../rules/data/waves.ts";
import { orders } from "../../rules/messages.ts";
import { waitsForCall } from "../../rules/waves.ts";
import { hasWon } from "../../rules/winning.ts";
import { describeCreep } from "../descriptions.ts";
import { CreepIcon } from "../picture.tsx";
import { tipProps } from "../tip.tsx";
import type { PanelProps } from "./shelves.tsx";

const KEYS = { N: "wave", F: "upgrade", T: "target", X: "sell", Space: "pause", Esc: "let go", Shift: "keep" };

function countKinds(wave: number, luck: number): Map<number, number> {
  const counts = new Map<number, number>();
  for (let index = waveSize(wave, luck) - 1; index >= 0; index--) {
    const kind = kindInWave(wave, luck, index);
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  return counts;
}

/** A count that depends on luck is shown as the range that it can have. */
function Roster({ wave }: { wave: number }): VNode {
  const [fewest, most] = useMemo(() => [countKinds(wave, 0.999), countKinds(wave, 0)], [wave]);
  return (
    <ul class="roster">
      {[...most].reverse().map(([kind, count]) => (
        <li key={kind} aria-label={CREEPS[kind].name} {...tipProps(describeCreep(CREEPS[kind]))}>
          <CreepIcon kind={kind} />
          <span class="number">{fewest.get(kind) === count ? count : `${fewest.get(kind)}–${count}`}</span>
        </li>
      ))}
    </ul>
  );
}

/** What is on the field, and what comes next. */
export function Outlook({ hand, view, isPlaying, session }: PanelProps & { session: Session }): VNode {
  const { map } = hand.rules;
  const next = view.wave + 1;
  const isCounting = view.spawned === view.waveSize && !waitsForCall(hand.rules, view);
  const wait = isCounting ? ` in ${Math.ceil(view.spawnTimer / TICKS_PER_SECOND)} s` : "";
  const tallies = { Creeps: view.creeps, Shots: session.stats().bullets, Popped: view.pops };
  return (
    <section class="inspector outlook" aria-label="Outlook">
      <h2>{map.name}</h2>
      <dl class="figures tallies">
        {Object.entries(tallies).map(([label, count]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd class="number">{formatScore(count)}</dd>
          </div>
        ))}
      </dl>
      {!map.swarm && next <= LAST_WAVE && (
        <>
          <p class="eyebrow">
            Wave {next} comes{wait || " next"}
          </p>
          <Roster wave={next} />
        </>
      )}
      {isPlaying && hasWon(hand.rules, view) && (
        <button type="button" class="button primary" onClick={() => session.command(orders.finish())}>
          Finish with a win
        </button>
      )}
      {isPlaying && (
        <p class="legend muted">
          {Object.entries(KEYS).map(([key, action]) => (
            <span key={key}>
              <kbd>{key}</kbd> {action}
            </span>
          ))}
        </p>
      )}
    </section>
  );
}
