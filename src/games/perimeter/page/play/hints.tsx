import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { markHintsSeen } from "../progress.ts";
import type { PanelProps } from "./shelves.tsx";

/** Each hint stays until the player has done what it says, or the waves have moved on. */
const HINTS: readonly { readonly text: string; isDone(props: PanelProps): boolean }[] = [
  {
    text: "Creeps will walk this road to your base. Pick a tower.",
    isDone: ({ hand, view }) => hand.held.value?.kind === "new tower" || view.towers.length > 0,
  },
  { text: "Place it beside the road. Bends are best.", isDone: ({ view }) => view.towers.length > 0 },
  { text: "Start wave 1 when you are ready.", isDone: ({ view }) => view.wave > 0 },
  {
    text: "Select a tower to upgrade or sell it.",
    isDone: ({ hand, view }) => hand.selected !== undefined || view.wave > 3,
  },
  {
    text: "Spells are free. Drop one on the creeps.",
    isDone: ({ view }) => view.cooldowns.some(({ left }) => left > 0) || view.wave > 5,
  },
];

export function Hints(props: PanelProps): VNode | null {
  const step = useRef(0);
  while (HINTS[step.current]?.isDone(props)) step.current++;
  const hint = HINTS[step.current];
  useEffect(() => {
    if (!hint) markHintsSeen();
  }, [hint]);
  if (!hint) return null;
  return (
    <p key={hint.text} class="hint" role="status">
      {hint.text}
    </p>
  );
}
