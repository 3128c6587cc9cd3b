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

/** Buttons of the standard gamepad layout. The left stick always moves. */
export type PadBindings = Readonly<Record<Action, readonly number[]>>;

export const DEFAULT_PAD_BINDINGS: PadBindings = {
  up: [12],
  down: [13],
  left: [14],
  right: [15],
  fire: [0, 7],
  bomb: [1, 2],
  focus: [4, 5, 6],
  pause: [9],
  rewind: [3],
};

export const DEFAULT_DEAD_ZONE = 0.2;

/** One more of the 16 bits of `Input.buttons`. */
export interface OwnButton {
  /** 8, 16, 32 and so on, up to 32,768. The three below are `Button`'s. */
  readonly bit: number;
  readonly keys?: readonly string[];
  readonly pad?: readonly number[];
}

export function checkButtonBit(bit: number): void {
  if (Number.isInteger(Math.log2(bit)) && bit >= 1 && bit < 2 ** 16) return;
  throw new RangeError(`${bit} is not one of the 16 bits of \`buttons\`. Give 8, 16, 32 and so on, up to 32768.`);
}

export interface ControlOptions {
  /** An action that is left out keeps its default keys. An empty list turns it off. */
  readonly bindings?: Partial<Bindings>;
  readonly padBindings?: Partial<PadBindings>;
  /** Buttons of the game's own, beside fire, focus and bomb. */
  readonly buttons?: readonly OwnButton[];
  /** How far, from 0 to 1, a stick can lean without moving the player. */
  readonly deadZone?: number;
  /** Whether holding the rewind key rewinds, as in Practice. Default false. */
  readonly rewind?: boolean;
  /** Whether a touch screen fires all the time, and not only while a finger is down. Default false. */
  readonly autoFire?: boolean;
  /** Whether the pause key also resumes. Default true. Without it, the page resumes on the "pause" action. */
  readonly resumes?: boolean;
}
