import type { Place } from "../engine/errors.ts";
import type { ScenarioImage, StyleLook } from "../engine/own-art.ts";

/** Where a picture that the page supplies comes from. */
export type PictureSource = { readonly svg: string } | { readonly url: string };

/** One picture. `width` and `height` are the size in field px at which it is usually drawn. */
export type ArtImage = { readonly width: number; readonly height: number } & PictureSource;

/** The picture for a bullet style. Its hit radius belongs to the rules. */
export type ArtStyle = StyleLook & PictureSource;

/** A game's pictures and sounds, as plain data. */
export interface Art {
  /** `Pen.image` names one by its position. */
  readonly images: readonly ArtImage[];
  /** By name, for the styles of `Setup.styles`. One with the name of a pattern's style replaces that picture. */
  readonly styles?: Readonly<Record<string, ArtStyle>>;
  /** The address of each sound, by name, for `Session.playSound`. One with the name of a pattern's sound replaces it. */
  readonly sounds?: Readonly<Record<string, string>>;
}

/** One of a scenario's files. `text` is undefined if it is not there. */
export interface CarriedFile {
  readonly file: string;
  readonly text: string | undefined;
  /** Where a pattern names it. */
  readonly place?: Place;
}

export interface SceneStyle extends StyleLook {
  readonly name: string;
  readonly radius: number;
  /** Undefined if nothing gives it a picture. */
  readonly source: PictureSource | CarriedFile | undefined;
}

/** All that a renderer draws from, for one run: what the page gave, and what the scenario carries. */
export interface SceneArt {
  readonly images: readonly ArtImage[];
  /** They are numbered on from `images`. */
  readonly carriedImages?: readonly (ScenarioImage & CarriedFile)[];
  /** In the order of their numbers. */
  readonly ownStyles?: readonly SceneStyle[];
}
