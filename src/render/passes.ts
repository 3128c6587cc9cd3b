import { type Frame, Header, QUAD_FLOATS, Quad, ROW_SPRITES, Shape } from "../engine/frame.ts";

/** Software GL pays for each instance as for a draw call, so an instance is this many quads: a row of bullets. */
export const BATCH = ROW_SPRITES;

/**
 * Software GL also runs every branch of a shader for every pixel. So `shapes` can draw any quad, but a large one gets a
 * program that does nothing else.
 */
export const SHAPE_PROGRAMS = {
  shapes: { SOLIDS: true, POLYGONS: true, GLOWS: true, IMAGES: true },
  solids: { SOLIDS: true, POLYGONS: false, GLOWS: false, IMAGES: false },
  glows: { SOLIDS: false, POLYGONS: false, GLOWS: true, IMAGES: false },
  images: { SOLIDS: false, POLYGONS: false, GLOWS: false, IMAGES: true },
} as const;
type ShapeProgram = keyof typeof SHAPE_PROGRAMS;
export const PROGRAMS = [
  "shapes",
  "solids",
  "glows",
  "images",
  "laserBodies",
  "laserCores",
  "laserPictures",
  "bullets",
  "dressedBullets",
  "veil",
] as const;
export type Program = (typeof PROGRAMS)[number];

/** A quad is large from this share of the field. */
const LARGE = 1 / 64;
/** Beyond this many passes, draw calls would cost a real GPU more than they save a software one. */
const MOST_SPECIAL_PASSES = 48;
/** Stock and own lasers change places in so many runs at most. After that, the own ones go over the rest. */
const MOST_LASER_RUNS = 128;

/** One draw call: `instances` times `count` bullets or quads, in order from `first`. */
export interface Pass {
  program: Program;
  first: number;
  count: number;
  instances: number;
}

function programFor(shape: number): ShapeProgram {
  if (shape >= Shape.image) return "images";
  if (shape === Shape.glow) return "glows";
  return shape < Shape.glow ? "solids" : "shapes";
}

/** The draw calls for one frame, bottom first. */
export class Passes {
  length = 0;
  sprites = 0;
  quads = 0;
  /** Only the first `length` count; the rest wait to be used again. */
  readonly list: Pass[] = [];

  constructor(
    private readonly mostSprites: number,
    private readonly mostQuads: number,
    /** Whether a laser with this `Quad.detail` is drawn from a picture. Left out if none can be. */
    private readonly isPictured?: (detail: number) => boolean,
  ) {}

  /** `dressed`: some bullet needs the dearer shader. `veiled`: the backdrop is to be dimmed. */
  plan(frame: Frame | undefined, fieldArea: number, dressed = false, veiled = false): void {
    this.length = this.sprites = this.quads = 0;
    if (!frame) return;
    const { header, quads } = frame;
    this.sprites = Math.min(header[Header.sprites], this.mostSprites) | 0;
    this.quads = Math.min(header[Header.quads], this.mostQuads) | 0;
    const lasersTo = Math.min(header[Header.lasersTo], this.quads) | 0;
    const lasersFrom = Math.min(header[Header.lasersFrom], lasersTo) | 0;
    const backdropTo = veiled ? Math.min(header[Header.backdropQuads], lasersFrom) | 0 : 0;
    this.addShapes(quads, 0, backdropTo, fieldArea);
    if (veiled) this.push("veil", 0, 0, 0);
    this.addShapes(quads, backdropTo, lasersFrom, fieldArea);
    this.addLasers(quads, lasersFrom, lasersTo);
    this.add(dressed ? "dressedBullets" : "bullets", 0, this.sprites);
    this.addShapes(quads, lasersTo, this.quads, fieldArea);
  }

  /** Each program skips the lasers that are another's. */
  private addLasers(quads: Float32Array, from: number, to: number): void {
    const { isPictured } = this;
    let start = from;
    for (let runs = 0; isPictured && start < to && runs < MOST_LASER_RUNS; runs++) {
      const pictured = isPictured(quads[start * QUAD_FLOATS + Quad.detail]);
      let end = start + 1;
      while (end < to && isPictured(quads[end * QUAD_FLOATS + Quad.detail]) === pictured) end++;
      if (pictured) this.add("laserPictures", start, end);
      else this.addStockLasers(start, end);
      start = end;
    }
    this.addStockLasers(start, to);
    if (isPictured) this.add("laserPictures", start, to);
  }

  private addStockLasers(from: number, to: number): void {
    this.add("laserBodies", from, to);
    this.add("laserCores", from, to);
  }

  private addShapes(quads: Float32Array, from: number, to: number, fieldArea: number): void {
    const largeQuarter = (fieldArea * LARGE) / 4;
    let start = from;
    for (let i = from; i < to && this.length < MOST_SPECIAL_PASSES; i++) {
      const at = i * QUAD_FLOATS;
      if (!(Math.abs(quads[at + Quad.halfLength] * quads[at + Quad.halfWidth]) > largeQuarter)) continue;
      const program = programFor(quads[at + Quad.shape]);
      if (program === "shapes") continue;
      this.add("shapes", start, i);
      start = i;
      while (i + 1 < to && programFor(quads[(i + 1) * QUAD_FLOATS + Quad.shape]) === program) i++;
      this.add(program, start, i + 1);
      start = i + 1;
    }
    this.add("shapes", start, to);
  }

  private add(program: Program, from: number, to: number): void {
    const rest = (to - from) % BATCH;
    if (to - from >= BATCH) this.push(program, from, BATCH, (to - from - rest) / BATCH);
    if (rest > 0) this.push(program, to - rest, rest, 1);
  }

  private push(program: Program, first: number, count: number, instances: number): void {
    if (this.length === this.list.length) this.list.push({ program, first, count, instances });
    const pass = this.list[this.length++];
    pass.program = program;
    pass.first = first;
    pass.count = count;
    pass.instances = instances;
  }
}

/** Two triangles for each quad of a batch, whose four corners are numbered in a row. */
export function batchIndices(): Uint16Array<ArrayBuffer> {
  const corners = [0, 1, 2, 2, 1, 3];
  return Uint16Array.from({ length: 6 * BATCH }, (_, i) => 4 * Math.floor(i / 6) + corners[i % 6]);
}
