import type { Pen } from "../../../../api/game.ts";
import { FADE_TICKS, spellIn, spellRadius } from "../spells.ts";
import type { PerimeterWorld } from "../state.ts";
import { scatter, WHITE } from "./colors.ts";
import { LOOKS, Stage } from "./spell-looks.ts";

const KINKS_PER_BOLT = 5;
/** The size of a spell that has no place, and is shown at the base. */
const PLACELESS_RADIUS = 50;

const stage = new Stage();

export function drawCasts({ tables: { casts }, data }: PerimeterWorld, pen: Pen, layer: "ground" | "air"): void {
  stage.pen = pen;
  for (let row = 0; row < casts.count; row++) {
    const spell = spellIn(data, casts.slot[row]);
    stage.effect = spell.outcomes[casts.outcome[row]];
    stage.x = casts.x[row];
    stage.y = casts.y[row];
    stage.radius = spellRadius(data, casts.slot[row]) || PLACELESS_RADIUS * data.map.scale;
    stage.color = spell.color;
    stage.age = casts.age[row];
    // Whole for the first half of its fading, or the briefest spells would hardly be seen.
    stage.left = Math.min(1, (2 * (spell.lasts + FADE_TICKS - stage.age)) / FADE_TICKS);
    LOOKS[spell.name][layer]?.(stage);
  }
}

export function drawBolts({ tables: { bolts }, data }: PerimeterWorld, pen: Pen): void {
  for (let row = 0; row < bolts.count; row++) {
    const width = 6 * data.map.scale * (1 - bolts.age[row] / FADE_TICKS);
    const alongX = bolts.toX[row] - bolts.fromX[row];
    const alongY = bolts.toY[row] - bolts.fromY[row];
    let x = bolts.fromX[row];
    let y = bolts.fromY[row];
    for (let kink = 1; kink <= KINKS_PER_BOLT; kink++) {
      const seed = 64 * bolts.id[row] + 8 * kink + (bolts.age[row] >> 2);
      const aside = kink < KINKS_PER_BOLT ? 0.22 * (scatter(seed) - 0.5) : 0;
      const nextX = bolts.fromX[row] + (alongX * kink) / KINKS_PER_BOLT - aside * alongY;
      const nextY = bolts.fromY[row] + (alongY * kink) / KINKS_PER_BOLT + aside * alongX;
      pen.line(x, y, nextX, nextY, width, 0xffc400);
      pen.line(x, y, nextX, nextY, 0.4 * width, WHITE);
      x = nextX;
      y = nextY;
    }
  }
}
