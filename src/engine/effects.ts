import type { Burst, Effects } from "./game.ts";
import { rgbOf } from "./looks.ts";
import { scramble } from "./math/random.ts";
import type { Pen } from "./pen.ts";
import { ShotField } from "./properties.ts";
import { Int } from "./state/counters.ts";

export const MOST_PARTICLES = 4096;
const MOST_BURSTS = 1024;
const MOST_EVENTS = 64;
const FLASHES_PER_TICK = 12;

const MUZZLE_FLASH: Burst = { shape: "glow", count: 1, reach: 0, size: 17, ticks: 7, color: 0xffffff };
const CANCEL_SPARK: Burst = { shape: "spark", count: 2, reach: 16, size: 2.5, ticks: 22, color: 0xffffff };

/** Offsets within a burst's record. */
const [X, Y, BORN, COLOR, SEED, BURST_WORDS] = [0, 1, 2, 3, 4, 5];

/**
 * Particles and events. They live outside the simulation's memory, and so outside its hash and snapshots.
 * A particle has no state: its place follows from its burst's seed and age.
 */
export class Particles implements Effects {
  readonly events = { count: 0, data: new Float32Array(4 * MOST_EVENTS) };
  private readonly bursts = new Float64Array(BURST_WORDS * MOST_BURSTS);
  private readonly kinds: Burst[] = Array(MOST_BURSTS).fill(MUZZLE_FLASH);
  private count = 0;
  private particles = 0;
  private seed = 0;
  private flashes = 0;
  private lastFlash = 0;

  constructor(
    readonly enabled: boolean,
    private readonly ints: Int32Array,
  ) {}

  burst(x: number, y: number, burst: Burst, color = burst.color): void {
    const at = this.add(burst, color);
    if (at < 0) return;
    this.bursts[at + X] = x;
    this.bursts[at + Y] = y;
  }

  emit(kind: number, x: number, y: number, value = 0): void {
    const { events } = this;
    if (!this.enabled || events.count === MOST_EVENTS) return;
    const at = 4 * events.count++;
    events.data[at] = kind;
    events.data[at + 1] = x;
    events.data[at + 2] = y;
    events.data[at + 3] = value;
  }

  /** Shots fired one after another from one place share a flash. */
  muzzleFlash(shot: Float64Array, color: number): void {
    const place = (shot[ShotField.x] << 16) ^ shot[ShotField.y];
    if (this.flashes === FLASHES_PER_TICK || (this.flashes > 0 && place === this.lastFlash)) return;
    this.flashes++;
    this.lastFlash = place;
    this.burst(shot[ShotField.x], shot[ShotField.y], MUZZLE_FLASH, rgbOf(color));
  }

  /** Where thousands of bullets go at once, only an even share of them sparks. */
  cancelSpark(x: number, y: number, color: number, amongBullets: number): void {
    if (!this.enabled || (scramble(++this.seed) >>> 8) % amongBullets > MOST_BURSTS / 2) return;
    this.burst(x, y, CANCEL_SPARK, rgbOf(color));
  }

  beginTick(): void {
    const { bursts, kinds } = this;
    const tick = this.ints[Int.tick];
    this.events.count = this.flashes = 0;
    let kept = 0;
    for (let i = 0; i < this.count; i++) {
      if (tick - bursts[BURST_WORDS * i + BORN] >= kinds[i].ticks) {
        this.particles -= kinds[i].count;
        continue;
      }
      for (let word = 0; word < BURST_WORDS; word++) bursts[BURST_WORDS * kept + word] = bursts[BURST_WORDS * i + word];
      kinds[kept++] = kinds[i];
    }
    this.count = kept;
  }

  clear(): void {
    this.count = this.particles = this.events.count = 0;
  }

  draw(pen: Pen): void {
    for (let i = 0; i < this.count; i++) {
      for (let particle = 0; particle < this.kinds[i].count; particle++) this.drawParticle(pen, i, particle);
    }
  }

  private add(burst: Burst, color: number): number {
    if (!this.enabled || this.count === MOST_BURSTS || this.particles + burst.count > MOST_PARTICLES) return -1;
    const at = BURST_WORDS * this.count;
    this.kinds[this.count++] = burst;
    this.particles += burst.count;
    this.bursts[at + BORN] = this.ints[Int.tick];
    this.bursts[at + COLOR] = color;
    this.bursts[at + SEED] = scramble(++this.seed);
    return at;
  }

  private drawParticle(pen: Pen, index: number, particle: number): void {
    const { bursts } = this;
    const { shape, reach, size, ticks, opaque } = this.kinds[index];
    const at = BURST_WORDS * index;
    const color = bursts[at + COLOR] | 0;
    const left = 1 - Math.max(0, this.ints[Int.tick] - bursts[at + BORN] - 0.5) / ticks;
    const spread = reach * (1 - left * left * left);
    pen.additive(opaque ? 0 : 1).alpha(Math.min(1, 1.6 * left));
    if (shape === "ring") {
      pen.outline(0.5 + size * left).disc(bursts[at + X], bursts[at + Y], spread * (1 - 0.2 * particle), color);
      return;
    }
    const bits = scramble((bursts[at + SEED] + particle) | 0);
    const turns = (bits & 0xffff) / 0x10000;
    const share = 0.3 + (0.7 * (bits >>> 16)) / 0x10000;
    const towardX = share * Math.cos(2 * Math.PI * turns);
    const towardY = share * Math.sin(2 * Math.PI * turns);
    const x = bursts[at + X] + spread * towardX;
    const y = bursts[at + Y] + spread * towardY;
    const speed = (3 * reach * left * left) / ticks;
    const radius = size * (0.35 + 0.65 * left);
    pen.moved(speed * towardX, speed * towardY).turned(360 * turns);
    if (shape === "glow") pen.glow(x, y, radius, radius, color);
    else if (shape === "spark") pen.glow(x, y, 2 * radius + 1.5 * speed * share, 1.3 * radius, color);
    else pen.turned(360 * turns + 200 * left).polygon(x, y, radius, shape === "square" ? 4 : 3, color);
  }
}
