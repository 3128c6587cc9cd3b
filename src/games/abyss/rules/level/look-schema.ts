/** What a level file says about pictures, music and colours. */
import * as v from "valibot";
import { MUSIC } from "../protocol.ts";
import type { SpriteName } from "../sprites.ts";
import { about, color, file, imageFile, list, number, pair, ticks, whole } from "./schema-parts.ts";

export const BACKDROP_NAMES = ["twilight", "midnight", "hadal", "void"] as const;
export const MAX_FRAMES = 256;

const pixelated = v.optional(about("Keeps hard edges, for pixel art.", v.boolean()), false);
const size = (least: number) =>
  v.optional(about("The longer side as it is drawn, in px. Default: the picture's own.", number(least, 4096)));

const ownSprite = v.strictObject({
  image: v.optional(imageFile),
  rect: v.optional(about("[x, y, width, height] within the image.", v.pipe(v.array(whole(0, 65_536)), v.length(4)))),
  frames: v.optional(about("How many equal frames lie side by side, left to right.", whole(1, MAX_FRAMES))),
  sheet: v.optional(file("The JSON that Aseprite or TexturePacker exports")),
  tag: v.optional(about("A tag of the sheet, or the name that its frames share. Default: every frame.", v.string())),
  framePeriod: v.optional(about("Ticks for each frame. Default: the sheet's durations, or else 6.", ticks(1))),
  size: size(1),
  pixelated,
  points: v.optional(
    about(
      'The way the picture faces, if it should turn the way it moves. "none" stays upright.',
      v.picklist(["none", "right", "down", "left", "up"]),
    ),
    "none",
  ),
  color: v.optional(about("The colour of its glow and its explosion.", color)),
});

export const sprite = <const Names extends readonly SpriteName[]>(names: Names) =>
  about('A stock sprite, or your own: { "image" } or { "sheet", "tag" }.', v.union([v.picklist(names), ownSprite]));

const layer = v.strictObject({
  image: imageFile,
  scroll: v.optional(about("[x, y] in px a tick.", pair(100)), [0, 0]),
  size: size(1),
  alpha: v.optional(about("Opacity.", number(0, 1)), 1),
  pixelated,
});

export const backdrop = v.union([
  v.picklist(BACKDROP_NAMES),
  v.strictObject({
    layers: v.optional(about("Tiled pictures, the furthest first.", v.pipe(v.array(layer), v.maxLength(16))), []),
    colors: v.optional(about("Behind the layers: one colour, or the top's and the bottom's.", list(color, 2))),
  }),
]);

export const music = v.union([
  v.picklist(MUSIC),
  v.strictObject({
    file: file("An Ogg, MP3, WAV, FLAC or M4A file"),
    loopFrom: v.optional(about("Where it goes back to after its end, in seconds.", number(0, 86_400)), 0),
  }),
]);

export const theme = about(
  "The colours of the menus, and of the page around the field.",
  v.strictObject({ accent: v.optional(color), background: v.optional(color) }),
);

const dropSprite = v.optional(ownSprite);
export const dropSprites = about(
  "Your own pictures for what enemies drop.",
  v.strictObject({ points: dropSprite, power: dropSprite, health: dropSprite, bombs: dropSprite }),
);

export type OwnSpriteFile = v.InferOutput<typeof ownSprite>;
export type BackdropFile = v.InferOutput<typeof backdrop>;
export type MusicFile = v.InferOutput<typeof music>;
