import type { Core } from "../core.ts";
import { Refusal, suggest } from "../errors.ts";
import type { Bullets, Handle, Shot } from "../game.ts";
import { ALIVE, FRIENDLY, STYLE, UNLISTED } from "../kernels/layout.ts";
import { COLORS, STYLES } from "../looks.ts";
import { EASES, EDGES, ShotField as F, Property, type PropertyName } from "../properties.ts";
import { Int, Real } from "../state/counters.ts";
import { FIRST_SLOT } from "../state/store.ts";
import { BASIC_FIELDS } from "./spawner.ts";
import { checkedCount } from "./values.ts";

function numbering(kind: string, names: readonly string[]): (name: string) => number {
  const numbers = new Map(names.map((name, index) => [name, index]));
  let lastName = names[0];
  let lastNumber = 0;
  return (name) => {
    if (name === lastName) return lastNumber;
    const number = numbers.get(name);
    if (number === undefined) throw new Refusal(`There is no ${kind} "${name}". ${suggest(String(name), names)}`);
    lastName = name;
    lastNumber = number;
    return number;
  };
}

/** Spelt out, like `putUnusualFields`, because reading fields by a computed name is several times slower. */
function isUnusual(shot: Shot): boolean {
  const motion =
    shot.accel ?? shot.turn ?? shot.minSpeed ?? shot.maxSpeed ?? shot.driftX ?? shot.driftY ?? shot.ax ?? shot.ay;
  const rigging = shot.parent ?? shot.orbit ?? shot.length ?? shot.width ?? shot.trail ?? shot.edge ?? shot.bounces;
  const timing = shot.delay ?? shot.warn ?? shot.life ?? shot.frozen;
  return (motion ?? rigging ?? timing ?? shot.scale ?? shot.tag ?? shot.offset) !== undefined;
}

const styleNumber = numbering("style", STYLES);
const colorNumber = numbering("color", COLORS);
const edgeNumber = numbering("edge", EDGES);
const easeNumber = numbering("ease", EASES);
const propertyNumber = numbering("property", Object.keys(Property));
const CHOICES = new Map<number, number>([
  [Property.style, STYLES.length],
  [Property.color, COLORS.length],
  [Property.edge, EDGES.length],
]);

/** Bullets as a game's rules see them. */
export class GameBullets implements Bullets {
  private given = 0;

  constructor(private readonly core: Core) {}

  get count(): number {
    return this.core.store.ints[Int.live];
  }
  get fired(): number {
    return this.core.store.reals[Real.fired];
  }
  get dropped(): number {
    return this.core.store.reals[Real.dropped];
  }
  get peak(): number {
    return this.core.store.ints[Int.peak];
  }

  fire(shot: Shot): void {
    this.spawn(shot);
  }

  fireTracked(shot: Shot): Handle {
    const slot = this.spawn(shot);
    return slot === 0 ? this.core.spawner.droppedHandle : this.core.bodies.handleOf(slot);
  }

  isAlive(handle: Handle): boolean {
    return (this.core.store.meta[this.core.bodies.slotOf(handle)] & ALIVE) !== 0;
  }

  get(handle: Handle, property: PropertyName): number {
    return this.core.access.get(this.core.bodies.slotOf(handle), propertyNumber(property));
  }

  set(handle: Handle, property: PropertyName, value: number): void {
    const { tweens, bodies } = this.core;
    const number = propertyNumber(property);
    const choices = CHOICES.get(number);
    if (choices !== undefined && !(value >= 0 && value < choices)) {
      throw new Refusal(`${property} is ${value}. Give a number from 0 to ${choices - 1}.`);
    }
    tweens.value[0] = value;
    tweens.write(bodies.slotOf(handle), number);
  }

  tween(handle: Handle, property: PropertyName, to: number, ticks: number, ease = "linear"): void {
    const { tweens, bodies, store } = this.core;
    const duration = checkedCount("ticks", ticks);
    const slot = bodies.slotOf(handle);
    tweens.value[0] = to;
    if (duration === 0) tweens.write(slot, propertyNumber(property));
    else tweens.start(slot, propertyNumber(property), store.ints[Int.tick], duration, easeNumber(ease), 0);
  }

  payload(handle: Handle): number {
    const { store, bodies } = this.core;
    const slot = bodies.slotOf(handle);
    return store.meta[slot] & FRIENDLY ? store.owner[slot] : 0;
  }

  vanish(handle: Handle): void {
    this.core.bodies.vanish(this.core.bodies.slotOf(handle));
  }

  cancel(x = 0, y = 0, radius = Infinity, each?: (x: number, y: number) => void): number {
    const { core } = this;
    const { meta, ints, x: xs, y: ys } = core.store;
    const share = Math.min(1, (Math.PI * radius * radius) / (core.field.width * core.field.height));
    const expected = 1 + ((share * ints[Int.live]) | 0);
    let visible = 0;
    for (let slot = FIRST_SLOT, end = ints[Int.end]; slot < end; slot++) {
      const dx = xs[slot] - x;
      const dy = ys[slot] - y;
      if (dx * dx + dy * dy > radius * radius || (meta[slot] & (ALIVE | FRIENDLY | UNLISTED)) !== ALIVE) continue;
      if (meta[slot] & STYLE) {
        visible++;
        each?.(xs[slot], ys[slot]);
      }
      core.cancel(slot, expected);
    }
    return visible;
  }

  private spawn(shot: Shot): number {
    const { spawner } = this.core;
    const fields = spawner.shot;
    fields[F.x] = shot.x ?? 0;
    fields[F.y] = shot.y ?? 0;
    fields[F.angle] = shot.angle ?? 90;
    fields[F.speed] = shot.speed ?? 1;
    fields[F.style] = styleNumber(shot.style ?? "ball");
    fields[F.color] = colorNumber(shot.color ?? "red");
    this.given = BASIC_FIELDS;
    if (isUnusual(shot)) this.putUnusualFields(shot);
    const friendly = shot.friendly === true;
    return spawner.prepare(this.given, friendly ? (shot.payload ?? 0) | 0 : 0, -1, friendly) ? spawner.fireOne(0) : 0;
  }

  private putUnusualFields(shot: Shot): void {
    this.put(F.scale, shot.scale);
    this.put(F.tag, shot.tag);
    this.put(F.life, shot.life);
    this.put(F.accel, shot.accel);
    this.put(F.turn, shot.turn);
    this.put(F.minSpeed, shot.minSpeed);
    this.put(F.maxSpeed, shot.maxSpeed);
    this.put(F.driftX, shot.driftX);
    this.put(F.driftY, shot.driftY);
    this.put(F.ax, shot.ax);
    this.put(F.ay, shot.ay);
    this.put(F.orbit, shot.orbit);
    this.put(F.length, shot.length);
    this.put(F.width, shot.width);
    this.put(F.parent, shot.parent);
    this.put(F.offset, shot.offset);
    this.put(F.trail, shot.trail);
    this.put(F.delay, shot.delay);
    this.put(F.warn, shot.warn);
    this.put(F.bounces, shot.bounces);
    if (shot.frozen) this.put(F.frozen, 1);
    if (shot.edge !== undefined) this.put(F.edge, edgeNumber(shot.edge));
  }

  private put(field: number, value: number | undefined): void {
    if (value === undefined) return;
    this.core.spawner.shot[field] = value;
    this.given |= 1 << field;
  }
}
