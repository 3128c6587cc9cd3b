/** What a picture's bytes say of it, without decoding them. It works the same in Node, a worker and a page. */
import { parseXml } from "@rgrove/parse-xml";
import { JPG } from "image-size/types/jpg";
import { PNG } from "image-size/types/png";
import { WEBP } from "image-size/types/webp";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface PictureHeader extends Size {
  readonly type: string;
}

export const SVG_TYPE = "image/svg+xml";

const numbersOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

function pngIsWhole(bytes: Uint8Array): boolean {
  const view = numbersOf(bytes);
  for (let at = 8; at + 12 <= bytes.length; at += 12 + view.getUint32(at)) {
    if (view.getUint32(at + 4) === 0x49454e44) return true;
  }
  return false;
}

/** The end marker must follow the last scan: an embedded thumbnail has one of its own, earlier. */
function jpegIsWhole(bytes: Uint8Array): boolean {
  const view = numbersOf(bytes);
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at + 1] !== 0xda)
    at += bytes[at + 1] === 0xff ? 1 : 2 + view.getUint16(at + 2);
  for (; at + 1 < bytes.length; at++) if (bytes[at] === 0xff && bytes[at + 1] === 0xd9) return true;
  return false;
}

const webpIsWhole = (bytes: Uint8Array): boolean => numbersOf(bytes).getUint32(4, true) + 8 <= bytes.length;

const RASTERS = [
  { type: "image/png", opening: /^\x89PNG/, format: PNG, isWhole: pngIsWhole },
  { type: "image/jpeg", opening: /^\xff\xd8/, format: JPG, isWhole: jpegIsWhole },
  { type: "image/webp", opening: /^RIFF.{4}WEBP/s, format: WEBP, isWhole: webpIsWhole },
];

const PX_PER_UNIT: Readonly<Record<string, number>> = {
  ...{ "": 1, px: 1, em: 16, pt: 96 / 72, pc: 16 },
  ...{ in: 96, cm: 96 / 2.54, mm: 96 / 25.4 },
};

/** NaN for a percentage, or nothing. */
function lengthInPx(text = ""): number {
  const [, amount, unit] = /^\s*([\d.]+(?:e[-+]?\d+)?)(px|em|pt|pc|in|cm|mm|)\s*$/.exec(text) ?? [];
  return Number(amount) * PX_PER_UNIT[unit];
}

function svgHeader(text: string): PictureHeader | "damaged" | "sizeless" {
  let attributes: Readonly<Record<string, string>>;
  try {
    attributes = parseXml(text.trimStart(), { ignoreUndefinedEntities: true }).root?.attributes ?? {};
  } catch {
    return "damaged";
  }
  const [, , boxWidth, boxHeight] = (attributes.viewBox ?? "")
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const [givenWidth, givenHeight] = [lengthInPx(attributes.width), lengthInPx(attributes.height)];
  const width = givenWidth || (givenHeight * boxWidth) / boxHeight || boxWidth;
  const height = givenHeight || (width * boxHeight) / boxWidth;
  return width > 0 && height > 0 ? { type: SVG_TYPE, width, height } : "sizeless";
}

/** The content decides the kind, whatever the file is called. */
export function readPictureHeader(bytes: Uint8Array): PictureHeader | "unknown" | "damaged" | "sizeless" {
  const opening = String.fromCharCode(...bytes.subarray(0, 12));
  const raster = RASTERS.find((each) => each.opening.test(opening));
  if (!raster) {
    const text = new TextDecoder().decode(bytes);
    return /^\s*</.test(text) && /<svg[\s>]/.test(text) ? svgHeader(text) : "unknown";
  }
  try {
    const { width, height, orientation = 1 } = raster.format.calculate(bytes);
    if (!(width > 0 && height > 0 && raster.isWhole(bytes))) return "damaged";
    // Browsers turn a photograph as its camera says.
    return orientation < 5 ? { type: raster.type, width, height } : { type: raster.type, width: height, height: width };
  } catch {
    return "damaged";
  }
}
