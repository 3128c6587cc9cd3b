/** The shop and the spells: what the hand can take. */
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { cssColor } from "../../../../ui/widgets/pen-shapes.tsx";
import { TICKS_PER_SECOND } from "../../rules/data/fields.ts";
import { FACTIONS } from "../../rules/data/spells.ts";
import { shopOf } from "../../rules/data/towers.ts";
import { canAfford } from "../../rules/economy.ts";
import type { View } from "../../rules/view.ts";
import { describeForm, describeSpell, inWords } from "../descriptions.ts";
import { Price } from "../parts.tsx";
import { SpellIcon, TowerIcon } from "../picture.tsx";
import { tipProps } from "../tip.tsx";
import type { Hand } from "./hand.ts";
import { SPELL_KEYS } from "./keys.ts";

export interface PanelProps {
  readonly hand: Hand;
  readonly view: View;
  readonly isPlaying: boolean;
}

export function Shop({ hand, view, isPlaying }: PanelProps): VNode {
  const held = hand.held.value;
  const purse = hand.rules.sandbox ? undefined : view;
  return (
    <section class="shelf shop" aria-label="Towers">
      {shopOf(hand.rules.map).map((form, place) => {
        const isHeld = held?.kind === "new tower" && held.form === form;
        return (
          <button
            key={form.name}
            type="button"
            class={`tile ${purse && !canAfford(purse, form.cost) ? "waiting" : ""}`}
            style={{ "--tint": cssColor(form.family.color) }}
            aria-pressed={isHeld}
            aria-label={`${form.name}, ${inWords(form.cost)}`}
            aria-keyshortcuts={String(place + 1)}
            disabled={!isPlaying}
            onClick={() => (isHeld ? hand.empty() : hand.takeTower(form))}
            {...tipProps(describeForm(form))}
          >
            <TowerIcon form={form} />
            <span class="name">{form.name}</span>
            <Price amounts={form.cost} purse={purse} />
            <span class="key" aria-hidden="true">
              {place + 1}
            </span>
          </button>
        );
      })}
    </section>
  );
}

export function Spells({ hand, view, isPlaying }: PanelProps): VNode {
  const held = hand.held.value;
  /** A finger cannot hover to read a spell first. */
  const byFinger = useRef(false);
  return (
    <section class="shelf spells" aria-label="Spells">
      {FACTIONS[hand.rules.faction].spells.map((spell, slot) => {
        const isHeld = held?.kind === "spell" && held.slot === slot;
        const { left, total } = view.cooldowns[slot];
        const seconds = Math.ceil(left / TICKS_PER_SECOND);
        return (
          <button
            key={spell.name}
            type="button"
            class={`tile ${left > 0 ? "waiting" : ""}`}
            style={{ "--tint": cssColor(spell.color), "--left": left > 0 ? (left / total).toFixed(3) : 0 }}
            aria-pressed={isHeld}
            aria-label={left > 0 ? `${spell.name}, ready in ${seconds} s` : spell.name}
            aria-keyshortcuts={SPELL_KEYS[slot]}
            disabled={!isPlaying}
            onPointerDownCapture={({ pointerType }) => {
              byFinger.current = pointerType === "touch";
            }}
            onClick={() => (isHeld ? hand.empty() : hand.takeSpell(slot, { toRead: byFinger.current }))}
            {...tipProps(describeSpell(spell, hand.rules.map.scale))}
          >
            <SpellIcon spell={spell} />
            <span class="name">{spell.name}</span>
            {left > 0 && <b class="cooldown number">{seconds}</b>}
            <span class="key" aria-hidden="true">
              {SPELL_KEYS[slot]}
            </span>
          </button>
        );
      })}
    </section>
  );
}
