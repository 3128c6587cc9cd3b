import type { Scenario } from "../../../api/game.ts";
import type { Art } from "../../../api/index.ts";
import type { Content } from "../rules/level/content.ts";
import { contentOf } from "../rules/level/read.ts";
import { SPRITES } from "../rules/sprites.ts";
import { abyssArt } from "./art/art.ts";

const BLANK = { width: 1, height: 1, svg: '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>' };

function contentOrNothing(scenario: Scenario): Content | undefined {
  try {
    return contentOf(scenario);
  } catch {
    // The worker meets the same fault, and reports it with its line.
    return undefined;
  }
}

/** A game with its own backdrops is spared painting the stock pictures that it never shows, and their room in the atlas. */
export function stockArtFor(scenario: Scenario): Art {
  const content = contentOrNothing(scenario);
  if (!content || content.levels.some(({ backdrop }) => typeof backdrop === "string")) return abyssArt;
  const actors = [...content.ships, ...content.levels.flatMap(({ types }) => types)];
  const sprites = [SPRITES.sigil, ...content.dropSprites, ...actors.map(({ sprite }) => sprite)];
  const used = new Set(sprites.flatMap(({ frames }) => frames));
  return { images: abyssArt.images.map((image, number) => (used.has(number) ? image : BLANK)) };
}
