/** Works out which cells of the atlas a run's own styles and carried images need, and how sharp each should be. */
import type { Rect, StyleLook } from "../../engine/own-art.ts";
import { LOOK_RULES, type LookKey } from "../../engine/style-rules.ts";
import { cutProblem } from "../../script/media.ts";
import { type Size, SVG_TYPE } from "../../script/picture-header.ts";
import type { CarriedFile, PictureSource, SceneArt, SceneStyle } from "../art.ts";
import { cellSide } from "./packing.ts";
import { type Cut, keyOf, type Picture, readPicture } from "./pictures.ts";

/** A style's picture is turned as it is painted, so that in the atlas every one points right. */
const TURNS_TO_RIGHT = { right: 0, none: 0, up: 1, left: 2, down: 3 };
/** Bullets are often scaled up, so they get more detail than the screen needs, while the atlas has room for it. */
const STYLE_TEXELS_PER_PX = [4, 3, 2, 1.5, 1];
const STYLE_TEXELS_IN_ALL = 6_000_000;
const MOST_STYLE_FRAMES = 8192;

/** What one style or image needs: a cell for each frame. */
export interface Wanted {
  /** Begins a notice about it. */
  readonly title: string;
  /** A string is what is wrong with it. */
  picture: Picture | string;
  readonly cuts: readonly Cut[];
  /** Its usual size in field px, as it lies in the atlas. */
  readonly size: Size;
  readonly tiled?: boolean;
  readonly copies?: readonly [number, number];
}

function titleOf(source: PictureSource | CarriedFile | undefined, styleName?: string): string {
  if (!source || !("file" in source)) return `The picture of the style ${JSON.stringify(styleName)}`;
  const { place, file } = source;
  return `${place ? `${place.file}:${place.line}:${place.column}: the` : "The"} picture ${JSON.stringify(file)}`;
}

function lookProblem(look: StyleLook): string | undefined {
  for (const [key, value] of Object.entries(look)) {
    const rule = Object.hasOwn(LOOK_RULES, key) ? LOOK_RULES[key as LookKey] : undefined;
    if (rule && value !== undefined && !rule.accepts(value))
      return `has a ${key} that is not valid. Give ${rule.wanted}.`;
  }
  return undefined;
}

const wholeOf = ({ width, height }: Size): Rect => [0, 0, width, height];

function wantStyle(style: SceneStyle, picture: Picture | string, framesLeft: number): Wanted {
  const { frames = 1, points = "right", pixelated } = style;
  const title = titleOf(style.source, style.name);
  const failed = (problem: string): Wanted => ({ title, picture: problem, cuts: [], size: { width: 0, height: 0 } });
  if (typeof picture === "string") return failed(picture);
  const problem = lookProblem(style) ?? cutProblem(picture, style);
  if (problem) return failed(problem);
  if (frames > framesLeft) return failed(`passes the limit of ${MOST_STYLE_FRAMES} frames in all styles.`);

  const [x, y, allWidth, height] = style.rect ?? wholeOf(picture);
  const width = allWidth / frames;
  const scale = style.size === undefined ? 1 : style.size / Math.max(width, height);
  const turns = TURNS_TO_RIGHT[points];
  const [along, across] = turns % 2 ? [height, width] : [width, height];
  const cutAt = (frame: number): Cut => ({ rect: [x + frame * width, y, width, height], turns, pixelated });
  const cuts = Array.from({ length: frames }, (_, frame) => cutAt(frame));
  return { title, picture, cuts, size: { width: along * scale, height: across * scale } };
}

function wantImage(image: NonNullable<SceneArt["carriedImages"]>[number], found: Picture | string): Wanted {
  const { width, height, pixelated, tiled, rotated, copies } = image;
  const picture = typeof found === "string" ? found : (cutProblem(found, image) ?? found);
  const rect = typeof picture === "string" ? wholeOf(image) : (image.rect ?? wholeOf(picture));
  const size =
    width > 0 && height > 0 && Number.isFinite(width * height) ? { width, height } : { width: 32, height: 32 };
  return { title: titleOf(image), picture, cuts: [{ rect, pixelated, turns: rotated ? 3 : 0 }], size, tiled, copies };
}

export async function wantedBy({ carriedImages = [], ownStyles = [] }: SceneArt) {
  const reads = new Map<string, Promise<Picture | string>>();
  const read = (source: PictureSource | CarriedFile | undefined): Promise<Picture | string> | string => {
    if (!source) return "is not given. Add it to the `styles` of mount's `art`.";
    const reading = reads.get(keyOf(source)) ?? readPicture(source);
    reads.set(keyOf(source), reading);
    return reading;
  };
  const stylePictures = await Promise.all(ownStyles.map(({ source }) => read(source)));
  const imagePictures = await Promise.all(carriedImages.map(read));
  let framesLeft = MOST_STYLE_FRAMES;
  const styles = ownStyles.map((style, index) => {
    const wanted = wantStyle(style, stylePictures[index], framesLeft);
    framesLeft -= wanted.cuts.length;
    return wanted;
  });
  return { styles, images: carriedImages.map((image, index) => wantImage(image, imagePictures[index])) };
}

/** The texels for each frame. More than a raster has would add nothing, and pixel art keeps exactly its own. */
export function texelsOf({ picture, cuts: [cut], size, copies = [1, 1] }: Wanted, texelsPerPx: number): Size {
  const smooth = { width: size.width * texelsPerPx, height: size.height * texelsPerPx };
  if (typeof picture === "string") return { width: Math.min(64, smooth.width), height: Math.min(64, smooth.height) };
  const [across, down] = [cut.rect[2] * copies[0], cut.rect[3] * copies[1]];
  const own = (cut.turns ?? 0) % 2 ? { width: down, height: across } : { width: across, height: down };
  if (picture.type === SVG_TYPE) return cut.pixelated && own.width < smooth.width ? own : smooth;
  return cut.pixelated || own.width < smooth.width ? own : smooth;
}

export function styleTexelsPerPx(styles: readonly Wanted[]): number {
  const texelsAt = (texelsPerPx: number): number =>
    styles.reduce((sum, style) => {
      const { width, height } = texelsOf(style, texelsPerPx);
      return sum + style.cuts.length * cellSide(width) * cellSide(height);
    }, 0);
  return STYLE_TEXELS_PER_PX.find((texelsPerPx) => texelsAt(texelsPerPx) <= STYLE_TEXELS_IN_ALL) ?? 1;
}
