/** Watches a profiled run for mistakes that stop nothing, and for its busiest tick. No other run has one. */

import type { Audit } from "../../engine/audit.ts";
import type { Core } from "../../engine/core.ts";
import type { Place } from "../../engine/errors.ts";
import { P_MARGIN } from "../../engine/kernels/layout.ts";
import { cosDegrees, sinDegrees } from "../../engine/math/trigonometry.ts";
import { EDGES, ShotField as F, SHOT_ARC, SHOT_COUNT } from "../../engine/properties.ts";
import { Int } from "../../engine/state/counters.ts";

/** The speed limits of a shot that gives none. */
const NO_LIMIT = 1000;
/** Of a larger ring or fan, only so many are tested. */
const MOST_TESTED = 16;
const SPARED_EDGES = ["keep", "enter"];

const Mistake = { fullFan: 1, speedLimit: 2, culledAtBirth: 4, deadHandle: 8, noRepeats: 16 } as const;

const shown = (value: number): number => Number(value.toFixed(2)) + 0;

export class Auditor {
  private peakSteps = 0;
  private peakTick = 0;
  /** By site, a bit for each mistake that has been told. */
  private readonly told: Uint8Array;
  private readonly mistakes = new Map<string, Audit["mistakes"][number]>();

  constructor(
    private readonly core: Core,
    private readonly sites: readonly Place[],
  ) {
    this.told = new Uint8Array(sites.length);
  }

  get audit(): Audit {
    return { peakSteps: this.peakSteps, peakTick: this.peakTick, mistakes: [...this.mistakes.values()] };
  }

  noteSteps(steps: number): void {
    if (steps <= this.peakSteps) return;
    this.peakSteps = steps;
    this.peakTick = this.core.store.ints[Int.tick] + 1;
  }

  noteDeadHandle(site: number): void {
    if (this.told[site] & Mistake.deadHandle) return;
    const problem = "this reads the position of a bullet that is gone, which gives (0, 0)";
    this.tell(
      site,
      Mistake.deadHandle,
      `${problem}. A bomb can remove a bullet at any time: test \`alive\` first, or fire it with \`sturdy: true\`.`,
    );
  }

  noteNoRepeats(times: number, site: number): void {
    if (this.told[site] & Mistake.noRepeats) return;
    const problem = `<times> is ${shown(times)}, but a <repeat> always runs at least once`;
    this.tell(site, Mistake.noRepeats, `${problem}. Make it 1 or more, or remove the <repeat>.`);
  }

  /** Takes the `values` of a prepared shot, which leave out its style. */
  noteShot(shot: Float64Array, style: number, site: number): void {
    const told = this.told[site];
    if (shot[SHOT_ARC] !== 0 && !(told & Mistake.fullFan)) this.checkFan(shot, site);
    if (shot[F.accel] !== 0 && !(told & Mistake.speedLimit)) this.checkSpeedLimit(shot, site);
    const { width, height } = this.core.field;
    const outside = Math.max(-shot[F.x], shot[F.x] - width, -shot[F.y], shot[F.y] - height) + Math.abs(shot[F.offset]);
    if (outside > this.margin && !(told & Mistake.culledAtBirth)) this.checkBirthplace(shot, style, site);
  }

  private get margin(): number {
    return this.core.store.floatParameters[P_MARGIN];
  }

  private checkFan(shot: Float64Array, site: number): void {
    const turns = Math.abs(shot[SHOT_ARC]) / 360;
    if (shot[SHOT_COUNT] < 2 || turns < 0.5 || Math.abs(turns - Math.round(turns)) > 1e-6) return;
    const problem = `this fan spans ${shown(shot[SHOT_ARC])} degrees, so its first and last bullets lie on top of each other`;
    this.tell(site, Mistake.fullFan, `${problem}. Use ring(n, shot) for a whole circle.`);
  }

  /** A limit that only caps a fast start is no mistake, so long as the limit that the speed heads for is there too. */
  private checkSpeedLimit(shot: Float64Array, site: number): void {
    const [speed, least, most] = [shot[F.speed], shot[F.minSpeed], shot[F.maxSpeed]];
    const slows = shot[F.accel] < 0;
    const jumps = slows ? speed > most && most !== NO_LIMIT : speed < least && least !== -NO_LIMIT;
    if (!jumps || (least <= most && (slows ? least !== -NO_LIMIT : most !== NO_LIMIT))) return;
    const [given, meant, limit] = slows
      ? ["maxSpeed", "minSpeed", shown(most)]
      : ["minSpeed", "maxSpeed", shown(least)];
    const problem = `the speed jumps from ${shown(speed)} to the ${given} of ${limit} at once, since that limit is on the wrong side of the accel`;
    this.tell(
      site,
      Mistake.speedLimit,
      `${problem}. To ${slows ? "slow down" : "speed up"} to ${limit}, write ${meant}: ${limit}.`,
    );
  }

  private checkBirthplace(shot: Float64Array, style: number, site: number): void {
    if (SPARED_EDGES.includes(EDGES[shot[F.edge]])) return;
    const count = Math.floor(shot[SHOT_COUNT]);
    const arc = shot[SHOT_ARC];
    for (let index = 0; index < count; index += Math.ceil(count / MOST_TESTED)) {
      const spread = arc === 0 ? (360 * index) / count : (arc / Math.max(1, count - 1)) * (index - (count - 1) / 2);
      const cos = cosDegrees(shot[F.angle] + spread);
      const sin = sinDegrees(shot[F.angle] + spread);
      const x = shot[F.x] + shot[F.offset] * cos;
      const y = shot[F.y] + shot[F.offset] * sin;
      if (!this.isLostComingIn(shot, style, x, y, cos, sin)) continue;
      const problem = `this shot starts at (${Math.round(x)}, ${Math.round(y)}), so far outside the field that it is removed before it can fly in`;
      this.tell(
        site,
        Mistake.culledAtBirth,
        `${problem}. Give it edge: "enter", or start it within ${this.margin} px of the field.`,
      );
      return;
    }
  }

  private isLostComingIn(shot: Float64Array, style: number, x: number, y: number, cos: number, sin: number): boolean {
    const { width, height } = this.core.field;
    const margin = Math.max(this.margin, 2 * this.core.store.styleRadii[style] * Math.abs(shot[F.scale]));
    const speed = shot[F.speed] || shot[F.accel];
    const dx = speed * cos + (shot[F.driftX] || shot[F.ax]);
    const dy = speed * sin + (shot[F.driftY] || shot[F.ay]);
    // A trail gives a bullet that many ticks to come in.
    const ticks = Math.max(0, Math.floor(shot[F.trail]));
    const isBeyond = (at: number, along: number, size: number): boolean =>
      Math.max(at, at + along) < -margin || Math.min(at, at + along) > size + margin;
    const length = shot[F.length];
    if (!isBeyond(x + ticks * dx, length * cos, width) && !isBeyond(y + ticks * dy, length * sin, height)) return false;
    const [enterX, leaveX] = timesWithin(x, dx, width);
    const [enterY, leaveY] = timesWithin(y, dy, height);
    return Math.max(0, enterX, enterY) < Math.min(leaveX, leaveY);
  }

  /** Several sites may share a line. */
  private tell(site: number, mistake: number, message: string): void {
    const place = this.sites[site];
    const key = `${mistake}:${place.line}:${place.file}`;
    this.told[site] |= mistake;
    if (!this.mistakes.has(key)) this.mistakes.set(key, { place, tick: this.core.store.ints[Int.tick], message });
  }
}

/** From when to when a straight flight is between 0 and `size` on one axis. */
function timesWithin(at: number, speed: number, size: number): [from: number, to: number] {
  if (speed === 0) return at >= 0 && at <= size ? [0, Number.POSITIVE_INFINITY] : [0, 0];
  return [Math.min(-at / speed, (size - at) / speed), Math.max(-at / speed, (size - at) / speed)];
}
