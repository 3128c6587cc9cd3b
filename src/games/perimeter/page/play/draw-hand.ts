import type { Pen } from "../../../../api/game.ts";
import { type Form, TOWER_SIZE, WHOLE_FIELD } from "../../rules/data/towers.ts";
import { WHITE } from "../../rules/draw/colors.ts";
import { MOTIFS } from "../../rules/draw/motifs.ts";
import { drawIdleTower } from "../../rules/draw/towers.ts";
import { spellIn, spellRadius } from "../../rules/spells.ts";
import type { Hand, Spot } from "./hand.ts";

const COLORS = { allowed: 0x0fc46a, waiting: 0xffa51f, blocked: 0xff2f4f, selected: 0x3d7bff } as const;

function drawDisc(pen: Pen, { x, y }: Spot, radius: number, color: number, scale: number): void {
  const rim = 2.5 * scale;
  pen.alpha(0.2).disc(x, y, radius, color);
  pen.outline(2 * rim).disc(x, y, radius + rim / 2, WHITE);
  pen.outline(rim).disc(x, y, radius, color);
}

/** A tower that reaches everywhere shows crosshairs instead. */
function drawRange(pen: Pen, spot: Spot, { range }: Form, color: number, scale: number): void {
  drawDisc(pen, spot, range === WHOLE_FIELD ? TOWER_SIZE : range, color, scale);
  for (let arm = 0; range === WHOLE_FIELD && arm < 4; arm++) {
    const [x, y] = [Math.cos((arm * Math.PI) / 2) * TOWER_SIZE, Math.sin((arm * Math.PI) / 2) * TOWER_SIZE];
    pen.line(spot.x + 0.8 * x, spot.y + 0.8 * y, spot.x + 1.6 * x, spot.y + 1.6 * y, 3 * scale, color);
  }
}

export function drawHand(pen: Pen, hand: Hand): void {
  const { rules, selected } = hand;
  const { scale } = rules.map;
  const held = hand.held.value;
  const spot = hand.spot.value;
  if (selected) {
    drawRange(pen, selected, selected.form, COLORS.selected, scale);
    pen.outline(3 * scale).disc(selected.x, selected.y, 0.72 * TOWER_SIZE, WHITE);
  }
  if (!spot) return;
  const color = COLORS[hand.refusalAt(spot)?.kind ?? "allowed"];
  if (held?.kind === "new tower") {
    drawRange(pen, spot, held.form, color, scale);
    drawIdleTower(pen, held.form, spot.x, spot.y);
  } else if (held?.kind === "spell") {
    drawDisc(pen, spot, spellRadius(rules, held.slot), color, scale);
    MOTIFS[spellIn(rules, held.slot).motif](pen, spot.x, spot.y, 16 * scale, WHITE);
  } else {
    const under = hand.towerAt(spot);
    if (under) pen.outline(2 * scale).disc(under.x, under.y, 0.72 * TOWER_SIZE, COLORS.selected);
    else pen.outline(2 * scale).disc(spot.x, spot.y, 5 * scale, COLORS.selected);
  }
}
