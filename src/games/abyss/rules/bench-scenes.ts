import type { BenchScene } from "../../listing.ts";
import { trials } from "./parts.ts";
import { NORMAL, withChoices } from "./protocol.ts";
import { shippedScenario } from "./shipped.ts";

/** A showpiece at full density, from just before its most bullets, with a ship that stands still and cannot be lost. */
function showpiece(name: string, warmUpTicks: number): BenchScene {
  const part = () => trials.partsOf(withChoices(shippedScenario(name) ?? {}, { difficulty: NORMAL }))[0];
  // Getters spare every other command the reading of these levels.
  return {
    name,
    warmUpTicks,
    get game() {
      return part().game;
    },
    get scenario() {
      return part().scenario;
    },
  };
}

export const benchScenes = [showpiece("shoal", 2560), showpiece("whiteout", 2200)];
