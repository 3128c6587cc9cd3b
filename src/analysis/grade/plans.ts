/** What a player at a keyboard can do next, and how risky each choice looks: hold some keys for a while, then stand. */
import { FULL_AXIS } from "../../engine/game.ts";
import { moveToSegment2, originToSegment2 } from "../../engine/math/distance.ts";
import type { Way } from "./attention.ts";
import type { Body, Gist } from "./gist.ts";
import type { Limits } from "./skills.ts";
import { MOMENTS, type Threat } from "./threat.ts";

export interface Keys {
  readonly moveX: number;
  readonly moveY: number;
  readonly focus: boolean;
}

const AXES = [-FULL_AXIS, 0, FULL_AXIS];
const DIRECTIONS = AXES.flatMap((moveX) => AXES.map((moveY) => ({ moveX, moveY }))).filter(
  ({ moveX, moveY }) => moveX !== 0 || moveY !== 0,
);
export const NO_KEYS: Keys = { moveX: 0, moveY: 0, focus: false };
const KEYS: readonly Keys[] = [
  NO_KEYS,
  ...[true, false].flatMap((focus) => DIRECTIONS.map((way) => ({ ...way, focus }))),
];

const SPANS = MOMENTS - 1;
/** How much a hit in each span between two moments matters now. A later one can still be dodged. */
const SPAN_WEIGHTS = [1, 0.7, 0.35, 0.1];
/** The room that it likes to have, before what it adds for a guess's error. */
const ROOM_PX = 9;
const WARNING_WEIGHT = 0.6;
/** Costs, where 1 is about that of a sure hit. */
const NEW_KEYS_COST = 0.003;
const DASH_COST = 0.003;

export interface Plan extends Way {
  readonly keys: Keys;
}

/** A plan is named by its keys and by the moment at which it lets them go. */
export class Plans {
  /** By keys and moment: where holding those keys leads. */
  private readonly x = new Float64Array(KEYS.length * MOMENTS);
  private readonly y = new Float64Array(KEYS.length * MOMENTS);
  /** By keys and the moment of letting go. */
  private readonly costs = new Float64Array(KEYS.length * MOMENTS);
  private hitRadius = 0;
  private speed = 0;

  constructor(
    private readonly limits: Limits,
    private readonly moments: readonly number[],
  ) {}

  /** Lays the plans out from (x, y), and prices them by the gist, which is `age` ticks old. */
  begin(x: number, y: number, body: Body, focusedSpeed: number, held: Keys, gist: Gist, age: number): void {
    const { moments, costs } = this;
    this.hitRadius = body.hitRadius;
    this.speed = Math.max(body.speed, focusedSpeed);
    for (let index = 0; index < KEYS.length; index++) {
      const keys = KEYS[index];
      const first = index * MOMENTS;
      const pace =
        ((keys.focus ? focusedSpeed : body.speed) * (keys.moveX && keys.moveY ? Math.SQRT1_2 : 1)) / FULL_AXIS;
      for (let moment = 0; moment < MOMENTS; moment++) {
        this.x[first + moment] = Math.max(0, Math.min(body.field.width, x + keys.moveX * pace * moments[moment]));
        this.y[first + moment] = Math.max(0, Math.min(body.field.height, y + keys.moveY * pace * moments[moment]));
      }
      const effort = (keys === held ? 0 : NEW_KEYS_COST) + (index > 0 && !keys.focus ? DASH_COST : 0);
      for (let stop = 1; stop < MOMENTS; stop++) {
        const soon = first + Math.min(stop, 2);
        const later = first + Math.min(stop, 3);
        const outlookSoon = gist.outlookAt(this.x[soon], this.y[soon], age + moments[2]);
        costs[first + stop] =
          effort + (outlookSoon + gist.outlookAt(this.x[later], this.y[later], age + moments[3])) / 2;
      }
    }
  }

  /** Adds to each plan's cost the risk of meeting the threat. */
  avoid(threat: Threat): void {
    const { x, y, costs, moments, limits } = this;
    const touch = threat.radius + this.hitRadius;
    for (let span = 0; span < SPANS; span++) {
      const room = ROOM_PX + 1.5 * limits.velocityError * threat.speed * (limits.reaction + moments[span]);
      const far = touch + room + this.speed * moments[span + 1];
      if (!threat.isBeam && distance2(threat, span, x[0], y[0], x[0], y[0]) > far * far) continue;
      const weight = SPAN_WEIGHTS[span] * (threat.isHarmless ? WARNING_WEIGHT : 1);
      const beyond = (touch + room) * (touch + room);
      for (let first = 0; first < costs.length; first += MOMENTS) {
        for (let stop = 1; stop <= span; stop++) {
          const still = distance2(threat, span, x[first + stop], y[first + stop], x[first + stop], y[first + stop]);
          if (still < beyond) costs[first + stop] += weight * risk(still, touch, room);
        }
        const moving = distance2(
          threat,
          span,
          x[first + span],
          y[first + span],
          x[first + span + 1],
          y[first + span + 1],
        );
        if (moving >= beyond) continue;
        for (let stop = span + 1; stop < MOMENTS; stop++) costs[first + stop] += weight * risk(moving, touch, room);
      }
    }
  }

  best(): Plan {
    const { costs } = this;
    let best = 1;
    for (let plan = 2; plan < costs.length; plan++) if (plan % MOMENTS > 0 && costs[plan] < costs[best]) best = plan;
    const keys = KEYS[Math.floor(best / MOMENTS)];
    const ticks = keys === NO_KEYS ? 0 : this.moments[best % MOMENTS];
    return { keys, dx: this.x[best] - this.x[0], dy: this.y[best] - this.y[0], ticks };
  }
}

/** From 0 at the edge of the room that it likes to 1 at a touch, and more for a hit dead on. */
function risk(squaredDistance: number, touch: number, room: number): number {
  const gap = Math.sqrt(squaredDistance) - touch;
  const closeness = 1 - gap / room;
  return gap < 0 ? 1 - (0.5 * gap) / touch : closeness * closeness * closeness;
}

/** How near the threat comes, squared, to a player who goes from one place to another in this span. */
function distance2(threat: Threat, span: number, fromX: number, fromY: number, toX: number, toY: number): number {
  const startX = threat.x[span] - fromX;
  const startY = threat.y[span] - fromY;
  const endX = threat.x[span + 1] - toX;
  const endY = threat.y[span + 1] - toY;
  return threat.isBeam
    ? beamDistance2(threat, span, startX, startY, endX, endY)
    : originToSegment2(startX, startY, endX, endY);
}

/** The arguments say where the beam starts, as seen from the player, when the span begins and ends. */
function beamDistance2(beam: Threat, span: number, startX: number, startY: number, endX: number, endY: number): number {
  const { alongX, alongY } = beam;
  const nextX = alongX[span + 1];
  const nextY = alongY[span + 1];
  // A warning line can be crossed. What matters is not to end up on it.
  if (beam.isHarmless) return originToSegment2(endX, endY, endX + nextX, endY + nextY);
  // In the beam's own frame it lies still along the x axis, and the player moves.
  const length = Math.sqrt(alongX[span] * alongX[span] + alongY[span] * alongY[span]) + 1e-9;
  const nextLength = Math.sqrt(nextX * nextX + nextY * nextY) + 1e-9;
  const fromX = -(startX * alongX[span] + startY * alongY[span]) / length;
  const fromY = (startX * alongY[span] - startY * alongX[span]) / length;
  const toX = -(endX * nextX + endY * nextY) / nextLength;
  const toY = (endX * nextY - endY * nextX) / nextLength;
  if (Math.min(length, nextLength) < 1) return originToSegment2(endX, endY, endX + nextX, endY + nextY);
  return moveToSegment2(nextLength, 0, fromX, fromY, toX, toY);
}
