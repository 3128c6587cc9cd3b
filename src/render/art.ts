/** One picture. `width` and `height` are the size in field px at which it is usually drawn. */
export type ArtImage = { readonly width: number; readonly height: number } & (
  | { readonly svg: string }
  | { readonly url: string }
);

/** A game's pictures, as plain data. `Pen.image` names one by its position in `images`. */
export interface Art {
  readonly images: readonly ArtImage[];
}
