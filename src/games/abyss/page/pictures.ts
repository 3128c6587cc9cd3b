/** Sprites as the `src` of an `<img>`, for menus. In an `<img>`, an SVG runs no script and fetches nothing. */
import { mediaUrl, pictureSize, readerOf, type Scenario } from "../../../api/game.ts";
import type { Picture } from "../rules/protocol.ts";
import { abyssArt } from "./art/art.ts";

const svgUrl = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export const stockPictureUrl = (picture: number): string => svgUrl(abyssArt.images[picture].svg);

function cutOut({ file, rect, rotated, pixelated }: Exclude<Picture, number>, { files }: Scenario): string | undefined {
  const text = readerOf(files)(file);
  const whole = pictureSize(text);
  const url = mediaUrl(text);
  if (!whole || !url) return undefined;
  const [x, y, across, down] = rect ?? [0, 0, whole.width, whole.height];
  const [width, height] = rotated ? [down, across] : [across, down];
  const upright = rotated ? `translate(0 ${height}) rotate(-90)` : "";
  const size = `width="${width}" height="${height}"`;
  const href = url.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const image = `<image href="${href}" width="${whole.width}" height="${whole.height}" transform="${upright} translate(${-x} ${-y})"${pixelated ? ' style="image-rendering:pixelated"' : ""}/>`;
  // The inner element clips the frame's neighbours away.
  return svgUrl(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"><svg ${size}>${image}</svg></svg>`,
  );
}

const urls = new WeakMap<object, string | undefined>();

/** Undefined for a picture that the scenario has lost. */
export function pictureUrl(picture: Picture, scenario: Scenario): string | undefined {
  if (typeof picture === "number") return stockPictureUrl(picture);
  if (!urls.has(picture)) urls.set(picture, cutOut(picture, scenario));
  return urls.get(picture);
}
