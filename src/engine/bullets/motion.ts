import * as K from "../kernels/layout.ts";
import { cosDegrees, sinDegrees } from "../math/trigonometry.ts";
import { EDGES, Property } from "../properties.ts";
import { Int } from "../state/counters.ts";
import { PLAYER_SLOT, type Store } from "../state/store.ts";
import type { Access } from "./access.ts";
import type { Bodies } from "./bodies.ts";
import { BOUNCE, EDGE_MASK, Extra, type Extras, NEVER, Trail } from "./extras.ts";
import type { FrameWriter } from "./frame-writer.ts";
import type { HazardList } from "./hazards.ts";
import type { Lasers } from "./lasers.ts";
import type { PlayerBody } from "./player.ts";
import { angleOf } from "./values.ts";

const [KEEP, WALLS, WRAP] = (["keep", "walls", "wrap"] as const).map((edge) => EDGES.indexOf(edge));

export interface MotionParts {
  readonly store: Store;
  readonly bodies: Bodies;
  readonly extras: Extras;
  readonly access: Access;
  readonly lasers: Lasers;
  readonly player: PlayerBody;
  readonly writer: FrameWriter;
  /** Receives what the tick's hazards would otherwise miss: bodies that left, and moves cut short by an edge. */
  readonly departed: HazardList;
}

/** Moves every body: the fused pass, then scalar code for the few with edges, parents, timers or lasers. */
export class Motion {
  private readonly store: Store;

  constructor(private readonly parts: MotionParts) {
    this.store = parts.store;
  }

  step(): void {
    const { bodies, player, writer, departed } = this.parts;
    const { parameters, ints, list, meta } = this.store;
    parameters[K.P_LISTED] = parameters[K.P_CULLED] = departed.count = 0;
    parameters[K.P_EDGES_MATTER] = ints[Int.edgesEverMatter];
    player.beginCollision();
    writer.sweep();
    bodies.swept = true;
    ints[Int.live] -= parameters[K.P_CULLED];
    ints[Int.occupied] -= parameters[K.P_CULLED];

    // Each stage ends before the next begins, since a child must see where its parent bounced to.
    const count = parameters[K.P_LISTED];
    for (let i = 0; i < count; i++) if (meta[list[i]] & K.EXTRA) this.meetEdges(list[i]);
    for (let i = 0; i < count; i++) if (meta[list[i]] & K.RIGGED) this.followParent(list[i]);
    let leaving = 0;
    for (let i = 0; i < count; i++) if (this.finish(list[i])) list[leaving++] = list[i];
    player.endCollision();
    for (let i = 0; i < leaving; i++) bodies.cull(list[i]);
  }

  private meetEdges(slot: number): void {
    const { heapWords, floatParameters, x, y, dx, dy } = this.store;
    const record = this.parts.extras.find(slot);
    const edge = heapWords[record + Extra.edge] & EDGE_MASK;
    if (edge < BOUNCE) return;
    // Only a body heading outward meets an edge, so one fired from outside can come in.
    const side = (x[slot] < 0 && dx[slot] < 0) || (x[slot] > floatParameters[K.P_WIDTH] && dx[slot] > 0);
    const floor = y[slot] > floatParameters[K.P_HEIGHT] && dy[slot] > 0 && edge !== WALLS;
    const end = floor || (y[slot] < 0 && dy[slot] < 0);
    if (side) this.meetEdge(slot, record, Property.x, edge === WRAP);
    if (end) this.meetEdge(slot, record, Property.y, edge === WRAP);
  }

  /** `axis` is 0 for x and 1 for y; every pair of columns and extras is laid out in that order. */
  private meetEdge(slot: number, record: number, axis: number, wraps: boolean): void {
    const { store } = this;
    const { heapWords, heapFloats } = store;
    const { access, extras } = this.parts;
    if (heapWords[record + Extra.bounces] === 0) return;
    heapWords[record + Extra.bounces]--;
    if (!extras.isLaser(record)) this.collide(slot);

    const position = axis ? store.y : store.x;
    const move = axis ? store.dy : store.dx;
    const size = store.floatParameters[K.P_WIDTH + axis];
    const last = record + Extra.lastX + axis;
    if (wraps) {
      const shift = position[slot] < 0 ? size : -size;
      position[slot] += shift;
      heapFloats[last] += shift;
      extras.breakTrail(record);
    } else {
      const mirror = position[slot] < 0 ? 0 : 2 * size;
      position[slot] = mirror - position[slot];
      heapFloats[last] = mirror - heapFloats[last];
      move[slot] = -move[slot];
      access.set(slot, Property.angle, (axis ? 0 : 180) - angleOf(store, slot));
      access.jumped(slot, Property.angle);
      if (store.meta[slot] & K.DRIFTING) store.floatColumns[(K.DRIFT_X + axis) * store.columnStride + slot] *= -1;
    }
    this.parts.writer.refresh(slot);
  }

  private followParent(slot: number): void {
    const { store } = this;
    const { heapFloats, heapWords, x, y } = store;
    const record = this.parts.extras.find(slot);
    const parent = this.parts.access.livingParent(record);
    if (parent === 0) return;
    if (parent === PLAYER_SLOT) store.notePlayerRead();
    const moving = store.ints[Int.tick] >= heapWords[record + Extra.firstTick] && !(store.meta[slot] & K.FROZEN);
    const orbit = moving ? heapFloats[record + Extra.orbit] : 0;
    const fromX = x[slot] - heapFloats[record + Extra.parentX];
    const fromY = y[slot] - heapFloats[record + Extra.parentY];
    const cos = cosDegrees(orbit);
    const sin = sinDegrees(orbit);
    heapFloats[record + Extra.parentX] = x[parent];
    heapFloats[record + Extra.parentY] = y[parent];
    x[slot] = heapFloats[record + Extra.parentX] + fromX * cos - fromY * sin;
    y[slot] = heapFloats[record + Extra.parentY] + fromX * sin + fromY * cos;
    if (orbit !== 0) this.parts.access.set(slot, Property.angle, angleOf(store, slot) + orbit);
  }

  /** Tests the body against the player, leaving its shapes at the end of `departed`. */
  private collide(slot: number): void {
    const { departed, player } = this.parts;
    const first = departed.count;
    departed.addBody(slot);
    player.collide(slot, departed, first);
  }

  /** Returns whether the body goes. */
  private finish(slot: number): boolean {
    const { meta } = this.store;
    const { departed, extras, lasers } = this.parts;
    const record = extras.find(slot);
    if (record !== 0) this.runTimers(slot, record);
    if (meta[slot] & K.RIGGED) this.measureMove(slot, record);
    if (meta[slot] & K.UNLISTED) return false;
    const goes = record === 0 || this.hasEnded(slot, record);
    if (!goes && lasers.isDistant(slot, record)) return false;
    const before = departed.count;
    this.collide(slot);
    if (!goes) departed.count = before;
    return goes;
  }

  private runTimers(slot: number, record: number): void {
    const { heapWords, meta, due, ints } = this.store;
    const tick = ints[Int.tick];
    if (due[slot] > tick) return;
    const lastStillTick = heapWords[record + Extra.firstTick] - 1;
    const harmfulTick = heapWords[record + Extra.harmfulTick];
    if (tick >= lastStillTick) meta[slot] &= ~K.WAITING;
    if (tick >= harmfulTick && meta[slot] & K.GHOST) {
      meta[slot] &= ~K.GHOST;
      this.parts.writer.refresh(slot);
    }
    const wake = Math.min(tick < lastStillTick ? lastStillTick : NEVER, tick < harmfulTick ? harmfulTick : NEVER);
    due[slot] = Math.min(wake, heapWords[record + Extra.lastTick]);
  }

  /** A rigged body's displacement includes what its parent and its tweens did to it. */
  private measureMove(slot: number, record: number): void {
    const { heapFloats, heapWords, meta, x, y, dx, dy, ints } = this.store;
    const { extras, lasers, writer } = this.parts;
    const born = ints[Int.tick] < heapWords[record + Extra.firstTick] && !(meta[slot] & K.WAITING);
    dx[slot] = born ? 0 : x[slot] - heapFloats[record + Extra.lastX];
    dy[slot] = born ? 0 : y[slot] - heapFloats[record + Extra.lastY];
    meta[slot] |= K.STALE;
    lasers.extend(slot, record);
    extras.rememberPose(slot, record);
    writer.refresh(slot);
  }

  private hasEnded(slot: number, record: number): boolean {
    const { heapWords, floatParameters: floats, x, y, ints } = this.store;
    const beyond = Math.max(-x[slot], x[slot] - floats[K.P_WIDTH], -y[slot], y[slot] - floats[K.P_HEIGHT]);
    const outside = !(beyond <= floats[K.P_MARGIN]) && (heapWords[record + Extra.edge] & EDGE_MASK) !== KEEP;
    const trail = heapWords[record + Extra.trail];
    heapWords[record + Extra.ticksOutside] = outside ? heapWords[record + Extra.ticksOutside] + 1 : 0;
    const grace = trail === 0 ? 0 : heapWords[trail + Trail.length];
    return heapWords[record + Extra.ticksOutside] > grace || ints[Int.tick] >= heapWords[record + Extra.lastTick];
  }
}
