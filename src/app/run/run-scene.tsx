import type { VNode } from "preact";
import type { Scenario } from "../../engine/game.ts";
import type { GameKit } from "./game-kit.ts";

interface NewRunProps {
  readonly kit: GameKit;
  /** Builds the scenario, for the first try and each later one. What it throws is shown, with a way on. */
  readonly start: () => Scenario | Promise<Scenario>;
  /** "kept" (the default) is saved and recorded; "unkept" is neither; "practice" is unkept, and can be rewound. */
  readonly kind?: "kept" | "unkept" | "practice";
  /** Where leaving goes. Default: the main menu. */
  readonly exit?: string;
}

export function RunScene(_props: NewRunProps): VNode | null {
  return null;
}
