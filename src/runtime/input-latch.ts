import { Button, FULL_AXIS, type Game, type Input, NO_INPUT } from "../engine/game.ts";

const DEFAULT_STEERING = { speed: 5, focusedSpeed: 2.5 };

/** One axis of the controls, which remembers a push that was over before the tick came. */
class Axis {
  private held = 0;
  private atLastTick = 0;
  private tapped = 0;

  set(value: number): void {
    this.held = value;
    if (value !== this.atLastTick && value !== 0) this.tapped = value;
  }

  take(): number {
    const value = this.held === this.atLastTick && this.tapped !== 0 ? this.tapped : this.held;
    this.atLastTick = this.held;
    this.tapped = 0;
    return value;
  }
}

/** Turns all that the controls did between two ticks into one `Input`. */
export class InputLatch {
  /** The page's number for the latest change, and for the latest that a tick has used. */
  private serial = 0;
  usedSerial = 0;
  private readonly x = new Axis();
  private readonly y = new Axis();
  private buttons = 0;
  private pressed = 0;
  /** How far, in px, the player has still to go to keep up with a finger. */
  private dragX = 0;
  private dragY = 0;
  private readonly input = { ...NO_INPUT };

  set(moveX: number, moveY: number, buttons: number, serial: number): void {
    this.x.set(moveX);
    this.y.set(moveY);
    this.pressed |= buttons & ~this.buttons;
    this.buttons = buttons;
    this.serial = serial;
  }

  drag(dx: number, dy: number): void {
    this.dragX += dx;
    this.dragY += dy;
  }

  /** The result is reused. */
  take(steering: Game["steering"] = DEFAULT_STEERING): Input {
    const { input } = this;
    input.moveX = this.x.take();
    input.moveY = this.y.take();
    input.buttons = this.buttons | this.pressed;
    this.pressed = 0;
    this.usedSerial = this.serial;
    if (input.moveX !== 0 || input.moveY !== 0) this.dropDrag();
    else if (this.dragX !== 0 || this.dragY !== 0) {
      this.followDrag(input.buttons & Button.focus ? steering.focusedSpeed : steering.speed);
    }
    return input;
  }

  /** Keeps only what is still held, so that a tap in a menu does not act once the game goes on. */
  forgetTaps(): void {
    this.dropDrag();
    this.take();
  }

  private followDrag(speed: number): void {
    const { input, dragX, dragY } = this;
    const reach = Math.max(speed, Math.sqrt(dragX * dragX + dragY * dragY));
    input.moveX = Math.round((FULL_AXIS * dragX) / reach) | 0;
    input.moveY = Math.round((FULL_AXIS * dragY) / reach) | 0;
    this.dragX -= (input.moveX * speed) / FULL_AXIS;
    this.dragY -= (input.moveY * speed) / FULL_AXIS;
    if (reach === speed) this.dropDrag();
  }

  private dropDrag(): void {
    this.dragX = 0;
    this.dragY = 0;
  }
}
