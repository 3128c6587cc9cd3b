import type { Pen } from "../../../../api/game.ts";
import type { Spell } from "../data/spells.ts";
import { mix, WHITE } from "./colors.ts";

/** A small sign that fits within `r` of the centre. */
type Motif = (pen: Pen, x: number, y: number, r: number, color: number) => void;

export const MOTIFS: Readonly<Record<Spell["motif"], Motif>> = {
  flake(pen, x, y, r, color) {
    for (let angle = 30; angle < 180; angle += 60) pen.turned(angle).rectangle(x, y, 2 * r, 0.2 * r, color);
    pen.outline(0.18 * r).turned(30);
    pen.polygon(x, y, 0.64 * r, 6, color);
  },
  stones(pen, x, y, r, color) {
    for (let side = -1; side <= 1; side += 2) {
      pen.rectangle(x, y + 0.56 * r * side, 1.1 * r, 0.44 * r, color);
      pen.rectangle(x + 0.48 * r * side, y, 0.84 * r, 0.44 * r, color);
    }
  },
  flames(pen, x, y, r, color) {
    pen.disc(x, y + 0.3 * r, 0.62 * r, color);
    pen.turned(-100).polygon(x - 0.14 * r, y - 0.3 * r, 0.62 * r, 3, color);
    pen.turned(-70).polygon(x + 0.34 * r, y - 0.1 * r, 0.44 * r, 3, color);
    pen.turned(-90).polygon(x, y + 0.44 * r, 0.34 * r, 3, mix(color, WHITE, 0.7));
  },
  bolt(pen, x, y, r, color) {
    pen.line(x + 0.3 * r, y - 0.85 * r, x - 0.4 * r, y + 0.05 * r, 0.3 * r, color);
    pen.line(x - 0.4 * r, y + 0.05 * r, x + 0.4 * r, y - 0.05 * r, 0.3 * r, color);
    pen.line(x + 0.4 * r, y - 0.05 * r, x - 0.3 * r, y + 0.85 * r, 0.3 * r, color);
  },
  fangs(pen, x, y, r, color) {
    for (let tooth = -2; tooth <= 2; tooth++) {
      const jaw = tooth % 2 === 0 ? -1 : 1;
      pen.turned(-90 * jaw).polygon(x + 0.33 * r * tooth, y + 0.45 * r * jaw, 0.44 * r, 3, color);
    }
  },
  drop(pen, x, y, r, color) {
    pen.disc(x, y + 0.3 * r, 0.6 * r, color);
    pen.turned(-90).polygon(x, y - 0.3 * r, 0.6 * r, 3, color);
  },
  heart(pen, x, y, r, color) {
    pen.turned(45).rectangle(x, y + 0.12 * r, r, r, color);
    for (let side = -1; side <= 1; side += 2) pen.disc(x + 0.354 * r * side, y - 0.234 * r, 0.5 * r, color);
  },
  arrows(pen, x, y, r, color) {
    for (let side = -1; side <= 1; side += 2) pen.polygon(x + 0.4 * r * side - 0.1 * r, y, 0.6 * r, 3, color);
  },
  coin(pen, x, y, r, color) {
    pen.outline(0.22 * r).disc(x, y, 0.9 * r, color);
    pen.polygon(x, y, 0.46 * r, 4, color);
  },
  card(pen, x, y, r, color) {
    pen.outline(0.18 * r).turned(12);
    pen.rectangle(x, y, 1.25 * r, 1.75 * r, color);
    pen.turned(12).polygon(x, y, 0.36 * r, 4, color);
  },
};
