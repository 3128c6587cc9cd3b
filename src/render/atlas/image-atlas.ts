import type { Art, ArtImage } from "../art.ts";
import type { Box } from "../camera.ts";
import { mipmaps, type Texels } from "./mipmaps.ts";
import { PADDING, packImages, texelsPerPxFor } from "./packing.ts";

export interface ImageAtlas {
  readonly levels: readonly Texels[];
  /** The centre and the half size of each image, as fractions of the atlas. One more, empty, stands for a wrong index. */
  readonly cells: Float32Array<ArrayBuffer>;
}

function nameOf(image: ArtImage, index: number): string {
  return `The game's image ${index}${"url" in image ? ` (${image.url.slice(0, 120)})` : ""}`;
}

async function load(image: ArtImage, index: number): Promise<HTMLImageElement> {
  const element = new Image();
  element.crossOrigin = "anonymous";
  await new Promise((resolve, reject) => {
    const fix =
      "url" in image
        ? "Check the address and the connection, then try again."
        : 'Give well-formed SVG whose root has xmlns="http://www.w3.org/2000/svg".';
    element.onload = resolve;
    element.onerror = () => reject(new Error(`${nameOf(image, index)} did not load. ${fix}`));
    element.src = "url" in image ? image.url : `data:image/svg+xml;charset=utf-8,${encodeURIComponent(image.svg)}`;
  });
  return element;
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

/** Copies an image in and repeats its edges into the padding, so that tiles meet without a seam. */
function paste(atlas: Uint32Array, atlasWidth: number, image: Uint32Array, box: Box): void {
  for (let y = -PADDING; y < box.height + PADDING; y++) {
    const from = Math.min(Math.max(y, 0), box.height - 1) * box.width;
    const to = (box.y + y) * atlasWidth + box.x;
    atlas.fill(image[from], to - PADDING, to);
    atlas.set(image.subarray(from, from + box.width), to);
    atlas.fill(image[from + box.width - 1], to + box.width, to + box.width + PADDING);
  }
}

async function build({ images }: Art): Promise<ImageAtlas> {
  images.forEach((image, index) => {
    if (image.width > 0 && image.height > 0 && Number.isFinite(image.width * image.height)) return;
    throw new Error(
      `${nameOf(image, index)} is ${image.width} by ${image.height} px. Give a width and height above 0.`,
    );
  });
  const { width, height, boxes } = packImages(images, texelsPerPxFor(screen, devicePixelRatio));
  const elements = await Promise.all(images.map(load));
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gives no 2D or WebGL canvas to draw on. Close other tabs and reload.");

  const texels = new Uint32Array(width * height);
  const cells = new Float32Array(4 * (boxes.length + 1));
  boxes.forEach((box, index) => {
    context.canvas.width = box.width;
    context.canvas.height = box.height;
    context.imageSmoothingQuality = "high";
    context.drawImage(elements[index], 0, 0, box.width, box.height);
    const image = new Uint32Array(context.getImageData(0, 0, box.width, box.height).data.buffer);
    premultiply(image);
    paste(texels, width, image, box);
    const halfU = box.width / 2 / width;
    const halfV = box.height / 2 / height;
    cells.set([box.x / width + halfU, box.y / height + halfV, halfU, halfV], 4 * index);
  });
  return { levels: mipmaps({ width, height, data: new Uint8Array(texels.buffer) }), cells };
}

/** Held weakly: a retry starts at once, but a game that was left does not keep tens of megabytes. */
const atlases = new WeakMap<Art, WeakRef<ImageAtlas>>();

export async function imageAtlas(art: Art): Promise<ImageAtlas> {
  const atlas = atlases.get(art)?.deref() ?? (await build(art));
  atlases.set(art, new WeakRef(atlas));
  return atlas;
}
