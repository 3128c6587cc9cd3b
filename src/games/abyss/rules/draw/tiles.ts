/** A level's own backdrop: pictures that tile the field and scroll. */
import type { Pen } from "../../../../api/game.ts";
import type { Level, OwnBackdrop, TiledLayer } from "../level/content.ts";
import type { Abyss } from "../state.ts";

/** Tiles reach this far past the field, so that a shake shows no gap. */
const OVERHANG_PX = 40;

/** Also covers the tick's scroll, since tiles glide in from where they were. */
const reachOf = (scroll: number): number => OVERHANG_PX + Math.abs(scroll);

/** The most shapes that the level's tiles take. */
export function countTiles({ backdrop, field }: Level): number {
  if (typeof backdrop === "string") return 0;
  const along = (side: number, tile: number, scroll: number): number =>
    Math.ceil((side + 2 * reachOf(scroll)) / tile) + 1;
  return backdrop.tiles.reduce(
    (sum, { width, height, scrollX, scrollY }) =>
      sum + along(field.width, width, scrollX) * along(field.height, height, scrollY),
    0,
  );
}

/** The edge of the first tile, for a layer that has scrolled by `shift`. */
const firstEdge = (shift: number, tile: number, reach: number): number =>
  shift - tile * Math.ceil((shift + reach) / tile);

function drawLayer({ field, globals }: Abyss, pen: Pen, layer: TiledLayer): void {
  const { image, width, height, scrollX, scrollY, alpha } = layer;
  const left = firstEdge(scrollX * globals.depth, width, reachOf(scrollX));
  const top = firstEdge(scrollY * globals.depth, height, reachOf(scrollY));
  for (let y = top; y < field.height + reachOf(scrollY); y += height) {
    for (let x = left; x < field.width + reachOf(scrollX); x += width) {
      pen.alpha(alpha).moved(scrollX * globals.descent, scrollY * globals.descent);
      pen.image(image, x + width / 2, y + height / 2, width, height);
    }
  }
}

export function drawTiles(world: Abyss, pen: Pen, { top, bottom, tiles }: OwnBackdrop): void {
  pen.backdrop(top, bottom);
  for (let i = 0; i < tiles.length; i++) drawLayer(world, pen, tiles[i]);
}
