/** Small pieces that the menu and the panels share. */
import type { VNode } from "preact";
import { Icon } from "../../../ui/widgets/icon.tsx";
import { experienceFor, levelAt } from "../rules/data/experience.ts";
import { type Amounts, RESOURCES } from "../rules/data/fields.ts";
import type { Purse } from "../rules/economy.ts";
import { MOST_STARS } from "../rules/winning.ts";
import { type Description, inWords } from "./descriptions.ts";

/** What `purse` cannot cover is marked. */
export function Price({ amounts, purse }: { amounts: Amounts; purse?: Purse }): VNode {
  return (
    <span class="price number" role="img" aria-label={inWords(amounts)}>
      {RESOURCES.map(
        (name, i) =>
          amounts[i] > 0 && (
            <span key={name} class={`amount ${name} ${purse && purse[name] < amounts[i] ? "short" : ""}`}>
              {amounts[i]}
            </span>
          ),
      )}
    </span>
  );
}

export function Facts({ of: { figures, text, choices } }: { of: Description }): VNode {
  return (
    <div class="particulars">
      <dl class="figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p>{text}</p>
      {choices && (
        <ul>
          {choices.map((choice) => (
            <li key={choice}>{choice}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** A bar that is `share` full. The number that it stands for is always written beside it. */
export function Bar({ share }: { share: number }): VNode {
  return <span class="fill" style={{ "--share": Math.min(1, Math.max(0, share)).toFixed(3) }} />;
}

export function Stars({ count }: { count: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={`${count} of ${MOST_STARS} stars`}>
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <span key={index} class={index < count ? "earned" : ""}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}

export function Level({ experience }: { experience: number }): VNode {
  const level = levelAt(experience);
  const earned = experience - experienceFor(level);
  const needed = experienceFor(level + 1) - experienceFor(level);
  return (
    <div class="gauge level">
      <span class="eyebrow">Level {level}</span>
      <small class="number">
        {earned} / {needed} XP
      </small>
      <Bar share={earned / needed} />
    </div>
  );
}
