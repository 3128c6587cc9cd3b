/** The layout of a published frame: all that the page and the renderer ever see of a simulation. */
import { ROW_SLOTS } from "./kernels/layout.ts";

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
  /** The quads below this are part of the backdrop. */
  backdropQuads: 24,
} as const;
const HEADER_LENGTH = 26;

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
  /** 0xRRGGBB. It multiplies an image. For a laser, see `Shape`. */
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
   * of them reads as one curve. `color` is an index into the palette, or −1 − 0xRRGGBB. `detail` is 2 × its style,
   * plus 1 for the thin warning line of one that is still harmless, plus `LASER_COLORED` if its shot gave a colour, plus
   * `LASER_FRIENDLY`. For a trail, `additive` is `TRAIL_SEGMENTS` × its segments + this one's number, from 1 at its head.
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
  /** @internal A world's frame holds this many laser shapes, and `spareQuads` fewer than `quads`, until it needs more. */
  readonly usualLaserQuads?: number;
  /** @internal */
  readonly spareQuads?: number;
}

export const ROW_SPRITES = ROW_SLOTS;
export const DRESS_BYTES = 8;
export const QUAD_BYTES = 4 * QUAD_FLOATS;

/** Indexes into `SpriteRows.control`. */
export const Control = {
  /** Set by whoever first reads `Frame.motion` or `Frame.looks`. From then on, the simulation keeps them whole. */
  wantedWhole: 0,
  isWhole: 1,
  /** Addresses in a world's memory, or 0 while the frame has no need of them. */
  dressAt: 2,
  roomyQuadsAt: 3,
} as const;
const CONTROL_WORDS = 4;

/**
 * The bullets as they are stored, in rows of `ROW_SPRITES`. A row in which all fly straight on is not written again:
 * a sprite is at its position + (the frame's tick − the row's stamp) × its displacement.
 */
export interface SpriteRows {
  /** As in `Frame`, but as of each row's stamp. */
  readonly motion: Float32Array;
  readonly looks: Float32Array;
  /**
   * Two words for each sprite whose look has `LOOK_DRESSED`. The first is the bytes red, green, blue and alpha. The
   * second is its style's number | has an own colour << 14 | was given a colour << 15 | its turn in 65,536ths << 16.
   * It is empty until some sprite needs it.
   */
  readonly dress: Uint32Array;
  /** By row. In any frames of one simulation, two rows with the same serial show the same. 0 marks one written by hand. */
  readonly serials: Int32Array;
  readonly stamps: Int32Array;
  /** By row: 1 if any of its sprites is dressed. */
  readonly dressed: Int32Array;
  /** Bit `i & 7` of byte `i >> 3` is set if sprite i is dead, whatever its row says. */
  readonly gone: Uint8Array;
  readonly control: Int32Array;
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
  /** @internal Reading `motion` or `looks` makes every later frame dearer to write. Renderers read this. */
  readonly rows: SpriteRows;
}

const rowsOf = (sprites: number): number => Math.ceil(sprites / ROW_SPRITES);

/** All but the shapes and the dress. */
function fixedBytes({ sprites, globals, hud }: FrameLimits): number {
  const words = CONTROL_WORDS + (4 + ROW_SPRITES / 32) * rowsOf(sprites);
  return 20 * sprites + 4 * words + 8 * (HEADER_LENGTH + globals + hud);
}

const usualQuads = ({ quads, spareQuads = 0 }: FrameLimits): number => quads - spareQuads;

export const frameBytes = (limits: FrameLimits): number =>
  fixedBytes(limits) + QUAD_BYTES * limits.quads + DRESS_BYTES * limits.sprites;

export const worldFrameBytes = (limits: FrameLimits): number => fixedBytes(limits) + QUAD_BYTES * usualQuads(limits);

/** A frame of `frameBytes`, in a buffer of its own. */
export function viewFrame(buffer: ArrayBufferLike, byteOffset: number, limits: FrameLimits): Frame {
  const quads = new Float32Array(buffer, byteOffset + fixedBytes(limits), QUAD_FLOATS * limits.quads);
  const dress = new Uint32Array(buffer, quads.byteOffset + quads.byteLength, 2 * limits.sprites);
  return view(
    buffer,
    byteOffset,
    limits,
    () => quads,
    () => dress,
  );
}

/** A frame of `worldFrameBytes` in a world's memory, from any thread. `byteOffset` is that of its `rows.motion`. */
export function viewWorldFrame(memory: WebAssembly.Memory, byteOffset: number, limits: FrameLimits): Frame {
  const usual = new Float32Array(memory.buffer, byteOffset + fixedBytes(limits), QUAD_FLOATS * usualQuads(limits));
  let roomy: Float32Array | undefined;
  let dress: Uint32Array = new Uint32Array(0);
  // Growing by nothing makes this thread see how far another has grown the memory.
  const grown = (): ArrayBufferLike => {
    memory.grow(0);
    return memory.buffer;
  };
  const quadsOf = (control: Int32Array): Float32Array => {
    if (control[Control.roomyQuadsAt] === 0) return usual;
    roomy ??= new Float32Array(grown(), control[Control.roomyQuadsAt], QUAD_FLOATS * limits.quads);
    return roomy;
  };
  const dressOf = (control: Int32Array): Uint32Array => {
    const at = control[Control.dressAt];
    if (at !== 0 && dress.length === 0) dress = new Uint32Array(grown(), at, 2 * limits.sprites);
    return dress;
  };
  return view(memory.buffer, byteOffset, limits, quadsOf, dressOf);
}

function view(
  buffer: ArrayBufferLike,
  byteOffset: number,
  limits: FrameLimits,
  quadsOf: (control: Int32Array) => Float32Array,
  dressOf: (control: Int32Array) => Uint32Array,
): Frame {
  const after = (part: ArrayBufferView): number => part.byteOffset + part.byteLength;
  const rowCount = rowsOf(limits.sprites);
  const motion = new Float32Array(buffer, byteOffset, 4 * limits.sprites);
  const looks = new Float32Array(buffer, after(motion), limits.sprites);
  const gone = new Uint8Array(buffer, after(looks), (rowCount * ROW_SPRITES) / 8);
  const [serials, stamps, dressed] = [0, 1, 2].map(
    (i) => new Int32Array(buffer, after(gone) + 4 * i * rowCount, rowCount),
  );
  const control = new Int32Array(buffer, after(gone) + 16 * rowCount, CONTROL_WORDS);
  const header = new Float64Array(buffer, after(control), HEADER_LENGTH);
  const globals = new Float64Array(buffer, after(header), limits.globals);
  const hud = new Float64Array(buffer, after(globals), limits.hud);
  const rows: SpriteRows = {
    ...{ motion, looks, serials, stamps, dressed, gone, control },
    get dress() {
      return dressOf(control);
    },
  };
  return {
    ...{ header, globals, hud, rows },
    get quads() {
      return quadsOf(control);
    },
    get motion() {
      return madeWhole(rows, header).motion;
    },
    get looks() {
      return madeWhole(rows, header).looks;
    },
  };
}

/** Brings every row up to the frame's tick, by the very additions that the simulation made. */
function madeWhole(rows: SpriteRows, header: Float64Array): SpriteRows {
  const { motion, looks, serials, stamps, gone, control } = rows;
  control[Control.wantedWhole] = 1;
  if (control[Control.isWhole]) return rows;
  control[Control.isWhole] = 1;
  for (let sprite = 0; sprite < header[Header.sprites]; sprite++) {
    const row = (sprite / ROW_SPRITES) | 0;
    if (serials[row] === 0) continue;
    if (gone[sprite >> 3] & (1 << (sprite & 7))) looks[sprite] = 0;
    for (let tick = stamps[row], at = 4 * sprite; tick < header[Header.tick] && looks[sprite] !== 0; tick++) {
      motion[at] += motion[at + 2];
      motion[at + 1] += motion[at + 3];
    }
  }
  stamps.fill(header[Header.tick]);
  return rows;
}

/** Copies only the parts in use. With `held`, it passes over the rows whose serials are there already. */
export function copyFrame(from: Frame, to: Frame, held?: Int32Array): void {
  const { header, rows } = from;
  to.header.set(header);
  to.globals.set(from.globals);
  to.hud.set(from.hud.subarray(0, header[Header.hudLength]));
  to.quads.set(from.quads.subarray(0, QUAD_FLOATS * header[Header.quads]));
  const rowCount = rowsOf(header[Header.sprites]);
  let isWhole = rows.control[Control.isWhole];
  for (let row = 0; row < rowCount; row++) {
    if (held?.[row] !== rows.serials[row]) copyRow(rows, to.rows, row);
    else isWhole = 0;
  }
  to.rows.gone.set(rows.gone.subarray(0, (rowCount * ROW_SPRITES) / 8));
  to.rows.control[Control.isWhole] = isWhole;
}

function copyRow(from: SpriteRows, to: SpriteRows, row: number): void {
  const first = row * ROW_SPRITES;
  const end = first + ROW_SPRITES;
  to.motion.set(from.motion.subarray(4 * first, 4 * end), 4 * first);
  to.looks.set(from.looks.subarray(first, end), first);
  if (from.dressed[row]) to.dress.set(from.dress.subarray(2 * first, 2 * end), 2 * first);
  to.serials[row] = from.serials[row];
  to.stamps[row] = from.stamps[row];
  to.dressed[row] = from.dressed[row];
}
