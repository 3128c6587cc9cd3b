/** What surrounds a boss: its aura, the ring of its health, and its shadow sweeping by as a phase begins. */
import type { Pen } from "../../../../api/game.ts";
import { frameAt, isStock, SPRITES, type Sprite } from "../sprites.ts";
import { type Abyss, BossStatus, typeOf } from "../state.ts";

const RING_SEGMENTS = 60;
const RING_FILL_TICKS = 30;
const SWEEP_TICKS = 90;

/** So that the player can see how the fight goes without looking up from the boss. */
function drawHealthRing(world: Abyss, pen: Pen, row: number, radius: number, age: number): void {
  const { x, y, dx, dy } = world.tables.enemies;
  const { color } = typeOf(world, row).sprite;
  const filled = RING_SEGMENTS * world.globals.bossHealth * Math.min(1, age / RING_FILL_TICKS);
  const length = (2 * Math.PI * radius) / RING_SEGMENTS - 2;
  for (let i = 0; i < RING_SEGMENTS; i++) {
    const degrees = -90 - ((i + 0.5) * 360) / RING_SEGMENTS;
    const radians = (degrees * Math.PI) / 180;
    pen
      .moved(dx[row], dy[row])
      .additive()
      .turned(degrees + 90);
    pen.alpha(0.06 + 0.34 * Math.max(0, Math.min(1, filled - i)));
    pen.rectangle(x[row] + radius * Math.cos(radians), y[row] + radius * Math.sin(radians), length, 2.5, color);
  }
}

/** It rushes in, lingers and rushes out, under the bullets and too faint to be taken for the boss. */
function drawSweep({ field, tick }: Abyss, pen: Pen, sprite: Sprite, age: number): void {
  const along = (t: number): number => 0.5 - 0.12 * (2 * t - 1) - 0.7 * (2 * t - 1) ** 5;
  const t = age / SWEEP_TICKS;
  const fade = Math.min(1, 2.2 * Math.sin(Math.PI * t));
  const scale = (0.72 * Math.min(field.width, field.height)) / Math.max(sprite.width, sprite.height);
  const x = field.width * along(t);
  const y = field.height * 0.58;
  pen.additive().alpha(0.3 * fade);
  pen.turned(-12).glow(field.width / 2, y, field.width * 0.9, 46 * fade, sprite.color);
  pen.moved(x - field.width * along(t - 1 / SWEEP_TICKS), 0).additive(0.6);
  pen.alpha(0.36 * fade).turned(-12);
  pen.image(frameAt(sprite, tick), x, y, sprite.width * scale, sprite.height * scale);
}

export function drawBossAura(world: Abyss, pen: Pen, row: number): void {
  const { globals, tick } = world;
  if (globals.bossStatus !== BossStatus.attacking) return;
  const { x, y, dx, dy } = world.tables.enemies;
  const { sprite, phases } = typeOf(world, row);
  const age = phases[globals.phase].ticks - globals.phaseTicksLeft;
  const reach = Math.max(sprite.width, sprite.height, isStock(sprite) ? 170 : 40);
  const size = reach * (1.02 + 0.04 * Math.sin(tick / 40));
  pen.moved(dx[row], dy[row]).additive().alpha(0.2);
  if (isStock(sprite)) {
    pen.turned((tick * 0.3) % 360).image(SPRITES.sigil.frames[0], x[row], y[row], size, size, sprite.color);
    if (age < SWEEP_TICKS) drawSweep(world, pen, sprite, age);
  } else {
    pen.glow(x[row], y[row], 0.7 * size, 0.7 * size, sprite.color);
  }
  drawHealthRing(world, pen, row, 0.5 * reach + 12, age);
  // Shows where to aim without looking up.
  pen.moved(dx[row], 0).additive().alpha(0.7);
  pen.glow(x[row], world.field.height, 34, 7, sprite.color);
}
