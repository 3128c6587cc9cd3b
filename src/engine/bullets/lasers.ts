import { Shape } from "../frame.ts";
import {
  COLOR,
  FRIENDLY,
  GHOST,
  LENGTH,
  POINT_WORDS,
  STYLE,
  SWING,
  TINTED,
  TRAIL_COUNT,
  TRAIL_LENGTH,
  TRAIL_NEWEST,
  TRAIL_POINTS,
  WIDTH,
} from "../kernels/layout.ts";
import { LONGEST_TRAIL } from "../limits.ts";
import { LASER_COLORED, LASER_FRIENDLY, OWN_COLOR, TRAIL_SEGMENTS } from "../looks.ts";
import { cosDegrees, RADIANS_PER_DEGREE, sinDegrees } from "../math/trigonometry.ts";
import type { Pen } from "../pen.ts";
import { Property } from "../properties.ts";
import { Real } from "../state/counters.ts";
import type { Store } from "../state/store.ts";
import type { Access } from "./access.ts";
import type { Bodies } from "./bodies.ts";
import type { Extras } from "./extras.ts";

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

  /** Fills `capsules` and returns their number. The first of a straight laser's is where it is now. */
  outline(slot: number): number {
    if ((this.store.meta[slot] & STYLE) === 0) return 0;
    return this.extras.isLaser(slot) ? this.outlineBeam(slot) : this.outlineTrail(slot);
  }

  private outlineBeam(slot: number): number {
    const { columns, x, y, dx, dy, angle, scale, reals } = this.store;
    const length = columns.floats[LENGTH][slot];
    const swing = columns.floats[SWING][slot];
    this.radius = Math.abs(columns.floats[WIDTH][slot] * scale[slot]) / 2;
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

  private outlineTrail(slot: number): number {
    const { heapWords: words, heapFloats: floats } = this.store;
    const trail = this.extras.trailOf(slot);
    if (trail === 0) return 0;
    this.radius = this.bodies.radiusOf(slot);
    const length = words[trail + TRAIL_LENGTH];
    let index = words[trail + TRAIL_NEWEST];
    let found = 0;
    for (let left = words[trail + TRAIL_COUNT] - 1; left > 0; left--) {
      const to = trail + TRAIL_POINTS + POINT_WORDS * index;
      index = (index === 0 ? length : index) - 1;
      const from = trail + TRAIL_POINTS + POINT_WORDS * index;
      if (words[to + 2] === 0) continue;
      this.capsules[4 * found] = floats[from];
      this.capsules[4 * found + 1] = floats[from + 1];
      this.capsules[4 * found + 2] = floats[to];
      this.capsules[4 * found + 3] = floats[to + 1];
      found++;
    }
    return found;
  }

  draw(slot: number, pen: Pen, access: Access): void {
    const { dx, dy } = this.store;
    const { capsules } = this;
    const straight = this.extras.isLaser(slot);
    const count = Math.min(this.outline(slot), straight ? 1 : MOST_POSES);
    const colorNumber = access.get(slot, Property.color);
    const color = colorNumber < OWN_COLOR ? colorNumber : OWN_COLOR - 1 - colorNumber;
    const alpha = access.get(slot, Property.alpha);
    const detail = this.detailOf(slot);
    for (let at = 0; at < 4 * count; at += 4) {
      if (straight) pen.moved(dx[slot], dy[slot]);
      else pen.moved(capsules[at + 2] - capsules[at], capsules[at + 3] - capsules[at + 1]);
      pen.additive(straight ? 0 : TRAIL_SEGMENTS * count + at / 4 + 1);
      pen.alpha(alpha).outline(detail);
      pen.segment(Shape.laser, capsules[at], capsules[at + 1], capsules[at + 2], capsules[at + 3], this.radius, color);
    }
  }

  private detailOf(slot: number): number {
    const meta = this.store.meta[slot];
    const colored = meta & COLOR || this.store.traitsOf(slot) & TINTED;
    const flags = (meta & GHOST ? 1 : 0) + (colored ? LASER_COLORED : 0) + (meta & FRIENDLY ? LASER_FRIENDLY : 0);
    return 2 * this.bodies.styleOf(slot) + flags;
  }
}
