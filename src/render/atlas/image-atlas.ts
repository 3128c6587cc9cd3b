import { STYLE_RADIUS_PX, STYLES } from "../../engine/looks.ts";
import type { Size } from "../../script/picture-header.ts";
import type { ArtImage, SceneArt, SceneStyle } from "../art.ts";
import type { Box } from "../camera.ts";
import { mipmaps, type Texels } from "./mipmaps.ts";
import { styleTexelsPerPx, texelsOf, type Wanted, wantedBy } from "./own-cells.ts";
import { PADDING, packImages, texelsPerPxFor } from "./packing.ts";
import { blankCanvas, decodePicture, loadImage, type Picture, paintCut, paintStandIn, svgUrl } from "./pictures.ts";

/** A game's images, and every frame of its own styles, in one texture. */
export interface ImageAtlas {
  readonly levels: readonly Texels[];
  /**
   * Entries of four numbers. First a cell for each image, an empty one for a wrong index, and one for each frame of
   * each style. A cell is its centre and half size as fractions of the atlas, the last below 0 if it is pixelated.
   * From `firstStyle`, each style has two entries:
   * - half its length and half its width in px, its first cell, and its frames;
   * - ticks for each frame, 1 if it turns with its motion, 1 if it tints plus 2 if it adds light, and its hit radius.
   * A style with no picture has 0 frames, a scale in place of its length, and a stock style in place of its cell.
   */
  readonly table: Float32Array<ArrayBuffer>;
  readonly imageCount: number;
  readonly firstStyle: number;
  readonly styleCount: number;
  readonly hasPixelArt: boolean;
  /** What could not be shown, for the player to read. */
  readonly problems: readonly string[];
}

const STAND_INS = (["dot", "ball", "orb", "bubble"] as const).map((name) => STYLES.indexOf(name));

function nameOf(image: ArtImage, index: number): string {
  return `The game's image ${index}${"url" in image ? ` (${image.url.slice(0, 120)})` : ""}`;
}

async function load(image: ArtImage, index: number): Promise<HTMLImageElement> {
  try {
    return await loadImage("url" in image ? image.url : svgUrl(image.svg));
  } catch {
    const fix =
      "url" in image
        ? "Check the address and the connection, then try again."
        : 'Give well-formed SVG whose root has xmlns="http://www.w3.org/2000/svg".';
    throw new Error(`${nameOf(image, index)} did not load. ${fix}`);
  }
}

function checkSize(image: ArtImage, index: number): void {
  if (image.width > 0 && image.height > 0 && Number.isFinite(image.width * image.height)) return;
  throw new Error(`${nameOf(image, index)} is ${image.width} by ${image.height} px. Give a width and height above 0.`);
}

function premultiply(texels: Uint32Array): void {
  for (let i = 0; i < texels.length; i++) {
    const texel = texels[i];
    const alpha = texel >>> 24;
    if (alpha === 0 || alpha === 255) continue;
    const scale = alpha / 255;
    const red = (texel & 255) * scale + 0.5;
    const green = ((texel >>> 8) & 255) * scale + 0.5;
    const blue = ((texel >>> 16) & 255) * scale + 0.5;
    texels[i] = red | (green << 8) | (blue << 16) | (alpha << 24);
  }
}

/** The texels of an atlas while it is painted. */
class Sheet {
  readonly texels: Uint32Array<ArrayBuffer>;

  constructor(readonly size: Size) {
    this.texels = new Uint32Array(size.width * size.height);
  }

  /** Copies a canvas in. The padding repeats its edges, or goes on with its far side, so tiles meet without a seam. */
  paste(canvas: CanvasRenderingContext2D, box: Box, wraps = false): void {
    const image = new Uint32Array(canvas.getImageData(0, 0, box.width, box.height).data.buffer);
    premultiply(image);
    const inside = (at: number, length: number): number =>
      wraps ? ((at % length) + length) % length : Math.min(Math.max(at, 0), length - 1);
    for (let y = -PADDING; y < box.height + PADDING; y++) {
      const from = inside(y, box.height) * box.width;
      const to = (box.y + y) * this.size.width + box.x;
      this.texels.set(image.subarray(from, from + box.width), to);
      for (let x = 0; x < PADDING; x++) {
        this.texels[to - 1 - x] = image[from + inside(-1 - x, box.width)];
        this.texels[to + box.width + x] = image[from + inside(box.width + x, box.width)];
      }
    }
  }

  cellOf(box: Box, pixelated = false): number[] {
    const halfU = box.width / 2 / this.size.width;
    const halfV = box.height / 2 / this.size.height;
    return [box.x / this.size.width + halfU, box.y / this.size.height + halfV, halfU, pixelated ? -halfV : halfV];
  }
}

function paintCopies(
  paint: (size: Size) => CanvasRenderingContext2D,
  [across, down]: readonly [number, number],
  box: Size,
): CanvasRenderingContext2D {
  const one = { width: Math.ceil(box.width / across), height: Math.ceil(box.height / down) };
  const all = blankCanvas(box);
  all.fillStyle = all.createPattern(paint(one).canvas, "repeat") ?? "transparent";
  all.scale(box.width / across / one.width, box.height / down / one.height);
  all.fillRect(0, 0, across * one.width, down * one.height);
  return all;
}

/** One picture at a time, so that many large ones are never all decoded at once. */
async function paintWanted(sheet: Sheet, boxesOf: ReadonlyMap<Wanted, readonly Box[]>): Promise<void> {
  const users = new Map<Picture, Wanted[]>();
  for (const wanted of boxesOf.keys()) {
    if (typeof wanted.picture === "string") continue;
    if (!users.get(wanted.picture)?.push(wanted)) users.set(wanted.picture, [wanted]);
  }
  for (const [picture, all] of users) {
    try {
      const image = await decodePicture(picture);
      for (const wanted of all) {
        for (const [frame, box] of boxesOf.get(wanted)?.entries() ?? []) {
          const paint = (size: Size): CanvasRenderingContext2D => paintCut(image, picture, wanted.cuts[frame], size);
          sheet.paste(wanted.copies ? paintCopies(paint, wanted.copies, box) : paint(box), box, wanted.tiled);
        }
      }
      if (image instanceof ImageBitmap) image.close();
    } catch {
      for (const wanted of all) wanted.picture = "cannot be decoded by this browser. Save it again.";
    }
  }
}

function describeStyle(style: SceneStyle, { picture, cuts, size }: Wanted, firstCell: number): number[] {
  const { radius, framePeriod = 6, points, tint = true, blend } = style;
  if (typeof picture === "string") {
    const stock = STAND_INS.findLast((each) => STYLE_RADIUS_PX[each] <= radius) ?? STAND_INS[0];
    return [Math.max(1, radius) / STYLE_RADIUS_PX[stock], 0, stock, 0, 1, 0, 1, radius];
  }
  const flags = Number(tint) + 2 * Number(blend === "add");
  return [
    size.width / 2,
    size.height / 2,
    firstCell,
    cuts.length,
    framePeriod,
    Number(points !== "none"),
    flags,
    radius,
  ];
}

async function build(art: SceneArt): Promise<ImageAtlas> {
  const { images, ownStyles = [] } = art;
  images.forEach(checkSize);
  const [elements, own] = await Promise.all([Promise.all(images.map(load)), wantedBy(art)]);
  const texelsPerPx = texelsPerPxFor(screen, devicePixelRatio);
  const forStyles = styleTexelsPerPx(own.styles);
  const { boxes, ...size } = packImages(
    [
      ...images.map(({ width, height }) => ({ width: width * texelsPerPx, height: height * texelsPerPx })),
      ...own.images.map((image) => texelsOf(image, texelsPerPx)),
      ...own.styles.flatMap((style) => style.cuts.map(() => texelsOf(style, forStyles))),
    ],
    1,
  );

  const sheet = new Sheet(size);
  for (const [index, element] of elements.entries()) {
    const canvas = blankCanvas(boxes[index]);
    canvas.drawImage(element, 0, 0, boxes[index].width, boxes[index].height);
    sheet.paste(canvas, boxes[index]);
  }
  const unclaimed = boxes.slice(images.length);
  const all = [...own.images, ...own.styles];
  const boxesOf = new Map(all.map((wanted) => [wanted, unclaimed.splice(0, wanted.cuts.length)]));
  await paintWanted(sheet, boxesOf);
  for (const wanted of own.images) {
    const [box] = boxesOf.get(wanted) ?? [];
    // A missing backdrop is better left empty than crossed out all over the field.
    if (typeof wanted.picture === "string" && !wanted.tiled) sheet.paste(paintStandIn(box), box);
  }

  const cellsOf = (wanted: Wanted): number[][] =>
    (boxesOf.get(wanted) ?? []).map((box) => sheet.cellOf(box, wanted.cuts[0].pixelated));
  const cells = [...images.map((_, index) => sheet.cellOf(boxes[index])), ...own.images.flatMap(cellsOf), [0, 0, 0, 0]];
  const styles = own.styles.map((wanted, index) => {
    const firstCell = cells.length;
    cells.push(...cellsOf(wanted));
    return describeStyle(ownStyles[index], wanted, firstCell);
  });
  const problems = all.flatMap(({ title, picture }) => (typeof picture === "string" ? `${title} ${picture}` : []));
  return {
    levels: mipmaps({ ...size, data: new Uint8Array(sheet.texels.buffer) }),
    table: Float32Array.from([...cells, ...styles].flat()),
    imageCount: images.length + own.images.length,
    firstStyle: cells.length,
    styleCount: styles.length,
    hasPixelArt: all.some(({ cuts }) => cuts[0]?.pixelated),
    problems: [...new Set(problems)],
  };
}

/** Held weakly: a retry starts at once, but a game that was left does not keep tens of megabytes. */
const atlases = new WeakMap<SceneArt, WeakRef<ImageAtlas>>();

export async function imageAtlas(art: SceneArt): Promise<ImageAtlas> {
  const atlas = atlases.get(art)?.deref() ?? (await build(art));
  atlases.set(art, new WeakRef(atlas));
  return atlas;
}

/** Whether an own style, counted from 0, is drawn from a picture and not by a stand-in. */
export function hasPicture({ table, firstStyle }: ImageAtlas, style: number): boolean {
  return table[4 * (firstStyle + 2 * style) + 3] > 0;
}
