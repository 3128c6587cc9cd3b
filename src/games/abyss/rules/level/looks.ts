/** Turns a level's own sprites, backdrops and music into what the rules and the page use. */
import { readJson } from "../../../json/document.ts";
import type { Tune } from "../protocol.ts";
import { SPRITES, type Sprite, type SpriteName, type Trim } from "../sprites.ts";
import type { Backdrop, Size, TiledLayer } from "./content.ts";
import { type BackdropFile, MAX_FRAMES, type MusicFile, type OwnSpriteFile } from "./look-schema.ts";
import { faultAt, type Reading, type Spot, within } from "./reading.ts";
import { framesOf, readSheet, type SheetFrame } from "./sheet.ts";

const FACINGS = { none: 0, right: 0, down: 90, left: 180, up: -90 };
const FRAME_PERIOD = 6;
const MS_PER_TICK = 1000 / 60;
/** Each tile is a shape to draw, so a smaller picture is repeated within its tile. */
const LEAST_TILE_PX = 64;
const OWN_GLOW = 0xffe2b8;
const OWN_WATER = 0x08080c;

export const colorNumber = (text: string): number => Number.parseInt(text.slice(1), 16);

type Rect = readonly [x: number, y: number, width: number, height: number];

/** One frame of a picture file. `rect` is the part of the file that it covers, and `size` is that of the upright picture. */
interface Cut {
  readonly rect: Rect | undefined;
  readonly rotated: boolean;
  readonly size: Size;
  /** The untrimmed frame, and where the picture's corner is in it. */
  readonly canvas: Size;
  readonly left: number;
  readonly top: number;
  readonly ticks: number | undefined;
}

interface Cuts {
  readonly file: string;
  readonly cuts: readonly Cut[];
}

function checkInside(spot: Spot, [x, y, width, height]: Rect, name: string, image: Size | undefined): void {
  if (width === 0 || height === 0) throw faultAt(spot, "this frame is empty. Give a width and a height above 0.");
  if (!image || (x + width <= Math.ceil(image.width) && y + height <= Math.ceil(image.height))) return;
  const frame = `this frame reaches (${x + width}, ${y + height})`;
  throw faultAt(spot, `${frame}, outside "${name}", which is ${image.width} × ${image.height} px. Keep it inside.`);
}

function cutStrip(reading: Reading, spot: Spot, { image, rect, frames = 1, tag }: OwnSpriteFile): Cuts {
  if (image === undefined) throw faultAt(spot, 'this sprite has no picture. Give it an "image" or a "sheet".');
  if (tag !== undefined) throw faultAt(within(spot, "tag"), 'a "tag" belongs to a sheet. Add "sheet", or remove this.');
  const file = reading.media(within(spot, "image"), image, "picture");
  const whole = reading.sizeOf(file);
  const [x, y, width, height] = rect ?? [0, 0, whole.width, whole.height];
  if (rect) checkInside(within(spot, "rect"), [x, y, width, height], image, reading.measure(file));
  if (frames > Math.max(1, width) && reading.measure(file)) {
    throw faultAt(within(spot, "frames"), `${frames} frames do not fit side by side in ${width} px. Give fewer.`);
  }
  const size = { width: width / frames, height };
  const cuts = Array.from({ length: frames }, (_, i): Cut => {
    const part = rect || frames > 1 ? ([x + i * size.width, y, size.width, height] as const) : undefined;
    return { rect: part, rotated: false, size, canvas: size, left: 0, top: 0, ticks: undefined };
  });
  return { file, cuts };
}

const rectOf = ({ frame: { x, y, w, h }, rotated }: SheetFrame): Rect => (rotated ? [x, y, h, w] : [x, y, w, h]);

function cutOf(frame: SheetFrame): Cut {
  const { rotated, sourceSize, spriteSourceSize, duration } = frame;
  const { w, h } = frame.frame;
  return {
    rect: rectOf(frame),
    rotated,
    size: { width: w, height: h },
    canvas: { width: sourceSize?.w ?? w, height: sourceSize?.h ?? h },
    left: spriteSourceSize?.x ?? 0,
    top: spriteSourceSize?.y ?? 0,
    ticks: duration === undefined ? undefined : Math.max(1, Math.round(duration / MS_PER_TICK)),
  };
}

function cutSheet(reading: Reading, spot: Spot, own: OwnSpriteFile, name: string): Cuts {
  for (const field of ["rect", "frames"] as const) {
    if (own[field] === undefined) continue;
    throw faultAt(within(spot, field), `a sheet says where its frames are. Remove "${field}", and choose with "tag".`);
  }
  if (!/\.jsonc?$/i.test(name)) {
    throw faultAt(within(spot, "sheet"), `"${name}" is not a sheet's JSON. Name the .json file, or use "image".`);
  }
  const found = reading.follow(within(spot, "sheet"), name, "sheet");
  const sheet = readSheet(readJson(found.file, found.text));
  const image = own.image ?? sheet.meta.image;
  if (image === undefined) throw faultAt(spot, `"${name}" does not name its picture. Add "image" beside "sheet".`);
  const imageSpot = own.image ? within(spot, "image") : { document: sheet.document, path: ["meta", "image"] };
  const file = reading.media(imageSpot, image, "picture");
  const frames = framesOf(sheet, own.tag, within(spot, "tag"));
  if (frames.length > 2 * MAX_FRAMES) {
    throw faultAt(spot, `this sprite is over the limit of ${2 * MAX_FRAMES} frames. Choose some with "tag".`);
  }
  for (const frame of frames) checkInside(frame.spot, rectOf(frame), image, reading.measure(file));
  return { file, cuts: frames.map(cutOf) };
}

function readOwnSprite(reading: Reading, spot: Spot, own: OwnSpriteFile): Sprite {
  const { file, cuts } =
    own.sheet === undefined ? cutStrip(reading, spot, own) : cutSheet(reading, spot, own, own.sheet);
  const width = Math.max(...cuts.map(({ canvas }) => canvas.width));
  const height = Math.max(...cuts.map(({ canvas }) => canvas.height));
  const scale = (own.size ?? Math.max(width, height)) / Math.max(width, height);
  const frames = cuts.map(({ rect, rotated, size }) => {
    const drawn = { width: size.width * scale, height: size.height * scale };
    return reading.image(spot, { file, ...drawn, rect, rotated, pixelated: own.pixelated });
  });
  const trims = cuts.map(
    ({ size, canvas, left, top }): Trim => ({
      x: (left + (size.width - canvas.width) / 2) / width,
      y: (top + (size.height - canvas.height) / 2) / height,
      width: size.width / width,
      height: size.height / height,
    }),
  );
  const timed = own.framePeriod === undefined && cuts.some(({ ticks }) => ticks !== undefined);
  return {
    width: width * scale,
    height: height * scale,
    poses: frames.length,
    frames,
    period: own.framePeriod ?? FRAME_PERIOD,
    periods: timed ? cuts.map(({ ticks }) => ticks ?? FRAME_PERIOD) : undefined,
    trims,
    color: own.color === undefined ? OWN_GLOW : colorNumber(own.color),
    turns: own.points !== "none",
    facing: FACINGS[own.points],
  };
}

export function readSprite(reading: Reading, spot: Spot, sprite: SpriteName | OwnSpriteFile): Sprite {
  return typeof sprite === "string" ? SPRITES[sprite] : readOwnSprite(reading, spot, sprite);
}

export function readBackdrop(reading: Reading, spot: Spot, backdrop: BackdropFile): Backdrop {
  if (typeof backdrop === "string") return backdrop;
  const layers = backdrop.layers.map(({ image, scroll, size, alpha, pixelated }, index) =>
    reading.attempt((): TiledLayer => {
      const imageSpot = within(spot, "layers", index, "image");
      const file = reading.media(imageSpot, image, "picture");
      const own = reading.sizeOf(file);
      const scale = size === undefined ? 1 : size / Math.max(own.width, own.height);
      const [across, down] = [own.width, own.height].map((side) => Math.ceil(LEAST_TILE_PX / (side * scale)));
      const tile = { width: across * own.width * scale, height: down * own.height * scale };
      const copies = across * down > 1 ? ([across, down] as const) : undefined;
      const number = reading.image(imageSpot, { file, ...tile, pixelated, tiled: true, copies });
      return { image: number, ...tile, scrollX: scroll[0], scrollY: scroll[1], alpha };
    }),
  );
  const [top = OWN_WATER, bottom = top] = (backdrop.colors ?? []).map(colorNumber);
  return { top, bottom, tiles: layers.filter((layer) => layer !== undefined) };
}

export function readMusic(reading: Reading, spot: Spot, music: MusicFile): Tune {
  if (typeof music === "string") return music;
  return { file: reading.media(within(spot, "file"), music.file, "sound"), loopFrom: music.loopFrom };
}
