import type { VNode } from "preact";
import { FACTIONS } from "../../rules/data/spells.ts";
import { WINNING_WAVE } from "../../rules/data/waves.ts";
import { rulesOf } from "../../rules/scenario.ts";
import { CAMPAIGN, type MapId, mapScenario } from "../../rules/shipped.ts";
import type { Choices } from "../address.ts";
import { describeSpell } from "../descriptions.ts";
import { Stars } from "../parts.tsx";
import { FactionIcon, MapPicture, SpellIcon } from "../picture.tsx";
import type { Progress } from "../progress.ts";
import { tipProps } from "../tip.tsx";

const MAPS = [...CAMPAIGN, "swarm" as const].map((id) => ({ id, map: rulesOf(mapScenario(id)).map }));

interface PickerProps<T> extends Choices {
  readonly progress: Progress;
  readonly onPick: (picked: T) => void;
}

function recordOn(id: MapId, progress: Progress, isOpen: boolean): [kind: string, text: string] {
  const best = progress.bestWave(id);
  if (!isOpen) return ["locked", "Locked"];
  if (progress.hasWon(id)) return ["won", best > WINNING_WAVE ? `Won · wave ${best}` : "Won"];
  return best > 0 ? ["tried", `Best wave ${best}`] : ["new", "New"];
}

export function MapPicker({
  picked,
  faction,
  sandbox,
  progress,
  onPick,
}: PickerProps<MapId> & { picked: MapId }): VNode {
  return (
    <div class="cards maps" role="radiogroup" aria-label="Map">
      {MAPS.map(({ id, map }, place) => {
        const isOpen = sandbox || progress.isOpen(id);
        const [kind, text] = recordOn(id, progress, isOpen);
        return (
          <label key={id} class={`card ${kind} ${id}`}>
            <MapPicture map={map} faction={faction} />
            <span class="caption">{map.name}</span>{" "}
            <small class="badge">
              {kind === "won" && <Stars count={progress.stars(id)} />} {text}
            </small>
            {!isOpen && <small class="note">Win {MAPS[place - 1].map.name} first</small>}
            {map.swarm && <small class="note">Thousands of creeps. Tens of thousands of shots.</small>}
            <input type="radio" name="map" checked={id === picked} disabled={!isOpen} onChange={() => onPick(id)} />
          </label>
        );
      })}
    </div>
  );
}

export function FactionPicker({ faction: picked, sandbox, progress, onPick }: PickerProps<number>): VNode {
  return (
    <div class="cards factions" role="radiogroup" aria-label="Faction">
      {FACTIONS.map((faction, index) => {
        const isOpen = sandbox || progress.hasUnlocked(faction);
        return (
          <label key={faction.name} class={isOpen ? "card" : "card locked"}>
            <input
              type="radio"
              name="faction"
              checked={index === picked}
              disabled={!isOpen}
              onChange={() => onPick(index)}
            />
            <span class="emblem">
              <FactionIcon faction={index} />
            </span>
            <span>
              {faction.name}
              {!isOpen && <small> Opens at level {faction.unlockedAtLevel}</small>}
            </span>
            <span class="spellbook">
              {faction.spells.map((spell) => (
                <span key={spell.name} role="img" aria-label={spell.name} {...tipProps(describeSpell(spell))}>
                  <SpellIcon spell={spell} />
                </span>
              ))}
            </span>
          </label>
        );
      })}
    </div>
  );
}
