import type { Pen } from "../../../../api/game.ts";
import { SINKING_TICKS } from "../boss.ts";
import { Drop } from "../drops.ts";
import { FLASH_TICKS } from "../enemies.ts";
import { LEVEL_CLEAR_TICKS } from "../progress.ts";
import { isStock } from "../sprites.ts";
import { type Abyss, BossStatus, ownColorOf, Status, typeOf } from "../state.ts";
import { drawBackdrop } from "./backdrops.ts";
import { drawBossAura } from "./boss.ts";
import { drawShip, drawShipMarks } from "./ship.ts";
import { drawSprite } from "./sprite.ts";

const FADE_TICKS = 40;

function drawEnemy(world: Abyss, pen: Pen, row: number): void {
  const { globals } = world;
  const { enemies } = world.tables;
  const { sprite, phases } = typeOf(world, row);
  const isBoss = phases.length > 0;
  if (isBoss) drawBossAura(world, pen, row);
  let whiteness = (enemies.flash[row] / FLASH_TICKS) * (isBoss ? 0.13 : 0.75);
  if (isBoss && globals.bossStatus === BossStatus.sinking) whiteness = 1 - globals.bossTicksLeft / SINKING_TICKS;
  pen.moved(enemies.dx[row], enemies.dy[row]).whitened(whiteness);
  const lean = isStock(sprite) ? Math.max(-14, Math.min(14, enemies.dx[row] * 3)) : 0;
  const angle = sprite.turns ? enemies.heading[row] - sprite.facing : lean;
  // Stock creatures swim out of step with each other. An own animation starts at its first frame.
  const tick = isStock(sprite) ? world.tick + 7 * enemies.id[row] : enemies.age[row];
  drawSprite(pen, sprite, tick, enemies.x[row], enemies.y[row], angle);
}

function drawDrops(world: Abyss, pen: Pen): void {
  const { x, y, dx, dy, kind, alive, count } = world.tables.drops;
  for (let row = 0; row < count; row++) {
    if (alive[row] === 0) continue;
    pen.moved(dx[row], dy[row]);
    if (kind[row] === Drop.mote) {
      pen
        .additive()
        .alpha(0.75)
        .glow(x[row], y[row], 5, 5, ownColorOf(world) ?? 0x8fffc8);
    } else {
      drawSprite(pen.alpha(0.9), world.data.dropSprites[kind[row]], world.tick, x[row], y[row], 0);
    }
  }
}

/** The backdrop goes dark between two levels. */
function drawFade({ globals, field, tick }: Abyss, pen: Pen): void {
  let darkness = 0;
  if (globals.status === Status.levelClear) darkness = 1 - (LEVEL_CLEAR_TICKS - globals.statusTick) / FADE_TICKS;
  else if (globals.status === Status.fighting && globals.statusTick < tick)
    darkness = 1 - globals.statusTick / FADE_TICKS;
  if (darkness <= 0) return;
  pen.alpha(darkness).rectangle(field.width / 2, field.height / 2, field.width + 40, field.height + 40, 0x010208);
}

export function drawAbyss(world: Abyss, pen: Pen): void {
  const { tremor } = world.globals;
  const { enemies } = world.tables;
  drawBackdrop(world, pen);
  drawFade(world, pen);
  pen.endBackdrop();
  for (let row = 0; row < enemies.count; row++) if (enemies.alive[row] === 1) drawEnemy(world, pen, row);
  drawDrops(world, pen);
  drawShip(world, pen);
  pen.bullets();
  drawShipMarks(world, pen);
  pen.shake(tremor * Math.sin(world.tick * 2.1), tremor * Math.cos(world.tick * 2.9));
}
