import type { Particles } from "../effects.ts";
import { Refusal } from "../errors.ts";
import * as K from "../kernels/layout.ts";
import { LONGEST_TRAIL } from "../limits.ts";
import { FIRST_OWN_STYLE, LOOK_COLOR_SHIFT, OWN_COLOR } from "../looks.ts";
import { cosDegrees, sinDegrees } from "../math/trigonometry.ts";
import {
  byField,
  FIRST_FURTHER_FIELD,
  maskOf,
  SHOT_ARC,
  SHOT_COUNT,
  ShotField,
  type ShotFieldName,
} from "../properties.ts";
import { COLUMN_OF, GROUPS } from "../state/columns.ts";
import { Int, Real } from "../state/counters.ts";
import type { Kernels } from "../state/kernels.ts";
import type { Store } from "../state/store.ts";
import type { Access } from "./access.ts";
import { type Bodies, DEFAULT_STYLE, HANDLE_STEP, NORMAL_SIZE } from "./bodies.ts";
import type { Extras } from "./extras.ts";
import { FLOAT32_OVERFLOW, INITIAL, NAME_OF, refuseNumber, storeAngle, toCount } from "./values.ts";

const { x: X, y: Y, angle: ANGLE, speed: SPEED, scale: SCALE, style: STYLE, color: COLOR, tag: TAG } = ShotField;
const { offset: OFFSET, trail: TRAIL, delay: DELAY, warn: WARN, life: LIFE, bounces: BOUNCES } = ShotField;
const { frozen: FROZEN, edge: EDGE, parent: PARENT, length: LENGTH, width: WIDTH } = ShotField;

const bitsOf = (...names: ShotFieldName[]): number => maskOf(names.map((name) => ShotField[name]))[0];
export const BASIC_FIELDS = bitsOf("x", "y", "angle", "speed", "style", "color");
const TIMED = bitsOf("orbit", "length", "parent", "edge", "trail", "delay", "warn", "life", "bounces");
const RIGGING = bitsOf("length", "parent", "trail");
/** Those that go into a column which the body must first be given. */
const IN_GROUPS = bitsOf("accel", "turn", "minSpeed", "maxSpeed", "driftX", "driftY", "ax", "ay", "orbit");
const USUAL = bitsOf("tag", "width") | (1 << SHOT_COUNT) | (1 << SHOT_ARC);
const IS_OPTIONAL = Uint8Array.from(byField(({ optional }) => Number(optional ?? false), 0, 1));
/** From this many on, kernels make a ring or fan. */
const CROWD = 6;
const LONE_FLAGS = K.ALIVE | K.STALE | NORMAL_SIZE;
const markOf = (site: number): number => (site < 0xffff ? (site + 1) << 16 : 0);
const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Fires bullets. The caller writes fields into `shot`, calls `prepare`, then `fireAll`, or `fireOne` for each. */
export class Spawner {
  /**
   * By `ShotField`. Numbers travel through it, because arguments would be boxed on the heap. Only the fields named to
   * `prepare` are read, so a shot that was abandoned half written does no harm.
   */
  readonly shot = INITIAL.slice();
  /** How many bullets the prepared shot asks for. */
  count = 0;
  /** The prepared shot. Its fields are at their initial values, but for the basic and the active ones. */
  readonly values = INITIAL.slice();
  /** The given fields that make a difference, in the two words of `maskOf`. */
  private active = 0;
  private activeFurther = 0;
  private isUnusual = false;
  private flags = 0;
  private traits = 0;
  private owner = 0;
  private mark = 0;

  constructor(
    private readonly store: Store,
    private readonly kernels: Kernels,
    private readonly bodies: Bodies,
    private readonly extras: Extras,
    private readonly access: Access,
    private readonly particles: Particles,
  ) {
    const { ints, reals, list, firstTask } = store;
    const counters = [Int.live, Int.end, Int.occupied, Int.births, Int.freeId, Int.idTop, Int.flagsEverSet];
    list.set([
      ...counters.map((index) => ints.byteOffset + 4 * index),
      ...[Real.fired, Real.largestRadius].map((index) => reals.byteOffset + 8 * index),
      ...[firstTask.byteOffset, store.limits.bullets, store.mostOccupied, store.slots],
    ]);
    kernels.describeLoneShots(list.byteOffset);
  }

  /**
   * A short cut for one hostile bullet of a run, with all the basic fields in `shot` and no others. `tracked` is 0 or
   * that flag. Returns its slot, or 0 if the shot is unusual after all, and must go through `prepare`.
   */
  fireLone(owner: number, site: number, tracked: number): number {
    const { shot } = this;
    const style = shot[STYLE] | 0;
    const color = shot[COLOR] | 0;
    if (style >= FIRST_OWN_STYLE || color >= OWN_COLOR) return 0;
    const meta = LONE_FLAGS | tracked | (this.bodies.swept ? 0 : K.WAITING) | style | (color << LOOK_COLOR_SHIFT);
    const slot = this.kernels.fireLone(shot[X], shot[Y], shot[ANGLE], shot[SPEED], meta, owner, markOf(site));
    if (this.particles.enabled && slot !== 0 && style !== 0) this.particles.muzzleFlash(shot, color);
    return slot;
  }

  /**
   * `given` and `further` name the entries of `shot` that were written: see `maskOf`. `site` is -1 for a game's own
   * shot. Returns how many of the bullets have room.
   */
  prepare(given: number, owner: number, site: number, friendly: boolean, further = 0): number {
    const { shot, values, store } = this;
    values[X] = given & (1 << X) ? shot[X] : 0;
    values[Y] = given & (1 << Y) ? shot[Y] : 0;
    values[ANGLE] = given & (1 << ANGLE) ? shot[ANGLE] : 90;
    values[SPEED] = given & (1 << SPEED) ? shot[SPEED] : 1;
    const style = given & (1 << STYLE) ? shot[STYLE] | 0 : DEFAULT_STYLE;
    const color = given & (1 << COLOR) ? shot[COLOR] | 0 : 0;
    // One test covers the fields that nearly every shot has.
    const basics = Math.abs(values[X]) + Math.abs(values[Y]) + Math.abs(values[ANGLE]) + Math.abs(values[SPEED]);
    if (!(basics < FLOAT32_OVERFLOW)) for (let field = X; field <= SPEED; field++) checkField(field, values);
    if ((given & ~BASIC_FIELDS) | further | this.active | this.activeFurther)
      this.takeOthers(given & ~BASIC_FIELDS, further);

    this.owner = owner;
    this.mark = (values[TAG] & 0xffff) | markOf(site);
    this.traits = friendly && site >= 0 ? K.OF_RUN : 0;
    this.flags = K.ALIVE | K.STALE | (friendly ? K.FRIENDLY : 0) | (this.bodies.swept ? 0 : K.WAITING);
    const isOwn = style >= FIRST_OWN_STYLE || color >= OWN_COLOR;
    this.isUnusual = isOwn || ((this.active & ~USUAL) | this.activeFurther | this.traits) !== 0;
    if (this.isUnusual) this.prepareUnusual(given, style, color);
    else this.flags |= NORMAL_SIZE | style | (color << LOOK_COLOR_SHIFT);
    const radius = store.styleRadii[style] * Math.abs(values[SCALE]);
    const largest = friendly ? Real.largestShot : Real.largestRadius;
    if (radius > store.reals[largest]) store.reals[largest] = radius;

    const count = toCount(values[SHOT_COUNT]);
    const fitting = Math.max(0, Math.min(count, this.bodies.room));
    this.count = count;
    store.reals[Real.fired] += count;
    store.reals[Real.dropped] += count - fitting;
    if (this.particles.enabled && fitting > 0 && style !== 0 && !friendly) this.particles.muzzleFlash(values, color);
    return fitting;
  }

  /** Ticks from now until the prepared bullets first move and run their scripts. */
  get ticksToStart(): number {
    return 1 + toCount(this.values[DELAY]);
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
    if (this.active & RIGGING) this.equip(slot);
    return slot;
  }

  /** Fires the first `count` bullets into slots that follow one another, and returns the first. */
  fireAll(count: number): number {
    const first = this.bodies.claim(count);
    this.store.ints[Int.live] += count;
    if (count >= CROWD) this.fillCrowd(first, count);
    else for (let index = 0; index < count; index++) this.fill(first + index, index);
    if (this.active & RIGGING) for (let slot = first; slot < first + count; slot++) this.equip(slot);
    return first;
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
    store.birth[slot] = store.ints[Int.births]++;
    storeAngle(store, slot, 90);
    return slot;
  }

  private takeOthers(given: number, further: number): void {
    this.forget(this.active, 0);
    this.forget(this.activeFurther, FIRST_FURTHER_FIELD);
    // Should a field be refused, all that were taken before it are still forgotten next time.
    this.active = given;
    this.activeFurther = further;
    this.active = this.take(given, 0);
    this.activeFurther = this.take(further, FIRST_FURTHER_FIELD);
  }

  private forget(bits: number, first: number): void {
    for (let rest = bits; rest !== 0; rest &= rest - 1) {
      this.values[first + lowestBit(rest)] = INITIAL[first + lowestBit(rest)];
    }
  }

  /** Returns those of the bits whose fields make a difference. */
  private take(bits: number, first: number): number {
    const { shot, values } = this;
    let active = 0;
    for (let rest = bits; rest !== 0; rest &= rest - 1) {
      const field = first + lowestBit(rest);
      checkField(field, shot);
      if (shot[field] === INITIAL[field] && !IS_OPTIONAL[field]) continue;
      values[field] = shot[field];
      active |= rest & -rest;
    }
    return active;
  }

  private prepareUnusual(given: number, style: number, color: number): void {
    const { values } = this;
    if (values[TRAIL] >= LONGEST_TRAIL + 1) {
      throw new Refusal(`trail is ${values[TRAIL]}. Give at most the limit of ${LONGEST_TRAIL}.`);
    }
    values[STYLE] = style;
    values[COLOR] = color;
    if (style < FIRST_OWN_STYLE) this.flags |= style;
    else if (given & (1 << COLOR)) this.traits |= K.TINTED;
    if (color < OWN_COLOR) this.flags |= color << LOOK_COLOR_SHIFT;
    this.flags |= values[DELAY] >= 1 ? K.WAITING | K.GHOST : values[WARN] >= 1 ? K.GHOST : 0;
    this.flags |= values[FROZEN] ? K.FROZEN : 0;
    this.flags |= this.active & (1 << SCALE) ? this.kernels.sizeBits(values[SCALE]) : NORMAL_SIZE;
  }

  private angleAt(index: number): number {
    const { values, count } = this;
    if (!(this.active & (1 << SHOT_ARC))) return values[ANGLE] + (360 * index) / count;
    return values[ANGLE] + (values[SHOT_ARC] / Math.max(1, count - 1)) * (index - (count - 1) / 2);
  }

  private fill(slot: number, index: number): void {
    const { values, store } = this;
    store.meta[slot] = this.flags;
    store.x[slot] = values[X] + 0;
    store.y[slot] = values[Y] + 0;
    store.dx[slot] = store.dy[slot] = 0;
    store.speed[slot] = values[SPEED] + 0;
    store.scale[slot] = values[SCALE];
    store.owner[slot] = this.owner;
    store.mark[slot] = this.mark;
    store.birth[slot] = store.ints[Int.births]++;
    storeAngle(store, slot, this.count === 1 ? values[ANGLE] : this.angleAt(index));
    if (this.isUnusual) this.fillUnusual(slot, index);
  }

  private fillCrowd(first: number, count: number): void {
    const { values, kernels } = this;
    this.fill(first, 0);
    this.store.ints[Int.births] += count - 1;
    kernels.repeatBody(first, count);
    const arc = this.active & (1 << SHOT_ARC) ? values[SHOT_ARC] : Number.NaN;
    kernels.spread(first, count, this.count, values[ANGLE], arc, values[X], values[Y], values[OFFSET]);
  }

  private fillUnusual(slot: number, index: number): void {
    const { values, active, access } = this;
    if (active & (1 << OFFSET)) this.shift(slot, index);
    if (active & TIMED) this.fillTimed(slot);
    if (this.traits !== 0) this.extras.addTrait(slot, this.traits);
    if (values[STYLE] >= FIRST_OWN_STYLE) access.set(slot, STYLE, values[STYLE] | 0);
    if (values[COLOR] >= OWN_COLOR) access.set(slot, COLOR, values[COLOR] | 0);
    this.fillColumns(slot, active & IN_GROUPS, 0);
    this.fillColumns(slot, this.activeFurther, FIRST_FURTHER_FIELD);
  }

  private fillColumns(slot: number, bits: number, first: number): void {
    const { floats } = this.store.columns;
    for (let rest = bits; rest !== 0; rest &= rest - 1) {
      const field = first + lowestBit(rest);
      if (COLUMN_OF[field] < 0) continue;
      this.access.enable(slot, field);
      floats[COLUMN_OF[field]][slot] = this.values[field] + 0;
    }
  }

  private shift(slot: number, index: number): void {
    const { values, store } = this;
    const angle = this.angleAt(index);
    store.x[slot] = values[X] + values[OFFSET] * cosDegrees(angle) + 0;
    store.y[slot] = values[Y] + values[OFFSET] * sinDegrees(angle) + 0;
  }

  private fillTimed(slot: number): void {
    const { values, store, active, extras } = this;
    const { words, floats } = store.columns;
    const tick = store.ints[Int.tick];
    const harmfulTick = tick + toCount(values[DELAY]) + toCount(values[WARN]);
    extras.setEdge(slot, values[EDGE] | 0);
    words[K.DUE][slot] = tick;
    words[K.FIRST_TICK][slot] = tick + this.ticksToStart;
    words[K.HARMFUL_TICK][slot] = harmfulTick;
    if (active & (1 << LIFE)) words[K.LAST_TICK][slot] = harmfulTick + toCount(values[LIFE]);
    if (active & (1 << BOUNCES)) {
      extras.enable(slot, GROUPS.bounces);
      words[K.BOUNCES][slot] = toCount(values[BOUNCES]);
    }
    if (active & (1 << PARENT)) this.access.set(slot, PARENT, values[PARENT]);
    if (active & (1 << LENGTH) || values[TRAIL] >= 1) extras.rig(slot);
    if (active & (1 << LENGTH)) {
      extras.enable(slot, GROUPS.laser);
      floats[K.LENGTH][slot] = values[LENGTH];
      floats[K.WIDTH][slot] = values[WIDTH];
    }
  }

  /** What a rigged bullet cannot share with the rest of its ring. */
  private equip(slot: number): void {
    const { values, extras } = this;
    if (this.store.meta[slot] & K.RIGGED) extras.rememberPose(slot);
    if (values[TRAIL] >= 1) extras.addTrail(slot, values[TRAIL] | 0);
    if (this.active & (1 << LENGTH)) extras.countLaser(slot);
  }
}

function checkField(field: number, values: Float64Array): void {
  if (!(Math.abs(values[field]) < FLOAT32_OVERFLOW)) refuseNumber(NAME_OF[field], values[field]);
}
