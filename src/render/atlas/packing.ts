import type { Box } from "../camera.ts";

export const LARGEST_ATLAS = 4096;
/** Texels around each image. Cells start on multiples of twice this, so neighbours never mix up to `DEEPEST_LEVEL`. */
export const PADDING = 8;
export const DEEPEST_LEVEL = Math.log2(2 * PADDING);
/** Tried in turn until all fits, so backdrops lose detail before small sprites do. */
const LONGEST_SIDES = [2032, 1520, 1008, 800, 656, 560, 496, 384, 320, 240, 176, 112, 80, 48, 16];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Packing extends Size {
  /** Where each image goes, in texels, without its padding. */
  readonly boxes: readonly Box[];
}

/** The room that a side takes, with its padding. */
export const cellSide = (side: number): number => 2 * PADDING * (Math.ceil(side / (2 * PADDING)) + 1);
const powerOfTwoFrom = (value: number): number => 2 ** Math.ceil(Math.log2(Math.max(1, value)));

function packShelves(sizes: readonly Size[], width: number): Packing {
  const tallestFirst = sizes.map((_, index) => index).sort((a, b) => sizes[b].height - sizes[a].height);
  const shelves: { top: number; used: number }[] = [];
  const boxes = new Array<Box>(sizes.length);
  let bottom = 0;
  for (const index of tallestFirst) {
    const size = sizes[index];
    let shelf = shelves.find(({ used }) => used + cellSide(size.width) <= width);
    if (!shelf) {
      shelf = { top: bottom, used: 0 };
      shelves.push(shelf);
      bottom += cellSide(size.height);
    }
    boxes[index] = { x: shelf.used + PADDING, y: shelf.top + PADDING, ...size };
    shelf.used += cellSide(size.width);
  }
  return { width, height: powerOfTwoFrom(bottom), boxes };
}

/**
 * Enough detail for the usual 480 × 640 field filling this screen, and at most 2. Painting and memory
 * grow with its square, so a small screen is spared them.
 */
export function texelsPerPxFor(screen: Size, pixelRatio: number): number {
  const fit = Math.min(screen.width / 480, screen.height / 640);
  return Math.min(2, Math.max(1.25, fit * Math.min(pixelRatio, 2)));
}

/** Lays out images, whose sizes are in field px, in the smallest atlas that holds them as sharply as it can. */
export function packImages(images: readonly Size[], texelsPerPx: number): Packing {
  for (const longest of LONGEST_SIDES) {
    const sizes = images.map(({ width, height }) => {
      const scale = Math.min(texelsPerPx, longest / Math.max(width, height));
      return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
    });
    const area = sizes.reduce((sum, size) => sum + cellSide(size.width) * cellSide(size.height), 0);
    const widest = sizes.reduce((most, size) => Math.max(most, cellSide(size.width)), 1);
    for (let width = powerOfTwoFrom(Math.max(widest, Math.sqrt(area))); width <= LARGEST_ATLAS; width *= 2) {
      const packing = packShelves(sizes, width);
      if (packing.height <= width) return packing;
    }
  }
  throw new Error(`The game's ${images.length} images do not fit in a ${LARGEST_ATLAS} px atlas. Use fewer images.`);
}
