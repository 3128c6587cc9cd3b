import type { ColorName, Pen } from "../../../../api/game.ts";
import { FORMS, type Form, TOWER_SIZE } from "../data/towers.ts";
import type { Ground } from "../map.ts";
import type { PerimeterWorld } from "../state.ts";
import { INK, RADIANS_PER_DEGREE, WHITE } from "./colors.ts";
import { PAD_SIZE, Prop, padOf, TURRET_SIZE, turretOf } from "./sprites.ts";

const RECOIL_TICKS = 10;
const RECOIL_PX = 5;
const FLASH_TICKS = 4;
/** How far ahead of its middle a gun's muzzle is. */
const MUZZLES: Readonly<Record<string, number>> = { bullet: 33, sniper: 42 };
/** Degrees a tick, for the families that spin in place of aiming. */
const SPINS: Readonly<Record<string, number>> = { freeze: 0.5, flame: 2 };

function drawPad(pen: Pen, form: Form, x: number, y: number): void {
  pen.alpha(0.28).image(padOf(form), x + 2, y + 5, PAD_SIZE, PAD_SIZE, 0);
  pen.image(padOf(form), x, y, PAD_SIZE, PAD_SIZE);
}

/** A tower at rest, as the hand and the shop show it. */
export function drawIdleTower(pen: Pen, form: Form, x: number, y: number): void {
  drawPad(pen, form, x, y);
  pen.turned(-45).image(turretOf(form), x, y, TURRET_SIZE, TURRET_SIZE);
}

function drawTurret(pen: Pen, towers: PerimeterWorld["tables"]["towers"], row: number, tick: number): void {
  const form = FORMS[towers.form[row]];
  const { id } = form.family;
  const since = towers.sinceAttack[row];
  const recoil = Math.max(0, 1 - since / RECOIL_TICKS);
  const spins = id in SPINS;
  const facing = spins ? (SPINS[id] * tick) % 360 : towers.facing[row];
  const aheadX = Math.cos(facing * RADIANS_PER_DEGREE);
  const aheadY = Math.sin(facing * RADIANS_PER_DEGREE);
  const kick = spins || !form.aims ? 0 : RECOIL_PX * recoil;
  const size = TURRET_SIZE * (spins ? 1 + 0.25 * recoil : 1);
  const x = towers.x[row] - kick * aheadX;
  const y = towers.y[row] - kick * aheadY;
  const image = turretOf(form);
  pen.moved(towers.dx[row], towers.dy[row]).turned(facing).alpha(0.28);
  pen.image(image, x + 1.5, y + 4, size, size, 0);
  pen.moved(towers.dx[row], towers.dy[row]).turned(facing).image(image, x, y, size, size);
  if (since >= FLASH_TICKS || !(id in MUZZLES)) return;
  const flash = 26 * (1 - since / (2 * FLASH_TICKS));
  pen.turned(facing).image(Prop.muzzle, x + MUZZLES[id] * aheadX, y + MUZZLES[id] * aheadY, flash, flash);
}

/** On a large field a tower is a few pixels across, so each stands in a bright ring of its family's colour. */
function drawHalos({ tables: { towers }, data: { map } }: PerimeterWorld, pen: Pen): void {
  const radius = TOWER_SIZE * (0.5 + 0.24 * map.scale);
  for (let layer = 0; layer < 3; layer++) {
    for (let row = 0; row < towers.count; row++) {
      if (!towers.alive[row]) continue;
      const color = layer === 0 ? INK : layer === 1 ? WHITE : FORMS[towers.form[row]].family.color;
      pen.disc(towers.homeX[row], towers.homeY[row], radius * (layer === 0 ? 1.2 : layer === 1 ? 0.95 : 0.8), color);
    }
  }
}

export function drawTowers(world: PerimeterWorld, pen: Pen): void {
  const { towers } = world.tables;
  if (world.data.map.scale > 1) drawHalos(world, pen);
  // Pads come first, because tanks drive over them.
  for (let row = 0; row < towers.count; row++) {
    if (towers.alive[row]) drawPad(pen, FORMS[towers.form[row]], towers.homeX[row], towers.homeY[row]);
  }
  for (let row = 0; row < towers.count; row++) if (towers.alive[row]) drawTurret(pen, towers, row, world.tick);
}

const VOLLEY_COLORS: readonly ColorName[] = ["white", "pink", "pink", "violet", "violet", "blue", "cyan"];

/** Volleys are coloured in bands around the base. */
export function volleyColor({ base, field }: Ground, x: number, y: number): ColorName {
  const across = (x - base.x) / field.width;
  const down = (y - base.y) / field.height;
  const band = Math.floor(2 * Math.sqrt(across * across + down * down) * VOLLEY_COLORS.length);
  return VOLLEY_COLORS[Math.min(band, VOLLEY_COLORS.length - 1)];
}
