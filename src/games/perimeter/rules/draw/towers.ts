import type { ColorName, Pen } from "../../../../api/game.ts";
import { type Family, FORMS, type Form, formNamed, TOWER_SIZE } from "../data/towers.ts";
import type { Ground } from "../map.ts";
import type { PerimeterWorld } from "../state.ts";
import { INK, mix, RADIANS_PER_DEGREE, WHITE } from "./colors.ts";

const WARHEAD = formNamed("Missile").family.color;

/** How one tower stands. Its parts are placed by how far `ahead` and `aside` of its centre they are. */
class Turret {
  pen!: Pen;
  x = 0;
  y = 0;
  dx = 0;
  dy = 0;
  facing = 0;
  /** 1 as it fires, falling to 0. */
  recoil = 0;
  tick = 0;
  private cos = 1;
  private sin = 0;

  draw({ family, tier }: Form): void {
    this.cos = Math.cos(this.facing * RADIANS_PER_DEGREE);
    this.sin = Math.sin(this.facing * RADIANS_PER_DEGREE);
    PARTS[family.id](this, tier, family.color);
  }

  bar(ahead: number, aside: number, length: number, width: number, color: number): void {
    const x = this.x + ahead * this.cos - aside * this.sin;
    const y = this.y + ahead * this.sin + aside * this.cos;
    this.pen.moved(this.dx, this.dy).turned(this.facing).rectangle(x, y, length, width, color);
  }

  /** With 0 corners it is a disc. */
  plate(ahead: number, aside: number, radius: number, corners: number, color: number, twist = 0): void {
    const x = this.x + ahead * this.cos - aside * this.sin;
    const y = this.y + ahead * this.sin + aside * this.cos;
    const pen = this.pen.moved(this.dx, this.dy).turned(this.facing + twist);
    if (corners === 0) pen.disc(x, y, radius, color);
    else pen.polygon(x, y, radius, corners, color);
  }
}

const PARTS: Readonly<Record<Family["id"], (turret: Turret, tier: number, color: number) => void>> = {
  bullet(turret, tier, color) {
    for (let barrel = 0; barrel <= tier; barrel++) {
      turret.bar(12 - 5 * turret.recoil, 6 * barrel - 3 * tier, 20, tier === 0 ? 7 : 4.5, INK);
    }
    turret.plate(0, 0, 12.5, 0, INK);
    turret.plate(0, 0, 10, 0, color);
    turret.plate(0, 0, 3.5, 0, WHITE);
  },
  missile(turret, tier, color) {
    turret.bar(-3, 0, 19, 16 + 6 * tier, INK);
    for (let rocket = 0; rocket <= tier; rocket++) {
      const aside = 8 * rocket - 4 * tier;
      turret.bar(-1 - 4 * turret.recoil, aside, 18, tier === 0 ? 8 : 5, WHITE);
      turret.plate(11 - 8 * turret.recoil, aside, tier === 0 ? 10 : 7, 3, color);
    }
    turret.bar(-9, 0, 4, 12 + 6 * tier, color);
  },
  freeze(turret, tier, color) {
    if (tier > 0) turret.plate(0, 0, 19, 3, INK, 60);
    turret.plate(0, 0, 19 - 3 * turret.recoil, 3, INK);
    turret.plate(0, 0, 12.5, 6, color, 30);
    turret.plate(0, 0, 6 + 3 * turret.recoil, 6, WHITE, turret.tick % 360);
  },
  sniper(turret, tier, color) {
    turret.bar(14 - 8 * turret.recoil, 0, 30, 3.5, INK);
    for (let coil = 0; coil <= tier; coil++) turret.bar(26 - 5 * coil - 8 * turret.recoil, 0, 3, 9, color);
    turret.plate(0, 0, 15, 4, INK);
    turret.plate(0, 0, 11.5, 4, color);
    turret.plate(0, 0, 4, 4, WHITE);
  },
  tank(turret, tier, color) {
    turret.bar(0, 0, 32, 31, INK);
    turret.bar(0, 0, 27, 19, color);
    turret.plate(17, 0, 11, 3, INK);
    turret.plate(17, 0, 6, 3, WHITE);
    turret.plate(-3, 0, 6, 6, INK);
    for (let side = -1; tier > 0 && side <= 1; side += 2) {
      turret.bar(-1, 12 * side, 18, 4, WHITE);
      turret.plate(9 - 6 * turret.recoil, 12 * side, 6, 3, WARHEAD);
    }
  },
  flame(turret, _tier, color) {
    const spin = (2 * turret.tick) % 360;
    turret.plate(0, 0, 18, 4, INK, spin);
    turret.plate(0, 0, 18, 4, color, spin + 45);
    turret.plate(0, 0, 11 + 6 * turret.recoil, 3, 0xffd23a, 360 - spin);
    turret.plate(0, 0, 4, 0, WHITE);
  },
  volley(turret, _tier, color) {
    turret.plate(0, 0, 18, 3, INK);
    turret.plate(0, 0, 18, 3, INK, 60);
    turret.plate(0, 0, 9, 0, color);
  },
};

const turret = new Turret();

function drawPlinth(pen: Pen, { family, tier }: Form, x: number, y: number): void {
  const radius = TOWER_SIZE / 2 + 1;
  const rim = 1 + 1.5 * tier;
  const below = y + 4;
  const color = tier === 2 ? mix(WHITE, family.color, 0.25) : WHITE;
  pen.alpha(0.22).turned(22.5).polygon(x, below, radius, 8, INK);
  pen.turned(22.5).polygon(x, y, radius, 8, color);
  if (tier > 0) pen.outline(rim).turned(22.5).polygon(x, y, radius, 8, family.color);
}

/** A tower at rest, as the hand and the shop show it. */
export function drawIdleTower(pen: Pen, form: Form, x: number, y: number): void {
  drawPlinth(pen, form, x, y);
  Object.assign(turret, { pen, x, y, dx: 0, dy: 0, facing: -90, recoil: 0, tick: 0 }).draw(form);
}

export function drawTowers({ tables: { towers }, tick }: PerimeterWorld, pen: Pen): void {
  turret.pen = pen;
  turret.tick = tick;
  // Plinths come first, because tanks drive over them.
  for (let row = 0; row < towers.count; row++) {
    if (towers.alive[row]) drawPlinth(pen, FORMS[towers.form[row]], towers.homeX[row], towers.homeY[row]);
  }
  for (let row = 0; row < towers.count; row++) {
    if (!towers.alive[row]) continue;
    turret.x = towers.x[row];
    turret.y = towers.y[row];
    turret.dx = towers.dx[row];
    turret.dy = towers.dy[row];
    turret.facing = towers.facing[row];
    turret.recoil = Math.max(0, 1 - towers.sinceAttack[row] / 10);
    turret.draw(FORMS[towers.form[row]]);
  }
}

const VOLLEY_COLORS: readonly ColorName[] = ["white", "pink", "pink", "violet", "violet", "blue", "cyan"];

/** Volleys are coloured in bands around the base. */
export function volleyColor({ base, field }: Ground, x: number, y: number): ColorName {
  const across = (x - base.x) / field.width;
  const down = (y - base.y) / field.height;
  const band = Math.floor(2 * Math.sqrt(across * across + down * down) * VOLLEY_COLORS.length);
  return VOLLEY_COLORS[Math.min(band, VOLLEY_COLORS.length - 1)];
}
