import { Shape } from "../frame.ts";
import { GHOST, P_PLAYER_X, P_PLAYER_Y, P_REACH, STYLE } from "../kernels/layout.ts";
import { LONGEST_TRAIL } from "../limits.ts";
import { LOOK_COLOR_MASK, LOOK_COLOR_SHIFT } from "../looks.ts";
import { cosDegrees, RADIANS_PER_DEGREE, sinDegrees } from "../math/trigonometry.ts";
import type { Pen } from "../pen.ts";
import { Real } from "../state/counters.ts";
import type { Store } from "../state/store.ts";
import type { Bodies } from "./bodies.ts";
import { Extra, type Extras, POINT_WORDS, Trail } from "./extras.ts";

/** A fast straight laser is tested at up to this many poses along its move. */
const MOST_POSES = LONGEST_TRAIL;

/** The capsules of straight and curvy lasers. Collision, drawing and the tools all take them from here. */
export class Lasers {
  /** x0, y0, x1, y1 for each capsule that `outline` found. */
  readonly capsules = new Float64Array(4 * MOST_POSES);
  /** Their radius. */
  radius = 0.5;

  constructor(
    private readonly store: Store,
    private readonly bodies: Bodies,
    private readonly extras: Extras,
  ) {}

  /** Records the end of a rigged body's tick. */
  extend(slot: number, record: number): void {
    const { heapWords: words, heapFloats: floats, x, y, angle } = this.store;
    const swing = angle[slot] - floats[record + Extra.lastAngle];
    floats[record + Extra.swing] = swing - 360 * Math.round(swing / 360);
    const trail = words[record + Extra.trail];
    if (trail === 0) return;
    const length = words[trail + Trail.length];
    const newest = (words[trail + Trail.newest] + 1) % length;
    const point = trail + Trail.points + POINT_WORDS * newest;
    floats[point] = x[slot];
    floats[point + 1] = y[slot];
    words[point + 2] = 1 - words[trail + Trail.broken];
    words[trail + Trail.newest] = newest;
    words[trail + Trail.count] = Math.min(length, words[trail + Trail.count] + 1);
    words[trail + Trail.broken] = 0;
  }

  /** The broad test of any body but a straight laser: whether its move and its trail lie to one side of the player. */
  isDistant(slot: number, record: number): boolean {
    const { heapWords: words, heapFloats: floats, floatParameters, x, y, dx, dy } = this.store;
    if (this.extras.isLaser(record)) return false;
    let left = Math.min(x[slot], x[slot] - dx[slot]);
    let right = Math.max(x[slot], x[slot] - dx[slot]);
    let top = Math.min(y[slot], y[slot] - dy[slot]);
    let bottom = Math.max(y[slot], y[slot] - dy[slot]);
    const trail = words[record + Extra.trail];
    if (trail !== 0) {
      const length = words[trail + Trail.length];
      let index = words[trail + Trail.newest];
      for (let unread = words[trail + Trail.count]; unread > 0; unread--) {
        const point = trail + Trail.points + POINT_WORDS * index;
        index = (index === 0 ? length : index) - 1;
        if (floats[point] < left) left = floats[point];
        if (floats[point] > right) right = floats[point];
        if (floats[point + 1] < top) top = floats[point + 1];
        if (floats[point + 1] > bottom) bottom = floats[point + 1];
      }
    }
    const playerX = floatParameters[P_PLAYER_X];
    const playerY = floatParameters[P_PLAYER_Y];
    return Math.max(left - playerX, playerX - right, top - playerY, playerY - bottom) > floatParameters[P_REACH];
  }

  /** Fills `capsules` and returns their number. The first of a straight laser's is where it is now. */
  outline(slot: number, record: number): number {
    if ((this.store.meta[slot] & STYLE) === 0) return 0;
    return this.extras.isLaser(record) ? this.outlineBeam(slot, record) : this.outlineTrail(slot, record);
  }

  private outlineBeam(slot: number, record: number): number {
    const { heapFloats: floats, x, y, dx, dy, angle, scale, reals } = this.store;
    const length = floats[record + Extra.length];
    const swing = floats[record + Extra.swing];
    this.radius = Math.abs(floats[record + Extra.width] * scale[slot]) / 2;
    const travel = Math.abs(dx[slot]) + Math.abs(dy[slot]) + Math.abs(swing * RADIANS_PER_DEGREE * length);
    const poses = Math.min(MOST_POSES, 1 + Math.floor(travel / (this.radius + reals[Real.hitRadius] + 1e-3))) | 0;
    for (let pose = 0; pose < poses; pose++) {
      const back = pose / poses;
      const fromX = x[slot] - back * dx[slot];
      const fromY = y[slot] - back * dy[slot];
      this.capsules[4 * pose] = fromX;
      this.capsules[4 * pose + 1] = fromY;
      this.capsules[4 * pose + 2] = fromX + length * cosDegrees(angle[slot] - back * swing);
      this.capsules[4 * pose + 3] = fromY + length * sinDegrees(angle[slot] - back * swing);
    }
    return poses;
  }

  private outlineTrail(slot: number, record: number): number {
    const { heapWords: words, heapFloats: floats } = this.store;
    const trail = words[record + Extra.trail];
    if (trail === 0) return 0;
    this.radius = this.bodies.radiusOf(slot);
    const length = words[trail + Trail.length];
    let index = words[trail + Trail.newest];
    let found = 0;
    for (let left = words[trail + Trail.count] - 1; left > 0; left--) {
      const to = trail + Trail.points + POINT_WORDS * index;
      index = (index === 0 ? length : index) - 1;
      const from = trail + Trail.points + POINT_WORDS * index;
      if (words[to + 2] === 0) continue;
      this.capsules[4 * found] = floats[from];
      this.capsules[4 * found + 1] = floats[from + 1];
      this.capsules[4 * found + 2] = floats[to];
      this.capsules[4 * found + 3] = floats[to + 1];
      found++;
    }
    return found;
  }

  draw(slot: number, record: number, pen: Pen): void {
    const { meta, dx, dy } = this.store;
    const { capsules } = this;
    const straight = this.extras.isLaser(record);
    const count = Math.min(this.outline(slot, record), straight ? 1 : MOST_POSES);
    const color = (meta[slot] & LOOK_COLOR_MASK) >> LOOK_COLOR_SHIFT;
    for (let at = 0; at < 4 * count; at += 4) {
      if (straight) pen.moved(dx[slot], dy[slot]);
      else pen.moved(capsules[at + 2] - capsules[at], capsules[at + 3] - capsules[at + 1]);
      pen.outline(meta[slot] & GHOST ? 1 : 0);
      pen.segment(Shape.laser, capsules[at], capsules[at + 1], capsules[at + 2], capsules[at + 3], this.radius, color);
    }
  }
}
