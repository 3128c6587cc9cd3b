import type { VNode } from "preact";
import { useId } from "preact/hooks";

export interface Option<T> {
  readonly value: T;
  readonly label: string;
  readonly hint?: string;
  /** The URL of an ornament for a card. */
  readonly picture?: string;
}

interface ChoiceProps<T> {
  readonly label: string;
  readonly options: readonly Option<T>[];
  readonly value: T;
  readonly onChange: (value: T) => void;
  /** "cards" puts the label above, and gives each option room for its hint. */
  readonly look?: "row" | "cards";
}

/** One of a few options, all in view. */
export function Choice<T>({ label, options, value, onChange, look = "row" }: ChoiceProps<T>): VNode {
  const name = useId();
  return (
    <div class={look === "row" ? "field" : "cards-field"} role="radiogroup" aria-label={label}>
      <span class={look === "row" ? "" : "eyebrow"}>{label}</span>
      <div class={look === "row" ? "segments" : "cards"}>
        {options.map((option) => (
          <label key={option.label}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.picture && <img src={option.picture} alt="" />}
            <span>{option.label}</span>
            {option.hint && <small>{option.hint}</small>}
          </label>
        ))}
      </div>
    </div>
  );
}
