import type { ComponentType, VNode } from "preact";
import type { Outcome } from "../../engine/frame.ts";
import type { Scenario } from "../../engine/game.ts";
import type { Art } from "../../render/art.ts";
import type { Session, SessionState } from "../../session/session.ts";
import type { SoundName } from "../audio/sounds.ts";

/** Where a run stands, in words for History, Continue and the result. */
export interface Standing {
  /** What is being played: "Abyss", "Perimeter: Loop". Best scores are kept by title and difficulty. */
  readonly title: string;
  readonly difficulty: string;
  /** "Level 2, wave 5", and a number that sorts such places. */
  readonly stage: string;
  readonly progress: number;
  /** For a game that goes on after it is won. Default: the simulation's outcome. */
  readonly outcome?: Outcome;
  /** Tags for History, on a run that was not played plainly: "5 lives". */
  readonly marks?: readonly string[];
  /** More lines for the result, as label and value. */
  readonly details?: readonly (readonly [string, string])[];
}

export interface RunViewProps {
  readonly session: Session;
  /** The view is rendered again when this changes. For numbers that change every frame, see `useFrame`. */
  readonly state: SessionState;
  readonly scenario: Scenario;
  /** The picture. Render it once, inside a positioned element, which it fills. */
  readonly picture: VNode;
  /** Whether the run is saved and goes into History: not in Practice, nor while a replay is watched. */
  readonly kept: boolean;
  readonly practice: boolean;
  /** It began as a replay, so what it achieves is not all the player's own. */
  readonly takenOver: boolean;
  /** The best earlier score with this title and difficulty, or 0. */
  readonly bestScore: number;
  /** Pauses, and opens the pause menu. */
  readonly openMenu: () => void;
}

export interface EndingProps {
  readonly session: Session;
  readonly scenario: Scenario;
  readonly standing: Standing;
  readonly won: boolean;
  readonly practice: boolean;
  readonly isBest: boolean;
  /** The usual buttons, Retry first. As a dialog's last child they stay in view. */
  readonly actions: VNode;
  readonly onRestart: () => void;
  readonly onLeave: () => void;
}

/** All that the shared run scene, Continue and History need to know of a game. */
export interface GameKit {
  readonly id: string;
  createWorker(): Worker;
  readonly art?: Art | ((scenario: Scenario) => Art);
  /** The address of the game's own menu. Default: the main menu. */
  readonly menu?: string;
  /**
   * Whether keys, gamepads and touch steer a player. Such a game shows the pause menu whenever it is paused, and runs
   * at the speed in Settings. Any other opens the menu with `openMenu`, and sets its own speed.
   */
  readonly steered: boolean;
  /** For the game's own events. The pattern language's sounds are taken care of. */
  soundOf?(kind: number, value: number): SoundName | undefined;
  standing(session: Session, scenario: Scenario): Standing;
  /** Brings a stored run's scenario up to date with the settings, for playing it again. */
  again?(scenario: Scenario): Scenario;
  /** The options with which a new run begins where this one stands, for an author who has just saved a file. */
  optionsHere?(session: Session): Scenario["options"];
  /** A `sudden` dialog to show when the run ends. Default: `StandardEnding`. */
  readonly Ending?: ComponentType<EndingProps>;
  /** Lays out the picture and the HUD, and chooses the music. It fills its parent, which is a size container. */
  readonly View: ComponentType<RunViewProps>;
}
