import type { ComponentChildren, VNode } from "preact";
import { Header } from "../../../api/index.ts";
import { formatScore } from "../../../ui/run/summary.ts";
import { Icon } from "../../../ui/widgets/icon.tsx";
import { DIFFICULTIES, FULL_HEALTH, MAX_POWER } from "../rules/protocol.ts";
import type { Place } from "./place.ts";
import "./status.css";

function Stat({ id, name, children }: { id: string; name: string; children: ComponentChildren }): VNode {
  return (
    <div class={`stat-${id}`}>
      <dt class="eyebrow">{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** `next` is how much of one more has been gathered, from 0 to 1. */
function Pips({ icon, count, next = 0 }: { icon: "life" | "bomb"; count: number; next?: number }): VNode {
  return (
    <span class="pips" role="img" aria-label={String(count)}>
      {Array.from({ length: count }, (_, i) => i).map((i) => (
        <Icon key={i} name={icon} />
      ))}
      {next > 0 && (
        <span class="pip-to-come" style={{ "--filled": `${100 * next}%` }}>
          <Icon name={icon} />
        </span>
      )}
    </span>
  );
}

/** `fraction` is from 0 to 1. */
export function Bar({ fraction, label }: { fraction: number; label: string }): VNode {
  const percent = `${Math.ceil(100 * fraction)}%`;
  return (
    <span class="bar" role="img" aria-label={`${label}: ${percent}`}>
      <i style={{ scale: `${fraction} 1` }} />
    </span>
  );
}

interface StatusProps {
  readonly header: Float64Array;
  readonly place: Place;
  readonly bestScore: number;
  /** Whether this run's score can become the high score. */
  readonly competes: boolean;
}

export function Status({ header, place: { hud, outline }, bestScore, competes }: StatusProps): VNode {
  const score = header[Header.score];
  const difficulty = DIFFICULTIES.at(hud.difficulty);
  // Where one hit kills, a bar would only ever be full. Some enemies wound less than a bullet does.
  const showsHealth = (difficulty?.endurance ?? 1) > 1 || (hud.health > 0 && hud.health < FULL_HEALTH);
  const leads = competes && score > bestScore;
  return (
    <dl class={`status number ${leads ? "leads" : ""}`}>
      <Stat id="best" name="High score">
        {formatScore(leads ? score : bestScore)}
      </Stat>
      <Stat id="score" name="Score">
        {formatScore(score)}
      </Stat>
      <Stat id="lives" name="Lives">
        <Pips icon="life" count={hud.lives} next={hud.spareHealth / FULL_HEALTH} />
        {showsHealth && <Bar label="Health" fraction={hud.health / FULL_HEALTH} />}
      </Stat>
      <Stat id="bombs" name="Bombs">
        <Pips icon="bomb" count={hud.bombs} />
      </Stat>
      <Stat id="power" name="Power">
        <span>
          {hud.power}
          <small> / {MAX_POWER}</small>
        </span>
        <Bar label="Power" fraction={hud.power / MAX_POWER} />
      </Stat>
      <Stat id="graze" name="Graze">
        {formatScore(header[Header.grazes])}
      </Stat>
      <Stat id="bullets" name="Bullets">
        {formatScore(header[Header.liveBullets])}
      </Stat>
      <Stat id="ship" name="Ship">
        {outline.ships.at(hud.ship)?.title} · {difficulty?.name}
      </Stat>
    </dl>
  );
}
