/** The panel about whatever the hand holds. */
import type { VNode } from "preact";
import { type Form, TARGETINGS, upgradeOf } from "../../rules/data/towers.ts";
import { canAfford } from "../../rules/economy.ts";
import { spellIn } from "../../rules/spells.ts";
import type { TowerView } from "../../rules/view.ts";
import { changesFrom, type Description, describeForm, describeSpell, describeTower } from "../descriptions.ts";
import { Facts, Price } from "../parts.tsx";
import { SpellIcon, TowerIcon } from "../picture.tsx";
import type { Hand } from "./hand.ts";
import type { PanelProps } from "./shelves.tsx";

function Summary({ icon, description }: { icon: VNode; description: Description }): VNode {
  return (
    <>
      <header>
        {icon}
        <h2>{description.title}</h2>
      </header>
      <Facts of={description} />
    </>
  );
}

function LetGo({ hand, label }: { hand: Hand; label: string }): VNode {
  return (
    <button type="button" class="button small quiet let-go" aria-label={label} onClick={() => hand.empty()}>
      ×
    </button>
  );
}

function Changes({ from, to }: { from: Form; to: Form }): VNode {
  return (
    <section class="changes" aria-label={`What ${to.name} changes`}>
      <p class="eyebrow">As {to.name}</p>
      <dl>
        {changesFrom(from, to).map(([label, before, after]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {before} → <b>{after}</b>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function SelectedTower({ hand, view, tower }: PanelProps & { tower: TowerView }): VNode {
  const { form } = tower;
  const next = upgradeOf(form);
  const purse = hand.rules.sandbox ? undefined : view;
  return (
    <section class="inspector selected" aria-label="Selected tower">
      <header>
        <TowerIcon form={form} />
        <h2>{form.name}</h2>
      </header>
      <LetGo hand={hand} label="Deselect" />
      {form.aims && (
        <fieldset class="targeting" aria-label="Targeting" aria-keyshortcuts="T">
          {TARGETINGS.map((name, index) => (
            <button
              key={name}
              type="button"
              class="button small"
              aria-pressed={tower.targeting === index}
              onClick={() => hand.retarget(index)}
            >
              {name}
            </button>
          ))}
        </fieldset>
      )}
      <div class="deals">
        {next ? (
          <button
            type="button"
            class={`button deal ${!purse || canAfford(purse, next.cost) ? "ready" : ""}`}
            aria-keyshortcuts="F"
            onClick={() => hand.upgrade()}
          >
            <span>Upgrade to {next.name}</span>
            <Price amounts={next.cost} purse={purse} />
          </button>
        ) : (
          <button type="button" class="button deal" disabled>
            Fully upgraded
          </button>
        )}
        <button type="button" class="button deal" aria-keyshortcuts="X" onClick={() => hand.sell()}>
          <span>Sell</span>
          <Price amounts={form.refund} />
        </button>
      </div>
      {/* These come last: their length changes with an upgrade, and must move no button. */}
      <Facts of={describeTower(tower)} />
      {next && <Changes from={form} to={next} />}
    </section>
  );
}

export function Inspector(props: PanelProps): VNode | null {
  const { hand } = props;
  const { rules, selected } = hand;
  const held = hand.held.value;
  if (selected) return <SelectedTower {...props} tower={selected} />;
  if (!held || held.kind === "tower") return null;
  const spell = held.kind === "spell" && spellIn(rules, held.slot);
  return (
    <section class="inspector in-hand" aria-label="In hand">
      <LetGo hand={hand} label="Put it back" />
      {spell && <Summary icon={<SpellIcon spell={spell} />} description={describeSpell(spell, rules.map.scale)} />}
      {held.kind === "new tower" && (
        <Summary icon={<TowerIcon form={held.form} />} description={describeForm(held.form)} />
      )}
      {spell && spell.radius === 0 && (
        <button type="button" class="button small primary" onClick={() => hand.castAtBase()}>
          Cast it
        </button>
      )}
    </section>
  );
}
