import type { ComponentChildren, VNode } from "preact";
import { Header } from "../../../api/index.ts";
import { formatScore } from "../../../ui/run/summary.ts";
import { Icon } from "../../../ui/widgets/icon.tsx";
import { DIFFICULTIES, FULL_HEALTH, type Hud, MAX_POWER, SHIPS } from "../rules/protocol.ts";
import "./status.css";

function Stat({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <div class={`stat-${name.toLowerCase()}`}>
      <dt class="eyebrow">{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Pips({ icon, count }: { icon: "life" | "bomb"; count: number }): VNode {
  return (
    <span class="pips" role="img" aria-label={String(count)}>
      {Array.from({ length: count }, (_, i) => i).map((i) => (
        <Icon key={i} name={icon} />
      ))}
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

export function Status({ header, hud }: { header: Float64Array; hud: Hud }): VNode {
  return (
    <dl class="status number">
      <Stat name="Score">{formatScore(header[Header.score])}</Stat>
      <Stat name="Lives">
        <Pips icon="life" count={hud.lives} />
      </Stat>
      <Stat name="Health">
        <Bar label="Health" fraction={hud.health / FULL_HEALTH} />
        <Bar label="Towards another life" fraction={hud.spareHealth / FULL_HEALTH} />
      </Stat>
      <Stat name="Bombs">
        <Pips icon="bomb" count={hud.bombs} />
      </Stat>
      <Stat name="Power">
        <Bar label="Power" fraction={hud.power / MAX_POWER} />
      </Stat>
      <Stat name="Graze">{formatScore(header[Header.grazes])}</Stat>
      <Stat name="Bullets">{formatScore(header[Header.liveBullets])}</Stat>
      <Stat name="Ship">
        {SHIPS.at(hud.ship)?.name} · {DIFFICULTIES.at(hud.difficulty)?.name}
      </Stat>
    </dl>
  );
}
