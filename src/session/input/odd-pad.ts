/** Gamepads, wheels and pedals for which the browser has no standard `mapping`. */

export interface Pad {
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

const CENTRE = 0.25;
/** A pedal passes the centre, and only a stick stays there. */
const REST_MS = 300;
const HAT_AXIS = 9;
/** A hat's eight positions go clockwise from up, at -1 to 1. At rest it reads more than this. */
const HAT_MOST = 1.1;
/** The hat's positions that hold each of the standard layout's buttons 12 to 15: up, down, left and right. */
const HAT_BUTTONS = [
  [7, 0, 1],
  [3, 4, 5],
  [5, 6, 7],
  [1, 2, 3],
];
const FIRST_HAT_BUTTON = 12;

/** Reads one such device in the standard layout. An axis or a button counts only once it has been seen at rest. */
export class OddPad {
  private readonly centredSince: (number | undefined)[] = [Number.NEGATIVE_INFINITY, Number.NEGATIVE_INFINITY];
  private readonly isStick = [false, false];
  private readonly wasReleased = new Set<number>();
  private hasHat = false;

  read(pad: Pad, nowMs: number): Pad {
    const axes = [0, 1].map((axis) => this.readAxis(axis, pad.axes[axis] ?? 0, nowMs));
    const hat = pad.axes[HAT_AXIS] ?? 0;
    this.hasHat ||= hat > HAT_MOST;
    const position = this.hasHat && hat <= HAT_MOST ? Math.round(((hat + 1) * 7) / 2) : -1;
    const length = Math.max(pad.buttons.length, FIRST_HAT_BUTTON + HAT_BUTTONS.length);
    const buttons = Array.from({ length }, (_, button) => {
      const down = pad.buttons[button]?.pressed ?? false;
      if (!down) this.wasReleased.add(button);
      const positions = this.hasHat ? HAT_BUTTONS[button - FIRST_HAT_BUTTON] : undefined;
      return { pressed: positions?.includes(position) ?? (down && this.wasReleased.has(button)) };
    });
    return { axes, buttons };
  }

  private readAxis(axis: number, value: number, nowMs: number): number {
    const since = Math.abs(value) < CENTRE ? (this.centredSince[axis] ?? nowMs) : undefined;
    this.centredSince[axis] = since;
    this.isStick[axis] ||= since !== undefined && nowMs - since >= REST_MS;
    return this.isStick[axis] ? value : 0;
  }
}
