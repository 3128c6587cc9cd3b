import type { Scenario } from "../../../api/game.ts";
import { contentOf } from "./level/read.ts";
import type { Outline, Picture } from "./protocol.ts";
import { isStock, type Sprite, STOCK_IMAGES } from "./sprites.ts";

/** The words, music and colours of a scenario's ships, levels, waves and phases. Throws a `SourceError` for a faulty level. */
export function outlineOf(scenario: Scenario): Outline {
  const content = contentOf(scenario);
  const pictureOf = (sprite: Sprite): Picture =>
    isStock(sprite) ? sprite.frames[0] : content.images[sprite.frames[0] - STOCK_IMAGES];
  return {
    title: content.title,
    subtitle: content.subtitle,
    epilogue: content.epilogue,
    theme: content.theme,
    underwater: content.levels.some(({ backdrop }) => typeof backdrop === "string"),
    ships: content.ships.map(({ title, description, sprite }) => ({
      title,
      description,
      picture: pictureOf(sprite),
    })),
    levels: content.levels.map(({ title, subtitle, music, backdrop, capacity, field, waves }) => ({
      title,
      subtitle,
      music,
      water: typeof backdrop === "string" ? backdrop : undefined,
      capacity,
      field,
      waves: waves.map(({ title, dialogue, boss }) => ({
        title,
        dialogue,
        boss: boss && {
          title: boss.title,
          picture: pictureOf(boss.sprite),
          phases: boss.phases.map(({ title, ticks, music }) => ({ title, ticks, music })),
        },
      })),
    })),
  };
}
