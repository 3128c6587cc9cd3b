import { OddPad, type Pad } from "./odd-pad.ts";

const oddPads = new Map<string, OddPad>();

function inStandardLayout(pad: Gamepad): Pad {
  if (pad.mapping !== "") return pad;
  const key = `${pad.index} ${pad.id}`;
  const odd = oddPads.get(key) ?? new OddPad();
  oddPads.set(key, odd);
  return odd.read(pad, performance.now());
}

export function connectedPads(): Pad[] {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad ? [inStandardLayout(pad)] : []));
  } catch {
    // An iframe may be denied gamepads, and an insecure page has none.
    return [];
  }
}

/** How hard a stick pushes, from 0 at the edge of the dead zone to 1 at full tilt. */
export function stickStrength(tilt: number, deadZone: number): number {
  return tilt > deadZone ? Math.min(1, (tilt - deadZone) / Math.max(0.01, 1 - deadZone)) : 0;
}

/** All connected gamepads as one. They send no events, so call `poll` once a frame. */
export class Gamepads {
  /** The left stick, each from -1 to 1. */
  x = 0;
  y = 0;
  /** One bit a button. */
  private down = 0;
  private usedByMenu = 0;

  holds(buttons: readonly number[]): boolean {
    return this.down !== 0 && buttons.some((button) => this.down & (1 << button));
  }

  /** `menuButtons` went to a menu if they are down now: the B that closes it must not also drop a bomb. */
  poll(deadZone: number, menuButtons: readonly number[]): void {
    let down = 0;
    this.x = this.y = 0;
    for (const { axes, buttons } of connectedPads()) {
      const [x = 0, y = 0] = axes;
      const tilt = Math.hypot(x, y);
      const strength = stickStrength(tilt, deadZone);
      if (strength > 0) [this.x, this.y] = [(strength * x) / tilt, (strength * y) / tilt];
      for (let i = 0; i < Math.min(32, buttons.length); i++) if (buttons[i].pressed) down |= 1 << i;
    }
    for (const button of menuButtons) this.usedByMenu |= 1 << button;
    this.usedByMenu &= down;
    this.down = down & ~this.usedByMenu;
  }
}
