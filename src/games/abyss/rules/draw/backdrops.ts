/** The water behind each level: a gradient, a few small pieces at several distances, and marine snow. */
import type { Pen } from "../../../../api/game.ts";
import type { StockBackdrop } from "../level/content.ts";
import { frameAt, SPRITES, type Sprite } from "../sprites.ts";
import { type Abyss, levelOf } from "../state.ts";
import { drawTiles } from "./tiles.ts";

/** A piece repeated up the field. */
interface Layer {
  readonly sprite: Sprite;
  /** Px that it scrolls for each px of depth: less is further away. */
  readonly parallax: number;
  readonly spacing: number;
  readonly scale: number;
  readonly tint: number;
  readonly alpha: number;
  /** Stands this far in from each side of the field. Without it, it swims anywhere. */
  readonly inset?: number;
}

interface Backdrop {
  readonly top: number;
  readonly bottom: number;
  readonly snow: number;
  /** The colour of the shafts of light from above, if any reach this deep. */
  readonly rays?: number;
  readonly layers: readonly Layer[];
}

const { kelp, shoal, whale, cliff, coral, vent, ribs, jelly } = SPRITES;

const BACKDROPS: Readonly<Record<StockBackdrop, Backdrop>> = {
  twilight: {
    top: 0x0b3a58,
    bottom: 0x03101f,
    snow: 0x9fdcf0,
    rays: 0x3f9fc8,
    layers: [
      { sprite: whale, parallax: 0.16, spacing: 620, scale: 1.2, tint: 0x04182b, alpha: 0.5 },
      { sprite: shoal, parallax: 0.3, spacing: 330, scale: 1, tint: 0x2f7f9f, alpha: 0.3 },
      { sprite: kelp, parallax: 0.5, spacing: 290, scale: 0.8, tint: 0x0c4450, alpha: 0.55, inset: 44 },
      { sprite: kelp, parallax: 0.9, spacing: 370, scale: 1.2, tint: 0x062a30, alpha: 0.95, inset: 10 },
    ],
  },
  midnight: {
    top: 0x11123a,
    bottom: 0x040414,
    snow: 0xa8a8ff,
    layers: [
      { sprite: jelly, parallax: 0.18, spacing: 190, scale: 0.7, tint: 0x5868ff, alpha: 0.16 },
      { sprite: cliff, parallax: 0.45, spacing: 318, scale: 1, tint: 0x1a1c48, alpha: 0.8, inset: 50 },
      { sprite: coral, parallax: 0.8, spacing: 270, scale: 0.9, tint: 0x3c5fa8, alpha: 0.6, inset: 52 },
      { sprite: cliff, parallax: 0.8, spacing: 318, scale: 1, tint: 0x0b0c26, alpha: 1, inset: 8 },
    ],
  },
  hadal: {
    top: 0x07040c,
    bottom: 0x260a14,
    snow: 0xff9468,
    layers: [
      { sprite: ribs, parallax: 0.2, spacing: 520, scale: 1.3, tint: 0x5a3444, alpha: 0.26 },
      { sprite: vent, parallax: 0.45, spacing: 400, scale: 0.9, tint: 0xb08088, alpha: 0.5, inset: 66 },
      { sprite: cliff, parallax: 0.8, spacing: 318, scale: 1, tint: 0x240d16, alpha: 1, inset: 14 },
    ],
  },
  void: { top: 0x02030c, bottom: 0x040818, snow: 0x4868a8, layers: [] },
};

const SNOWFLAKES = 54;
const RAYS = 3;

/** A fixed number in [0, 1) for each whole number. */
function noise(n: number): number {
  const bits = Math.imul(n ^ 0x5bd1e995, 0x9e3779b1);
  return (Math.imul(bits ^ (bits >>> 15), 0x85ebca6b) >>> 8) / 0x1000000;
}

/** Moves `water` by `share` towards a deep shade of `color`. */
function stained(water: number, color: number, brightness: number, share: number): number {
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const from = (water >> shift) & 255;
    const to = 0.2 * from + brightness * 255 * (((color >> shift) & 255) / 255) ** 3;
    mixed |= Math.round(from + (to - from) * share) << shift;
  }
  return mixed;
}

/** `side` is -1 for the left wall, 1 for the right, and 0 for open water. */
function drawLayer(world: Abyss, pen: Pen, layer: Layer, side: number): void {
  const { sprite, parallax, spacing, scale, inset = 0 } = layer;
  const { width, height } = world.field;
  const reach = (sprite.height * scale) / 2;
  const scroll = world.globals.depth * parallax + (side > 0 ? spacing * 0.45 : 0);
  for (let n = Math.ceil((scroll - height - reach) / spacing); n * spacing < scroll + reach; n++) {
    const y = scroll - n * spacing;
    const wander = (noise(n * 7 + spacing) - 0.5) * width * 0.7 + 24 * Math.sin(y / 150 + n);
    const x = width / 2 + (side === 0 ? wander : side * (width / 2 - inset));
    pen.alpha(layer.alpha).moved(0, world.globals.descent * parallax);
    const frame = frameAt(sprite, world.tick + 1000 * noise(n));
    // A negative width mirrors the right wall's pieces.
    pen.image(frame, x, y, sprite.width * (side > 0 ? -scale : scale), sprite.height * scale, layer.tint);
  }
}

function drawRays({ field, tick }: Abyss, pen: Pen, color: number): void {
  for (let i = 0; i < RAYS; i++) {
    const x = field.width * (0.3 + 0.27 * i) + 30 * Math.sin(tick / 260 + 2 * i);
    pen.alpha(0.2 + 0.08 * Math.sin(tick / 90 + 4 * i)).additive();
    pen.turned(104 - 3 * i).glow(x, 0, field.height * 0.75, 26 + 9 * i, color);
  }
}

function drawSnow({ field, globals, tick }: Abyss, pen: Pen, color: number): void {
  for (let i = 0; i < SNOWFLAKES; i++) {
    const nearness = noise(3 * i);
    const parallax = 0.35 + 1.1 * nearness * nearness;
    const x = noise(3 * i + 1) * field.width + 7 * Math.sin(tick / 80 + i);
    const y = ((noise(3 * i + 2) * field.height + globals.depth * parallax) % (field.height + 40)) - 20;
    const dy = globals.descent * parallax;
    const radius = 1.3 + 1.5 * nearness;
    pen.alpha(0.14 + 0.24 * nearness).moved(0, dy);
    pen.additive().glow(x, y, radius, radius + 1.5 * dy * Math.min(1, globals.descent - 1), color);
  }
}

export function drawBackdrop(world: Abyss, pen: Pen): void {
  const { backdrop } = levelOf(world);
  if (typeof backdrop !== "string") {
    drawTiles(world, pen, backdrop);
    return;
  }
  const { top, bottom, snow, rays, layers } = BACKDROPS[backdrop];
  // The void is for fields so full of bullets that any colour behind them would get in the way.
  const stain = backdrop === "void" ? 0 : world.globals.stain;
  pen.backdrop(
    stained(top, world.globals.stainColor, 0.19, stain),
    stained(bottom, world.globals.stainColor, 0.04, stain),
  );
  for (let i = 0; i < layers.length; i++) {
    const atWalls = layers[i].inset !== undefined;
    drawLayer(world, pen, layers[i], atWalls ? -1 : 0);
    if (atWalls) drawLayer(world, pen, layers[i], 1);
  }
  if (rays !== undefined) drawRays(world, pen, rays);
  drawSnow(world, pen, snow);
}
