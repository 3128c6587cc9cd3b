import type { Pen } from "../../../../api/game.ts";
import { FACTIONS } from "../data/spells.ts";
import type { Ground } from "../map.ts";
import { BASE_RADIUS } from "../placement.ts";
import { FULL_HEALTH } from "../state.ts";
import { INK, RADIANS_PER_DEGREE, WHITE } from "./colors.ts";

/** Draws within `r` of the centre. */
type Emblem = (pen: Pen, x: number, y: number, r: number, color: number, tick: number) => void;

const ELEMENTS = FACTIONS[0].spells.map((spell) => spell.color);
const HEALTH_PIPS = 20;
const BASTIONS = 6;

/** One for each of `FACTIONS`. */
const EMBLEMS: readonly Emblem[] = [
  (pen, x, y, r, color, tick) => {
    pen.turned(30).polygon(x, y, 0.56 * r, 6, color);
    pen.turned(-90).polygon(x, y, 0.34 * r, 3, WHITE);
    for (let i = 0; i < ELEMENTS.length; i++) {
      const angle = (45 + 90 * i + tick / 2) * RADIANS_PER_DEGREE;
      pen.disc(x + 0.78 * r * Math.cos(angle), y + 0.78 * r * Math.sin(angle), 0.17 * r, ELEMENTS[i]);
    }
  },
  (pen, x, y, r, color, tick) => {
    const breath = 1 + 0.04 * Math.sin(tick / 14);
    pen.turned(90).polygon(x, y + 0.1 * r, 0.78 * r * breath, 5, color);
    for (let side = -1; side <= 1; side += 2) {
      pen.turned(-90 + 22 * side).polygon(x + 0.48 * r * side, y - 0.52 * r, 0.36 * r, 3, color);
      pen.turned(90 + 62 * side).polygon(x + 0.28 * r * side, y - 0.04 * r, 0.21 * r, 3, WHITE);
    }
    pen.turned(90).polygon(x, y + 0.4 * r, 0.15 * r, 3, INK);
  },
  (pen, x, y, r, color, tick) => {
    const tilt = 15 + 10 * Math.sin(tick / 30);
    pen.turned(tilt).rectangle(x, y, 1.25 * r, 1.25 * r, color);
    pen.disc(x, y, 0.13 * r, WHITE);
    for (let i = 0; i < 4; i++) {
      const angle = (tilt + 45 + 90 * i) * RADIANS_PER_DEGREE;
      pen.disc(x + 0.48 * r * Math.cos(angle), y + 0.48 * r * Math.sin(angle), 0.13 * r, WHITE);
    }
  },
];

export function drawEmblem(pen: Pen, faction: number, x: number, y: number, radius: number, tick: number): void {
  EMBLEMS[faction](pen, x, y, radius, FACTIONS[faction].color, tick);
}

export function drawBase(pen: Pen, { base, scale }: Ground, faction: number, health: number, tick: number): void {
  const { x, y } = base;
  const radius = (BASE_RADIUS + 4) * scale;
  pen.alpha(0.22).disc(x + 2 * scale, y + 6 * scale, 1.14 * radius, INK);
  for (let bastion = 0; bastion < BASTIONS; bastion++) {
    const degrees = (360 * bastion) / BASTIONS;
    const bastionX = x + 0.98 * radius * Math.cos(degrees * RADIANS_PER_DEGREE);
    const bastionY = y + 0.98 * radius * Math.sin(degrees * RADIANS_PER_DEGREE);
    pen.turned(degrees).polygon(bastionX, bastionY, 0.32 * radius, 5, INK);
    pen.turned(degrees).polygon(bastionX, bastionY, 0.25 * radius, 5, FACTIONS[faction].color);
  }
  pen.disc(x, y, radius, INK);
  pen.disc(x, y, 0.74 * radius, WHITE);
  const lit = 2 * health > FULL_HEALTH ? 0x4be37a : 4 * health > FULL_HEALTH ? 0xffdc3a : 0xff4d5e;
  for (let pip = 0; pip < HEALTH_PIPS; pip++) {
    const degrees = (360 * pip) / HEALTH_PIPS - 90;
    const angle = degrees * RADIANS_PER_DEGREE;
    const color = pip * FULL_HEALTH < health * HEALTH_PIPS ? lit : 0x454d7d;
    const out = 0.87 * radius;
    pen.turned(degrees).rectangle(x + out * Math.cos(angle), y + out * Math.sin(angle), 5 * scale, 7.5 * scale, color);
  }
  drawEmblem(pen, faction, x, y, Math.round(0.68 * radius), tick);
}
