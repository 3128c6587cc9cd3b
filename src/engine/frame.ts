/** The layout of a published frame: all that the page and the renderer ever see of a simulation. */

/** Indexes into `Frame.header`. Colours are 0xRRGGBB. */
export const Header = {
  tick: 0,
  fieldWidth: 1,
  fieldHeight: 2,
  /** Entries in `motion` and `looks`, holes included. */
  sprites: 3,
  liveBullets: 4,
  /** Draw order: quads below `lasersFrom`, lasers up to `lasersTo`, the bullets, then the other quads. */
  quads: 5,
  lasersFrom: 6,
  lasersTo: 7,
  hudLength: 8,
  /** The field is first filled with a gradient between these two. */
  backdropTop: 9,
  backdropBottom: 10,
  shakeX: 11,
  shakeY: 12,
  /** A wash over the whole field, drawn last. */
  flashColor: 13,
  flashAlpha: 14,
  playerX: 15,
  playerY: 16,
  hits: 17,
  grazes: 18,
  score: 19,
  /** An index into `OUTCOMES`. */
  outcome: 20,
  fired: 21,
  dropped: 22,
  peakBullets: 23,
} as const;
const HEADER_LENGTH = 24;

export const OUTCOMES = ["unfinished", "won", "lost"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Offsets within one quad. Like a bullet, it is drawn at position − (1 − blend) × displacement. */
export const Quad = {
  x: 0,
  y: 1,
  dx: 2,
  dy: 3,
  /** Half the size along `angle`, and across it. A soft shape's halo lies outside these. */
  halfLength: 4,
  halfWidth: 5,
  /** Degrees; 0 points right and 90 down. */
  angle: 6,
  shape: 7,
  /** 0xRRGGBB. It multiplies an image. For a laser it is an index into the palette. */
  color: 8,
  alpha: 9,
  /** 0 covers what is behind; 1 adds light to it. */
  additive: 10,
  /** See `Shape`. */
  detail: 11,
} as const;
export const QUAD_FLOATS = 12;

export const Shape = {
  /** For these three, `detail` is the width in px of an outline just inside the edge, or 0 to fill. */
  ellipse: 0,
  rectangle: 1,
  /** A rectangle with half-round ends, which `halfLength` includes. */
  capsule: 2,
  /** A soft ellipse that fades to nothing at its edge. */
  glow: 3,
  /**
   * A capsule, which `halfLength` includes. All lasers' bodies are drawn before any of their bright cores, so a chain
   * of them reads as one curve. `detail` is 1 for the thin warning line of a laser that is still harmless.
   */
  laser: 4,
  /** Plus the number of corners, 3 to 12, with one corner along `angle`. `detail` is as for an ellipse. */
  polygon: 8,
  /** Plus an index into the game's images, whose right side points along `angle`. `detail` (0 to 1) whitens it. */
  image: 32,
} as const;

export interface FrameLimits {
  /** A multiple of 4,096, as `quads` is of 1,024, so that whole texture rows can be uploaded. */
  readonly sprites: number;
  readonly quads: number;
  readonly globals: number;
  readonly hud: number;
}

export interface Frame {
  readonly header: Float64Array;
  /** The game's globals, in the order it declared them. */
  readonly globals: Float64Array;
  /** Whatever the game gave to `Pen.hud`. */
  readonly hud: Float64Array;
  readonly quads: Float32Array;
  /**
   * x, y, dx, dy for each bullet, oldest first. A bullet points along (dx, dy), its last displacement. A still one has
   * a displacement of about 10⁻⁴ px, which only gives its direction; an exact 0 points down.
   */
  readonly motion: Float32Array;
  /** One look (see looks.ts) for each bullet. A hole has look 0, and any numbers at all in `motion`. */
  readonly looks: Float32Array;
}

export function frameBytes(limits: FrameLimits): number {
  return 20 * limits.sprites + 4 * QUAD_FLOATS * limits.quads + 8 * (HEADER_LENGTH + limits.globals + limits.hud);
}

export function viewFrame(buffer: ArrayBufferLike, byteOffset: number, limits: FrameLimits): Frame {
  const after = (view: ArrayBufferView): number => view.byteOffset + view.byteLength;
  const motion = new Float32Array(buffer, byteOffset, 4 * limits.sprites);
  const looks = new Float32Array(buffer, after(motion), limits.sprites);
  const quads = new Float32Array(buffer, after(looks), QUAD_FLOATS * limits.quads);
  const header = new Float64Array(buffer, after(quads), HEADER_LENGTH);
  const globals = new Float64Array(buffer, after(header), limits.globals);
  const hud = new Float64Array(buffer, after(globals), limits.hud);
  return { header, globals, hud, quads, motion, looks };
}

/** Copies only the parts in use. */
export function copyFrame(from: Frame, to: Frame): void {
  const { header } = from;
  to.header.set(header);
  to.globals.set(from.globals);
  to.hud.set(from.hud.subarray(0, header[Header.hudLength]));
  to.quads.set(from.quads.subarray(0, QUAD_FLOATS * header[Header.quads]));
  to.motion.set(from.motion.subarray(0, 4 * header[Header.sprites]));
  to.looks.set(from.looks.subarray(0, header[Header.sprites]));
}
