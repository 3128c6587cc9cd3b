/** Joins the art that the page gave to `mount` with the pictures that a run's scenario carries. */
import type { Scenario } from "../engine/game.ts";
import type { RunArt } from "../engine/own-art.ts";
import type { Art, SceneArt, SceneStyle } from "../render/art.ts";
import { readerOf } from "../script/sources.ts";

export const NO_ART: SceneArt = { images: [] };

/** Returns the page's own object when the run adds nothing, since atlases are remembered by it. */
export function sceneArtOf(page: Partial<Art> | undefined, run: RunArt, { files }: Scenario): SceneArt {
  const { images = [], styles = {} } = page ?? {};
  if (run.styles.length + run.images.length === 0) return page?.images ? (page as Art) : NO_ART;
  const read = readerOf(files);
  const ownStyles = run.styles.map((style): SceneStyle => {
    const { name, radius } = style;
    if (Object.hasOwn(styles, name)) return { ...styles[name], name, radius, source: styles[name] };
    return {
      ...style,
      source: "file" in style ? { file: style.file, place: style.place, text: read(style.file) } : undefined,
    };
  });
  return { images, ownStyles, carriedImages: run.images.map((image) => ({ ...image, text: read(image.file) })) };
}

/** Deep equality, but for places: moving a line in an editor must not paint the atlas again. */
export function looksTheSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  const [left, right] = [a, b] as Record<string, unknown>[];
  return Object.keys({ ...left, ...right }).every((key) => key === "place" || looksTheSame(left[key], right[key]));
}
