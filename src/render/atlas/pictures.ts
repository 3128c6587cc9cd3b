/** Opens the pictures of authors, and cuts frames from them. A bad one gives a reason, and never stops the game. */
import type { Rect } from "../../engine/own-art.ts";
import { isLeftOut, mediaBytes, pictureOrProblem } from "../../script/media.ts";
import { type PictureHeader, type Size, SVG_TYPE } from "../../script/picture-header.ts";
import type { CarriedFile, PictureSource } from "../art.ts";

type Source = PictureSource | CarriedFile;

export interface Picture extends PictureHeader {
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** One part of a picture, and how to paint it. */
export interface Cut {
  readonly rect: Rect;
  readonly pixelated?: boolean;
  /** Quarter turns clockwise, from the picture to the atlas. */
  readonly turns?: number;
}

/** Sources with one key are one picture, which is read and decoded once. */
export const keyOf = (source: Source): string =>
  "file" in source ? `file ${source.file}` : "url" in source ? `url ${source.url}` : `svg ${source.svg}`;

async function bytesOf(source: Source): Promise<Uint8Array<ArrayBuffer> | string> {
  if ("svg" in source) return new TextEncoder().encode(source.svg);
  if ("file" in source) {
    if (isLeftOut(source.text)) return "was left out, since it did not fit.";
    return source.text === undefined ? "is missing. Check its path." : mediaBytes(source.text);
  }
  if (source.url.startsWith("data:")) return mediaBytes(source.url);
  try {
    const response = await fetch(source.url);
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
  } catch {
    // As for any other answer.
  }
  return "did not load. Check the address and the connection.";
}

/** The picture, or what is wrong with it, to follow its name. */
export async function readPicture(source: Source): Promise<Picture | string> {
  const bytes = await bytesOf(source);
  if (typeof bytes === "string") return bytes;
  const header = pictureOrProblem(bytes);
  return typeof header === "string" ? header : { ...header, bytes };
}

/** Browsers draw an SVG reliably only if it has a namespace and a size, and scale it only if it has a viewBox. */
function completeSvg({ bytes, width, height }: Picture): string {
  const text = new TextDecoder().decode(bytes).trimStart();
  const parsed = new DOMParser().parseFromString(text, "application/xml");
  const root = parsed.documentElement;
  if (parsed.querySelector("parsererror")) throw new Error("The SVG is not well formed.");
  if (!root.hasAttribute("viewBox")) root.setAttribute("viewBox", `0 0 ${width} ${height}`);
  root.setAttribute("width", String(width));
  root.setAttribute("height", String(height));
  const svg = new XMLSerializer().serializeToString(root);
  return root.namespaceURI ? svg : svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
}

/** As an `<img>`, an SVG runs no script and fetches nothing. */
export async function loadImage(url: string): Promise<HTMLImageElement> {
  const element = new Image();
  element.crossOrigin = "anonymous";
  await new Promise((resolve, reject) => {
    element.onload = resolve;
    element.onerror = reject;
    element.src = url;
  });
  return element;
}

export const svgUrl = (svg: string): string => `data:${SVG_TYPE};charset=utf-8,${encodeURIComponent(svg)}`;

export function decodePicture(picture: Picture): Promise<HTMLImageElement | ImageBitmap> {
  if (picture.type === SVG_TYPE) return loadImage(svgUrl(completeSvg(picture)));
  return createImageBitmap(new Blob([picture.bytes], { type: picture.type }));
}

export function blankCanvas({ width, height }: Size): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gives no 2D or WebGL canvas to draw on. Close other tabs and reload.");
  context.imageSmoothingQuality = "high";
  return context;
}

/** Paints a cut so that it fills a canvas of this size. */
export function paintCut(
  image: HTMLImageElement | ImageBitmap,
  picture: Size,
  { rect: [x, y, width, height], pixelated = false, turns = 0 }: Cut,
  size: Size,
): CanvasRenderingContext2D {
  const context = blankCanvas(size);
  const [across, down] = turns % 2 ? [size.height, size.width] : [size.width, size.height];
  const [cos, sin] = [Math.cos, Math.sin].map((part) => Math.round(part((turns * Math.PI) / 2)));
  context.setTransform(cos, sin, -sin, cos, size.width / 2, size.height / 2);
  context.translate(-across / 2, -down / 2);
  context.imageSmoothingEnabled = !pixelated;
  if (image instanceof ImageBitmap) {
    // Scaling straight from the sheet would mix in the texels of the frames next door.
    const [left, top] = [Math.round(x), Math.round(y)];
    const [right, bottom] = [Math.round(x + width), Math.round(y + height)];
    const alone = blankCanvas({ width: Math.max(1, right - left), height: Math.max(1, bottom - top) });
    alone.drawImage(image, -left, -top);
    context.drawImage(alone.canvas, 0, 0, across, down);
  } else {
    const [scaleX, scaleY] = [across / width, down / height];
    context.drawImage(image, -x * scaleX, -y * scaleY, picture.width * scaleX, picture.height * scaleY);
  }
  return context;
}

/** A crossed, see-through box in place of a sprite that could not be read. */
export function paintStandIn(size: Size): CanvasRenderingContext2D {
  const context = blankCanvas(size);
  const { width, height } = size;
  context.fillStyle = "#ff62c455";
  context.fillRect(0, 0, width, height);
  context.strokeStyle = "#ff62c4";
  context.lineWidth = Math.max(1, Math.min(width, height) / 16);
  context.stroke(new Path2D(`M0 0H${width}V${height}H0ZL${width} ${height}M${width} 0L0 ${height}`));
  return context;
}
