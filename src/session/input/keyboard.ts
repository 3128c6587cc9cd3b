import { ACTIONS, type Action, type Bindings } from "./bindings.ts";

const FIELDS = "input, textarea, select";
const BUTTONS = "button, a[href], summary";
const PRESSES_BUTTONS = ["Space", "Enter"];

/** Whether the key was meant for a text field, a slider or the like. */
export function isTyping(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  return target instanceof HTMLElement && (target.isContentEditable || target.matches(FIELDS));
}

export interface KeyboardOwner {
  readonly bindings: Bindings;
  /** The keys of the game's own buttons. */
  readonly ownKeys: readonly string[];
  /** While the game is being played it takes its keys even from a focused button. */
  isPlaying(): boolean;
  isPaused(): boolean;
  onChange(): void;
}

/** Which bound keys are down, by physical position, so that WASD is the same four keys on every layout. */
export class Keyboard {
  private readonly down = new Set<string>();

  constructor(
    private readonly owner: KeyboardOwner,
    signal: AbortSignal,
  ) {
    addEventListener("keydown", (event) => this.press(event), { signal });
    // Captured, since a key that the page hides the release of would stay down for good.
    addEventListener("keyup", (event) => this.release(event), { signal, capture: true });
  }

  holds(action: Action): boolean {
    return this.holdsAny(this.owner.bindings[action]);
  }

  holdsAny(codes: readonly string[]): boolean {
    return this.down.size > 0 && codes.some((code) => this.down.has(code));
  }

  releaseAll(): void {
    this.down.clear();
  }

  private press(event: KeyboardEvent): void {
    const { owner } = this;
    // macOS sends no release for keys that go up while Command is down.
    if (event.key === "Meta") {
      this.releaseAll();
      owner.onChange();
    }
    if (!this.isForGame(event)) return;
    if (!owner.isPaused()) event.preventDefault();
    if (event.repeat && owner.bindings.pause.includes(event.code)) return;
    this.down.add(event.code);
    owner.onChange();
  }

  private release(event: KeyboardEvent): void {
    // With both Shifts held, Windows tells only of the last to go up.
    const shifts = event.key === "Shift" && !event.shiftKey ? ["ShiftLeft", "ShiftRight"] : [];
    if ([event.code, ...shifts].filter((code) => this.down.delete(code)).length === 0) return;
    // Firefox clicks a focused button when Space goes up.
    if (this.owner.isPlaying()) event.preventDefault();
    this.owner.onChange();
  }

  private isForGame(event: KeyboardEvent): boolean {
    const codes = ACTIONS.flatMap((action) => this.owner.bindings[action]).concat(this.owner.ownKeys);
    const isBound = (modifier: string): boolean => codes.some((code) => code.startsWith(modifier));
    const isShortcut = event.metaKey || (event.ctrlKey && !isBound("Control")) || (event.altKey && !isBound("Alt"));
    if (!codes.includes(event.code) || isShortcut || event.defaultPrevented || isTyping(event)) return false;
    const onButton = event.target instanceof Element && event.target.matches(BUTTONS);
    return !onButton || !PRESSES_BUTTONS.includes(event.code) || this.owner.isPlaying();
  }
}
