import type { Particles } from "../effects.ts";
import { Refusal } from "../errors.ts";
import * as K from "../kernels/layout.ts";
import { LONGEST_TRAIL } from "../limits.ts";
import { LOOK_COLOR_SHIFT, STYLE_RADIUS_PX } from "../looks.ts";
import { cosDegrees, sinDegrees } from "../math/trigonometry.ts";
import { ShotField as F, type ShotFieldName } from "../properties.ts";
import { Int, Real } from "../state/counters.ts";
import type { Kernels } from "../state/kernels.ts";
import type { Store } from "../state/store.ts";
import { type Access, COLUMN_DEFAULTS } from "./access.ts";
import { type Bodies, DEFAULT_STYLE, HANDLE_STEP, NORMAL_SIZE } from "./bodies.ts";
import { Extra, type Extras } from "./extras.ts";
import { FIELD_NAMES, FLOAT32_OVERFLOW, refuseNumber, sizeBits, storeAngle, toCount } from "./values.ts";

/** Two more entries of `Spawner.shot`: a ring's or fan's count, and a fan's arc. */
export const SHOT_COUNT = 28;
export const SHOT_ARC = 29;
const NAMES = [...FIELD_NAMES, "the count", "arc"];

const DEFAULTS = new Float64Array(NAMES.length);
DEFAULTS.set(COLUMN_DEFAULTS);
DEFAULTS[F.style] = DEFAULT_STYLE;
DEFAULTS[F.width] = 12;
DEFAULTS[SHOT_COUNT] = 1;

const bitsOf = (...names: ShotFieldName[]): number => names.reduce((bits, name) => bits | (1 << F[name]), 0);
const CURVING = bitsOf("accel", "turn", "minSpeed", "maxSpeed");
const DRIFTING = bitsOf("driftX", "driftY", "ax", "ay");
const EXTRAS = bitsOf("orbit", "length", "parent", "edge", "trail", "delay", "warn", "life", "bounces");
/** For these, being given at all is what matters. */
const PRESENCE = bitsOf("length", "life", "bounces") | (1 << SHOT_ARC);
export const BASIC_FIELDS = bitsOf("x", "y", "angle", "speed", "style", "color");
const UNUSUAL = CURVING | DRIFTING | EXTRAS | bitsOf("scale", "frozen", "offset");
const CROWD = 64;
const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Fires bullets. The caller writes fields into `shot`, calls `prepare`, then `fireAll`, or `fireOne` for each. */
export class Spawner {
  /** By `ShotField`. Numbers travel through it, because arguments would be boxed on the heap. */
  readonly shot = DEFAULTS.slice();
  private given = 0;
  /** The given fields that differ from their defaults. */
  private active = 0;
  private flags = 0;
  private owner = 0;
  private mark = 0;
  private count = 0;
  private readonly sizeCache = { scale: 1.5, bits: sizeBits(1.5) };

  constructor(
    private readonly store: Store,
    private readonly kernels: Kernels,
    private readonly bodies: Bodies,
    private readonly extras: Extras,
    private readonly access: Access,
    private readonly particles: Particles,
  ) {}

  /** `given` has a bit for each entry of `shot` that was written. Returns how many of the bullets have room. */
  prepare(given: number, owner: number, site: number, friendly: boolean): number {
    const { shot, store } = this;
    for (let old = this.given & ~given; old !== 0; old &= old - 1) this.reset(lowestBit(old));
    this.given = given;
    // One test covers the fields that nearly every shot has.
    const basics = Math.abs(shot[F.x]) + Math.abs(shot[F.y]) + Math.abs(shot[F.angle]) + Math.abs(shot[F.speed]);
    const unchecked = basics < FLOAT32_OVERFLOW ? given & ~BASIC_FIELDS : given;
    const active = unchecked === 0 ? 0 : this.checkFields(unchecked);
    const style = shot[F.style] | 0;
    this.active = active;
    this.owner = owner;
    this.mark = (shot[F.tag] & 0xffff) | (site < 0xffff ? (site + 1) << 16 : 0);
    this.flags = K.ALIVE | K.STALE | style | (shot[F.color] << LOOK_COLOR_SHIFT);
    this.flags |= (friendly ? K.FRIENDLY : 0) | (this.bodies.swept ? 0 : K.WAITING);
    this.flags |= active & UNUSUAL ? this.unusualFlags() : NORMAL_SIZE;
    const radius = STYLE_RADIUS_PX[style] * Math.abs(shot[F.scale]);
    const largest = friendly ? Real.largestShot : Real.largestRadius;
    if (radius > store.reals[largest]) store.reals[largest] = radius;

    const count = toCount(shot[SHOT_COUNT]);
    const fitting = Math.max(0, Math.min(count, this.bodies.room));
    this.count = count;
    store.reals[Real.fired] += count;
    store.reals[Real.dropped] += count - fitting;
    if (this.particles.enabled && fitting > 0 && style !== 0 && !friendly) this.particles.muzzleFlash(shot);
    return fitting;
  }

  /** Ticks from now until the prepared bullets first move and run their scripts. */
  get ticksToStart(): number {
    return 1 + toCount(this.shot[F.delay]);
  }

  /** A dead handle, different for each dropped shot. */
  get droppedHandle(): number {
    return (1 + (this.store.reals[Real.dropped] % 2 ** 30)) * HANDLE_STEP;
  }

  /** Fires the bullet with this index in its ring or fan, and returns its slot. */
  fireOne(index: number): number {
    const slot = this.bodies.claim(1);
    this.store.ints[Int.live]++;
    this.fill(slot, index);
    return slot;
  }

  fireAll(count: number): void {
    const first = this.bodies.claim(count);
    this.store.ints[Int.live] += count;
    if (count >= CROWD && !(this.active & UNUSUAL)) this.fillCrowd(first, count);
    else for (let index = 0; index < count; index++) this.fill(first + index, index);
  }

  /** Returns the slot of a body that is never counted, drawn or culled. */
  addEmitter(x: number, y: number, owner: number): number {
    const { store } = this;
    for (const value of [x, y]) if (!(Math.abs(value) < FLOAT32_OVERFLOW)) refuseNumber("an emitter's position", value);
    if (store.ints[Int.occupied] >= store.mostOccupied) {
      throw new Refusal("there is no room for another emitter. Make those that have finished vanish.");
    }
    const slot = this.bodies.claim(1);
    store.meta[slot] = K.ALIVE | K.UNLISTED | K.STALE | NORMAL_SIZE;
    store.x[slot] = x + 0;
    store.y[slot] = y + 0;
    store.dx[slot] = store.dy[slot] = store.speed[slot] = store.mark[slot] = 0;
    store.scale[slot] = 1;
    store.owner[slot] = owner;
    storeAngle(store, slot, 90);
    this.access.set(slot, F.edge, 1);
    return slot;
  }

  private reset(field: number): void {
    this.shot[field] = DEFAULTS[field];
  }

  /** Returns those of the fields that make a difference. */
  private checkFields(fields: number): number {
    const { shot } = this;
    let active = fields & PRESENCE;
    for (let rest = fields; rest !== 0; rest &= rest - 1) {
      const field = lowestBit(rest);
      if (!(Math.abs(shot[field]) < FLOAT32_OVERFLOW)) refuseNumber(NAMES[field], shot[field]);
      if (shot[field] !== DEFAULTS[field]) active |= 1 << field;
    }
    return active;
  }

  private unusualFlags(): number {
    const { shot, active, sizeCache } = this;
    if (shot[F.trail] >= LONGEST_TRAIL + 1) {
      throw new Refusal(`trail is ${shot[F.trail]}. Give at most the limit of ${LONGEST_TRAIL}.`);
    }
    const scaled = active & (1 << F.scale);
    if (scaled && sizeCache.scale !== shot[F.scale]) {
      sizeCache.scale = shot[F.scale];
      sizeCache.bits = sizeBits(shot[F.scale]);
    }
    const columns = (active & CURVING ? K.CURVED : 0) | (active & DRIFTING ? K.DRIFTING : 0);
    this.store.ints[Int.flagsEverSet] |= columns;
    const timing = shot[F.delay] >= 1 ? K.WAITING | K.GHOST : shot[F.warn] >= 1 ? K.GHOST : 0;
    return columns | timing | (shot[F.frozen] ? K.FROZEN : 0) | (scaled ? sizeCache.bits : NORMAL_SIZE);
  }

  private angleAt(index: number): number {
    const { shot, count } = this;
    if (!(this.active & (1 << SHOT_ARC))) return shot[F.angle] + (360 * index) / count;
    return shot[F.angle] + (shot[SHOT_ARC] / Math.max(1, count - 1)) * (index - (count - 1) / 2);
  }

  private fill(slot: number, index: number): void {
    const { shot, store } = this;
    store.meta[slot] = this.flags;
    store.x[slot] = shot[F.x] + 0;
    store.y[slot] = shot[F.y] + 0;
    store.dx[slot] = store.dy[slot] = 0;
    store.speed[slot] = shot[F.speed] + 0;
    store.scale[slot] = shot[F.scale];
    store.owner[slot] = this.owner;
    store.mark[slot] = this.mark;
    storeAngle(store, slot, this.count === 1 ? shot[F.angle] : this.angleAt(index));
    if (this.active & UNUSUAL) this.fillUnusual(slot, index);
  }

  /** Plain bullets of one ring or fan differ only in their angles, so a kernel copies the rest from the first. */
  private fillCrowd(first: number, count: number): void {
    this.fill(first, 0);
    this.kernels.repeatBody(first, count);
    for (let index = 1; index < count; index++) storeAngle(this.store, first + index, this.angleAt(index));
  }

  private fillUnusual(slot: number, index: number): void {
    const { shot, store, active } = this;
    const { floatColumns, columnStride } = store;
    const first = active & CURVING ? F.accel : F.driftX;
    const last = active & DRIFTING ? F.ay : F.maxSpeed;
    for (let column: number = first; column <= last; column++)
      floatColumns[column * columnStride + slot] = shot[column] + 0;
    if (active & (1 << F.offset)) this.shift(slot, index);
    if (active & EXTRAS) this.fillExtras(slot);
  }

  private shift(slot: number, index: number): void {
    const { shot, store } = this;
    const angle = this.angleAt(index);
    store.x[slot] = shot[F.x] + shot[F.offset] * cosDegrees(angle) + 0;
    store.y[slot] = shot[F.y] + shot[F.offset] * sinDegrees(angle) + 0;
  }

  private fillExtras(slot: number): void {
    const { shot, store, active, extras } = this;
    const { heapWords, heapFloats } = store;
    const record = extras.ensure(slot);
    const tick = store.ints[Int.tick];
    const harmfulTick = tick + toCount(shot[F.delay]) + toCount(shot[F.warn]);
    heapWords[record + Extra.firstTick] = tick + this.ticksToStart;
    heapWords[record + Extra.harmfulTick] = harmfulTick;
    extras.setEdge(record, shot[F.edge] | 0);
    heapFloats[record + Extra.orbit] = shot[F.orbit];
    store.due[slot] = tick;
    if (active & (1 << F.life)) heapWords[record + Extra.lastTick] = harmfulTick + toCount(shot[F.life]);
    if (active & (1 << F.bounces)) heapWords[record + Extra.bounces] = toCount(shot[F.bounces]);
    if (active & (1 << F.parent)) this.access.set(slot, F.parent, shot[F.parent]);
    if (shot[F.trail] >= 1) extras.addTrail(slot, shot[F.trail] | 0);
    if (active & (1 << F.length)) {
      extras.makeLaser(slot);
      heapFloats[record + Extra.length] = shot[F.length];
      heapFloats[record + Extra.width] = shot[F.width];
    }
  }
}
