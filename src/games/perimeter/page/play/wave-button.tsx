import type { VNode } from "preact";
import { canCallWave, earlyBonus, waitsForCall } from "../../rules/waves.ts";
import { Price } from "../parts.tsx";
import type { PanelProps } from "./shelves.tsx";

/** Starts the first wave, and sends later ones early for a bonus. */
export function WaveButton({ hand, view, isPlaying }: PanelProps): VNode | null {
  const { rules } = hand;
  const isOpen = canCallWave(rules, view, view.overlaps);
  if (!rules.callsWaves && !isOpen) return null;
  const isAwaited = isOpen && waitsForCall(rules, view);
  const bonus = isOpen && !rules.sandbox ? earlyBonus(rules, view) : 0;
  const isLast = waitsForCall(rules, view) && !isOpen;
  return (
    <button
      type="button"
      class={`button call ${isAwaited ? "primary" : ""}`}
      aria-keyshortcuts="N"
      data-once
      disabled={!isPlaying || !isOpen}
      onClick={() => hand.callWave()}
    >
      {isLast ? "Clear this wave to win" : `${isAwaited ? "Start" : "Send"} wave ${view.wave + 1}`}
      {bonus > 0 && (
        <span class="bonus">
          for +<Price amounts={[bonus, bonus, 0]} />
        </span>
      )}
    </button>
  );
}
