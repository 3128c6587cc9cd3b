import type { Scenario } from "../../../api/game.ts";
import type { Session } from "../../../api/index.ts";
import { outlineOf } from "../rules/outline.ts";
import { type Hud, type LevelOutline, type Outline, readHud, type WaveOutline } from "../rules/protocol.ts";

/** The HUD's numbers in the latest frame, and the parts of the outline that they point at. */
export interface Place {
  readonly hud: Hud;
  readonly outline: Outline;
  readonly level: LevelOutline | undefined;
  readonly wave: WaveOutline | undefined;
}

const outlines = new WeakMap<Scenario, Outline>();

function readOutline(scenario: Scenario): Outline {
  try {
    return outlineOf(scenario);
  } catch {
    // The worker meets the same fault, and reports it with its line.
    return {
      title: scenario.entry ?? "",
      subtitle: "",
      epilogue: "",
      theme: undefined,
      underwater: true,
      ships: [],
      levels: [],
    };
  }
}

export function placeIn(session: Session, scenario: Scenario): Place {
  const outline = outlines.get(scenario) ?? readOutline(scenario);
  outlines.set(scenario, outline);
  const hud = readHud(session.frame.globals);
  const level = outline.levels.at(Math.min(hud.level || 0, outline.levels.length - 1));
  return { hud, outline, level, wave: level?.waves.at(Math.min(hud.wave || 0, level.waves.length - 1)) };
}
