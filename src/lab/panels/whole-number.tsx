import type { VNode } from "preact";
import { useState } from "preact/hooks";

interface WholeNumberProps {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  /** Waits for Enter or for the focus to leave, where acting on a half-typed number would be in the way. */
  readonly patient?: boolean;
  readonly onChange: (value: number) => void;
}

/** A number out of range counts as the nearest in range, and an empty field goes back to `value`. */
export function WholeNumber({ label, value, least, most, patient, onChange }: WholeNumberProps): VNode {
  const [typed, setTyped] = useState<string>();
  function report({ valueAsNumber }: HTMLInputElement): void {
    const wanted = Math.max(least, Math.min(most, Math.round(valueAsNumber)));
    if (!Number.isNaN(wanted) && (patient || wanted !== value)) onChange(wanted);
  }
  return (
    <input
      type="number"
      class="number"
      aria-label={label}
      min={least}
      max={most}
      value={typed ?? value}
      onFocus={({ currentTarget }) => patient && setTyped(currentTarget.value)}
      onBlur={() => setTyped(undefined)}
      onKeyDown={({ key, currentTarget }) => key === "Enter" && report(currentTarget)}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        if (!patient) report(currentTarget);
      }}
      onChange={({ currentTarget }) => {
        report(currentTarget);
        setTyped(undefined);
      }}
    />
  );
}
