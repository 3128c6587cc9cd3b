/** Where a simulated player guesses that one thing is going, from two pictures a tick apart. */
import { Seen, SeenKind, type Sight } from "../../engine/bullets/sight.ts";
import { cosDegrees, sinDegrees } from "../../engine/math/trigonometry.ts";
import type { Dice } from "./dice.ts";
import { beamAngle, findEarlier, isHarmlessAt, shapeAt, turnBetween } from "./glimpse.ts";
import type { Limits } from "./skills.ts";

/** Plans and guesses are straight between these many moments, the first of which is now. */
export const MOMENTS = 5;
const LEAST_PLACE_ERROR_PX = 0.5;
/** A change in one tick beyond these is a bounce or a launch, and will not go on. */
const SHARPEST_TURN = 0.17;
const SHARPEST_PUSH = 0.5;
/** A curve is followed in steps of at most this many ticks. */
const STEP_TICKS = 5;

export class Threat {
  /** Its place at each moment, and for a beam the way from there to its far end. */
  readonly x = new Float64Array(MOMENTS);
  readonly y = new Float64Array(MOMENTS);
  readonly alongX = new Float64Array(MOMENTS);
  readonly alongY = new Float64Array(MOMENTS);
  radius = 0;
  speed = 0;
  isBeam = false;
  isHarmless = false;
  private dx = 0;
  private dy = 0;
  /** Radians a tick, and px a tick added to the speed in each. */
  private turn = 0;
  private push = 0;

  constructor(
    private readonly limits: Limits,
    private readonly moments: readonly number[],
    private readonly dice: Dice,
  ) {}

  /** Becomes the thing at index `at` of `seen`, as judged by a player at (x, y). */
  follow(seen: Sight, at: number, before: Sight, x: number, y: number): void {
    const { data } = seen;
    const { limits, dice } = this;
    const earlier = findEarlier(seen, at, before);
    this.radius = data[at + Seen.radius];
    this.isBeam = shapeAt(data, at) === SeenKind.beam;
    this.isHarmless = isHarmlessAt(data, at);
    this.readMotion(data, at, before.data, earlier);
    const slip = limits.velocityError * this.speed;
    this.dx += slip * dice.normal();
    this.dy += slip * dice.normal();
    const awayX = data[at + Seen.x] - x;
    const awayY = data[at + Seen.y] - y;
    // A beam is judged where it passes, however far off it starts.
    const blur =
      LEAST_PLACE_ERROR_PX + (this.isBeam ? 0 : limits.placeError * Math.sqrt(awayX * awayX + awayY * awayY));
    this.project(data[at + Seen.x] + blur * dice.normal(), data[at + Seen.y] + blur * dice.normal());
    if (this.isBeam) this.projectBeam(data, at, before.data, earlier);
  }

  private readMotion(data: Float32Array, at: number, before: Float32Array, earlier: number): void {
    this.dx = data[at + Seen.dx];
    this.dy = data[at + Seen.dy];
    this.turn = this.push = 0;
    // A script that sets a bullet's place moves it with no speed.
    if (earlier >= 0 && this.dx === 0 && this.dy === 0) {
      this.dx = data[at + Seen.x] - before[earlier + Seen.x];
      this.dy = data[at + Seen.y] - before[earlier + Seen.y];
    }
    this.speed = Math.sqrt(this.dx * this.dx + this.dy * this.dy);
    if (earlier < 0) return;
    const oldX = before[earlier + Seen.dx];
    const oldY = before[earlier + Seen.dy];
    const oldSpeed = Math.sqrt(oldX * oldX + oldY * oldY);
    if (oldSpeed * this.speed === 0 || oldX * this.dx + oldY * this.dy < 0) return;
    const turn = (oldX * this.dy - oldY * this.dx) / (oldSpeed * this.speed);
    const push = this.speed - oldSpeed;
    if (Math.abs(turn) < SHARPEST_TURN) this.turn = this.limits.curveSense * turn;
    if (Math.abs(push) < SHARPEST_PUSH) this.push = this.limits.curveSense * push;
  }

  private project(fromX: number, fromY: number): void {
    let { dx, dy } = this;
    let x = fromX;
    let y = fromY;
    let time = -this.limits.reaction;
    for (let moment = 0; moment < MOMENTS; moment++) {
      while (time < this.moments[moment]) {
        const ticks = Math.min(STEP_TICKS, this.moments[moment] - time);
        const turn = this.turn * ticks;
        const speed = Math.sqrt(dx * dx + dy * dy);
        const gain = speed > 0 ? Math.max(0, 1 + (this.push * ticks) / speed) / Math.sqrt(1 + turn * turn) : 0;
        const nextDx = gain * (dx - turn * dy);
        const nextDy = gain * (dy + turn * dx);
        x += (ticks * (dx + nextDx)) / 2;
        y += (ticks * (dy + nextDy)) / 2;
        dx = nextDx;
        dy = nextDy;
        time += ticks;
      }
      this.x[moment] = x;
      this.y[moment] = y;
    }
  }

  private projectBeam(data: Float32Array, at: number, before: Float32Array, earlier: number): void {
    const angle = beamAngle(data, at);
    const length = beamLength(data, at);
    const swing = earlier < 0 ? 0 : turnBetween(beamAngle(before, earlier), angle);
    const growth = earlier < 0 ? 0 : length - beamLength(before, earlier);
    const guessedSwing = swing * (1 + this.limits.velocityError * this.dice.normal());
    for (let moment = 0; moment < MOMENTS; moment++) {
      const ticks = this.limits.reaction + this.moments[moment];
      const reach = Math.max(0, length + growth * ticks);
      this.alongX[moment] = reach * cosDegrees(angle + guessedSwing * ticks);
      this.alongY[moment] = reach * sinDegrees(angle + guessedSwing * ticks);
    }
  }
}

export function beamLength(data: Float32Array, at: number): number {
  const x = data[at + Seen.toX] - data[at + Seen.x];
  const y = data[at + Seen.toY] - data[at + Seen.y];
  return Math.sqrt(x * x + y * y);
}
