export const ACTIONS = ["up", "down", "left", "right", "fire", "bomb", "focus", "pause", "rewind"] as const;
export type Action = (typeof ACTIONS)[number];

/** Keys by physical position: values of `KeyboardEvent.code`. */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

export const DEFAULT_BINDINGS: Bindings = {
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  fire: ["KeyZ", "Space"],
  bomb: ["KeyX"],
  focus: ["ShiftLeft", "ShiftRight"],
  pause: ["Escape"],
  rewind: ["KeyR"],
};

export const DEFAULT_DEAD_ZONE = 0.2;

export interface ControlOptions {
  /** An action that is left out keeps its default keys. An empty list turns it off, on gamepads too. */
  readonly bindings?: Partial<Bindings>;
  /** How far, from 0 to 1, a stick can lean without moving the player. */
  readonly deadZone?: number;
  /** Whether holding the rewind key rewinds, as in Practice. Default false. */
  readonly rewind?: boolean;
}
