/** What paint is made of: how much of the bullet's colour, of white, and of that colour squared (a deeper shade). */
export type Ink = readonly [color: number, white: number, deep: number];

export function clamp01(value: number): number {
  return value < 0 ? 0 : Math.min(value, 1);
}

/** Rises smoothly from 0 at `from` to 1 at `to`, either of which may be the greater. */
export function ramp(from: number, to: number, value: number): number {
  const t = clamp01((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/** Paints one texel, layer by layer. */
export class Brush {
  color = 0;
  white = 0;
  deep = 0;
  alpha = 0;
  /** How wide an edge is, in the units of the distances given to `inside`. */
  softness = 1;

  clear(): void {
    this.color = this.white = this.deep = this.alpha = 0;
  }

  /** How much of the texel a shape covers, given its signed distance. */
  inside(distance: number): number {
    return clamp01(0.5 - distance / this.softness);
  }

  cover(ink: Ink, amount: number): void {
    this.fade(1 - amount);
    this.light(ink, amount);
    this.alpha += amount;
  }

  light(ink: Ink, amount: number): void {
    this.color += ink[0] * amount;
    this.white += ink[1] * amount;
    this.deep += ink[2] * amount;
  }

  fade(kept: number): void {
    this.color *= kept;
    this.white *= kept;
    this.deep *= kept;
    this.alpha *= kept;
  }
}
