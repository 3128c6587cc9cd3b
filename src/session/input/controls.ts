import { Button, FULL_AXIS, type Input, NO_INPUT } from "../../engine/game.ts";
import {
  ACTIONS,
  type Action,
  type Bindings,
  type ControlOptions,
  checkButtonBit,
  DEFAULT_BINDINGS,
  DEFAULT_DEAD_ZONE,
  DEFAULT_PAD_BINDINGS,
  type OwnButton,
  type PadBindings,
} from "./bindings.ts";
import { Gamepads } from "./gamepads.ts";
import { Keyboard } from "./keyboard.ts";
import { isTouchScreen, TouchDrag } from "./touch.ts";

export interface ControlsOwner {
  isPlaying(): boolean;
  isPaused(): boolean;
  onInput(input: Input): void;
  /** In CSS px. */
  onDrag(dx: number, dy: number): void;
  onAction(action: Action, held: boolean): void;
}

/** In fullscreen the browser keeps Esc for itself, so P pauses too, unless it has another job. */
function withSparePause(bindings: Bindings, ownKeys: readonly string[]): Bindings {
  const isTaken = ownKeys.includes("KeyP") || ACTIONS.some((action) => bindings[action].includes("KeyP"));
  return isTaken || !bindings.pause.includes("Escape") ? bindings : { ...bindings, pause: [...bindings.pause, "KeyP"] };
}

/** Keys, gamepads, touch and buttons on the screen, merged into one `Input`. */
export class Controls {
  input = NO_INPUT;
  private readonly padBindings: PadBindings;
  private readonly deadZone: number;
  private readonly autoFire: boolean;
  /** Whether the player steers by touch. A key or a gamepad says otherwise, until the next finger. */
  private byTouch = isTouchScreen();
  private readonly listening = new AbortController();
  private readonly keyboard: Keyboard;
  private readonly gamepads = new Gamepads();
  private readonly touch: TouchDrag;
  private readonly onScreen = new Set<Action | number>();
  private readonly ownButtons: readonly OwnButton[];
  private readonly held = new Set<Action>();

  constructor(
    element: HTMLElement,
    options: ControlOptions,
    private readonly owner: ControlsOwner,
  ) {
    const { signal } = this.listening;
    const bindings: Bindings = { ...DEFAULT_BINDINGS, ...options.bindings, ...(options.rewind ? {} : { rewind: [] }) };
    this.padBindings = { ...DEFAULT_PAD_BINDINGS, ...options.padBindings, ...(options.rewind ? {} : { rewind: [] }) };
    this.deadZone = options.deadZone ?? DEFAULT_DEAD_ZONE;
    this.autoFire = options.autoFire ?? false;
    this.ownButtons = options.buttons ?? [];
    for (const { bit } of this.ownButtons) checkButtonBit(bit);
    const ownKeys = this.ownButtons.flatMap(({ keys = [] }) => keys);
    const onChange = (): void => this.merge();
    this.keyboard = new Keyboard({ ...owner, bindings: withSparePause(bindings, ownKeys), ownKeys, onChange }, signal);
    this.touch = new TouchDrag(element, { ...owner, onChange }, signal);
    // Keys that go up while another window has the focus send nothing.
    addEventListener("blur", () => this.releaseAll(), { signal });
    document.addEventListener("visibilitychange", () => this.releaseAll(), { signal });
  }

  poll(): void {
    this.gamepads.poll(this.deadZone, this.owner.isPaused() ? this.padBindings.bomb : []);
    this.merge();
  }

  hold(action: Action | number, held: boolean): void {
    if (typeof action === "number") checkButtonBit(action);
    this.onScreen[held ? "add" : "delete"](action);
    this.merge();
  }

  dispose(): void {
    this.listening.abort();
    this.releaseAll();
  }

  private releaseAll(): void {
    this.keyboard.releaseAll();
    this.touch.release();
    this.onScreen.clear();
    this.merge();
  }

  private merge(): void {
    const { held, gamepads, input } = this;
    for (const action of ACTIONS) {
      const pressed = this.keyboard.holds(action) || gamepads.holds(this.padBindings[action]);
      const down = pressed || this.onScreen.has(action);
      if (pressed) this.byTouch = false;
      if (down === held.has(action)) continue;
      held[down ? "add" : "delete"](action);
      this.owner.onAction(action, down);
    }
    this.byTouch ||= this.touch.touching;
    const fires = held.has("fire") || (this.autoFire ? this.byTouch : this.touch.touching);
    const moveX = this.axis("left", "right", gamepads.x);
    const moveY = this.axis("up", "down", gamepads.y);
    const buttons =
      (fires ? Button.fire : 0) |
      (held.has("focus") ? Button.focus : 0) |
      (held.has("bomb") ? Button.bomb : 0) |
      this.ownBits();
    if (moveX === input.moveX && moveY === input.moveY && buttons === input.buttons) return;
    this.input = { moveX, moveY, buttons };
    this.owner.onInput(this.input);
  }

  private ownBits(): number {
    let bits = 0;
    for (const held of this.onScreen) if (typeof held === "number") bits |= held;
    for (const { bit, keys = [], pad = [] } of this.ownButtons) {
      if (this.keyboard.holdsAny(keys) || this.gamepads.holds(pad)) bits |= bit;
    }
    return bits;
  }

  private axis(less: Action, more: Action, stick: number): number {
    return Math.round(FULL_AXIS * (Number(this.held.has(more)) - Number(this.held.has(less)) || stick)) | 0;
  }
}
