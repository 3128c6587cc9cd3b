import type { StyleName } from "../../engine/looks.ts";
import { type Brush, type Ink, ramp } from "./brush.ts";
import { ellipse, lens, norm, outline, starCorners } from "./distances.ts";

/** Lengths are in hit radii, with x along the motion. */
export interface BulletStyle {
  /** Half the size of the sprite, glow included. Every pixel of it is paid for, so it is kept tight. */
  readonly halfLength: number;
  readonly halfWidth: number;
  /** The same from every side, so it is never turned: that is cheaper, and steadier when it is tiny. */
  readonly round?: boolean;
  /** Called for y ≥ 0; the other half is its mirror image. */
  paint(brush: Brush, x: number, y: number): void;
}

const RIM: Ink = [0, 0, 0.2];
const DEEP: Ink = [0.1, 0, 0.72];
const COLOR: Ink = [1, 0, 0];
const PALE: Ink = [0.55, 0.45, 0];
const WHITE: Ink = [0, 1, 0];
const GLOW: Ink = [0.45, 0, 0.55];

/** The look that enemy bullets share, from the outside in: a glow, a dark rim, and a body that deepens at its edge. */
function jewel(brush: Brush, distance: number, rim: number, glow: number, shading: number): void {
  const nearness = Math.max(0, 1 - Math.max(0, distance - rim) / glow);
  brush.light(GLOW, 0.55 * nearness * nearness);
  brush.cover(RIM, 0.92 * brush.inside(distance - rim));
  brush.cover(DEEP, brush.inside(distance));
  brush.cover(COLOR, ramp(0, -shading, distance));
}

/** A white heart that melts into the body over `softness`. */
function core(brush: Brush, distance: number, softness: number): void {
  brush.cover(PALE, 0.85 * ramp(1.4 * softness, -softness / 2, distance));
  brush.cover(WHITE, ramp(softness / 2, -0.7 * softness, distance));
}

/** Shots have no glow and no white, and let the background through. A thin edge keeps them seen on a light one. */
function shot(brush: Brush, distance: number, heart: number, strength: number): void {
  brush.cover(RIM, brush.inside(distance));
  brush.cover(DEEP, ramp(-0.04, -0.16, distance));
  brush.cover(COLOR, ramp(-0.1, -0.35, distance));
  brush.cover(PALE, 0.75 * heart * ramp(-0.06, -0.25, distance));
  brush.fade(strength);
}

const SHARD = [2.2, 0, -0.45, 1.12, -1.6, 0];
const SHARD_CORE = [1.35, 0, -0.38, 0.46, -0.9, 0];
const STAR = starCorners(1.62, 0.84);
const STAR_CORE = starCorners(0.88, 0.44);
const DART = [2, 0, -1.5, 0.95, -0.8, 0];
const MISSILE = [1.9, 0, 1.45, 0.42, 0.8, 0.58, -0.4, 0.58, -1.2, 1.08, -1.1, 0.36, -1.05, 0];

export const BULLET_STYLES: Record<Exclude<StyleName, "none">, BulletStyle> = {
  dot: {
    round: true,
    halfLength: 2,
    halfWidth: 2,
    paint(brush, x, y) {
      const radius = norm(x, y);
      jewel(brush, radius - 1.36, 0.2, 0.44, 0.25);
      core(brush, radius - 0.62, 0.36);
    },
  },
  needle: {
    halfLength: 5.4,
    halfWidth: 1.8,
    paint(brush, x, y) {
      jewel(brush, lens(x, y, 4.6, 1.1), 0.22, 0.48, 0.3);
      core(brush, lens(x - 0.3, y, 3.1, 0.42), 0.3);
    },
  },
  rice: {
    halfLength: 2.85,
    halfWidth: 1.85,
    paint(brush, x, y) {
      jewel(brush, lens(x, y, 1.7, 0.7) - 0.45, 0.2, 0.5, 0.3);
      core(brush, ellipse(x, y, 1.28, 0.55), 0.3);
    },
  },
  shard: {
    halfLength: 3,
    halfWidth: 1.9,
    paint(brush, x, y) {
      const distance = outline(x, y, SHARD) - 0.08;
      jewel(brush, distance, 0.19, 0.5, 0.16);
      // The back facets lie in shade.
      brush.cover(DEEP, 0.7 * brush.inside(Math.max(distance, x + 0.42)));
      core(brush, outline(x, y, SHARD_CORE), 0.18);
    },
  },
  ball: {
    round: true,
    halfLength: 1.95,
    halfWidth: 1.95,
    paint(brush, x, y) {
      const radius = norm(x, y);
      jewel(brush, radius - 1.28, 0.15, 0.52, 0.34);
      core(brush, radius - 0.68, 0.28);
    },
  },
  ring: {
    round: true,
    halfLength: 2,
    halfWidth: 2,
    paint(brush, x, y) {
      const radius = norm(x, y);
      const fromLine = Math.abs(radius - 0.98);
      brush.cover(DEEP, 0.4 * brush.inside(radius - 1));
      jewel(brush, fromLine - 0.38, 0.13, 0.5, 0.12);
      core(brush, fromLine - 0.11, 0.11);
    },
  },
  star: {
    halfLength: 2.35,
    halfWidth: 2.3,
    paint(brush, x, y) {
      jewel(brush, outline(x, y, STAR) - 0.13, 0.14, 0.46, 0.2);
      core(brush, outline(x, y, STAR_CORE) - 0.06, 0.22);
    },
  },
  orb: {
    round: true,
    halfLength: 1.85,
    halfWidth: 1.85,
    paint(brush, x, y) {
      const radius = norm(x, y);
      jewel(brush, radius - 1.24, 0.08, 0.53, 0.6);
      core(brush, Math.abs(radius - 1.06) - 0.02, 0.06);
      core(brush, radius - 0.58, 0.3);
    },
  },
  bubble: {
    halfLength: 1.45,
    halfWidth: 1.45,
    paint(brush, x, y) {
      const radius = norm(x, y);
      // The middle is a thin film, so that smaller bullets stay visible through it.
      const film = ramp(0.35, 1.05, radius);
      jewel(brush, radius - 1.15, 0.05, 0.25, 0.07);
      brush.cover(DEEP, ramp(0.98, 0.6, radius));
      brush.fade(0.26 + 0.74 * film * film);
      core(brush, Math.abs(radius - 1.01) - 0.04, 0.065);
      const crescent = Math.max(radius - 0.86, 0.95 - norm(x + 0.2, y));
      brush.cover(WHITE, 0.7 * ramp(0.015, -0.04, crescent) * ramp(0.3, 0.8, x));
    },
  },
  bolt: {
    halfLength: 2.8,
    halfWidth: 1,
    paint(brush, x, y) {
      const taper = 0.25 + 0.65 * ramp(-2.8, 1.2, x);
      const distance = x > 1.2 ? norm((x - 1.2) * 0.6, y) - taper : y - taper;
      shot(brush, distance, ramp(0.5, 0, y) * ramp(-1.5, 1.6, x), 0.55 * ramp(-2.8, 0.9, x));
    },
  },
  dart: {
    halfLength: 2.2,
    halfWidth: 1.15,
    paint(brush, x, y) {
      shot(brush, outline(x, y, DART) - 0.15, ramp(0.4, 0, y) * ramp(-1, 1, x), 0.35 + 0.3 * ramp(-1.6, 0.6, x));
    },
  },
  pellet: {
    round: true,
    halfLength: 1.2,
    halfWidth: 1.2,
    paint(brush, x, y) {
      shot(brush, norm(x, y) - 1.12, ramp(0.8, 0, norm(x, y)), 1);
    },
  },
  missile: {
    halfLength: 2.9,
    halfWidth: 1.25,
    paint(brush, x, y) {
      brush.cover(PALE, 0.8 * ramp(0.08, -0.2, lens(x + 1.5, y, 1.35, 0.4)) * ramp(-2.9, -1.2, x));
      shot(brush, outline(x, y, MISSILE) - 0.12, ramp(0.7, 1, x), 1);
    },
  },
};
