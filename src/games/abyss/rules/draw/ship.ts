/** The player: the ship below the bullets, and its hitbox, shield and bomb above them. */
import { Button, type Pen } from "../../../../api/game.ts";
import { powerTier } from "../drops.ts";
import { BOMB_TICKS, bombRadius, GRACE_TICKS, grazeRadiusOf } from "../player.ts";
import { frameAt, isStock, SPRITES } from "../sprites.ts";
import { type Abyss, ownColorOf, shipOf } from "../state.ts";
import { drawSprite } from "./sprite.ts";

const SHIP_SCALE = 0.85;
/** In a field wider than this, a ring helps the eye to find the ship. */
const LARGE_FIELD_PX = 1000;
const BOMB_COLOR = 0x7fe8ff;
const BOMB_PETALS = 12;

export function drawShip(world: Abyss, pen: Pen): void {
  const { globals, tick } = world;
  const { x, y, dx, dy } = world.player;
  if (globals.lives === 0) return;
  const { sprite } = shipOf(world);
  const stock = isStock(sprite);
  if (stock) drawShipLights(world, pen, sprite.color);
  pen.moved(dx, dy).whitened(globals.graceTicks > 0 ? 0.9 : 0);
  pen.alpha(globals.safeTicks > 0 ? 0.7 : 1);
  const upward = sprite.turns ? -90 - sprite.facing : 0;
  if (stock) {
    const width = sprite.width * (SHIP_SCALE - Math.min(5, Math.abs(dx)) * 0.02);
    pen.turned(upward + dx * 1.6).image(frameAt(sprite, tick), x, y, width, sprite.height * SHIP_SCALE);
  } else {
    drawSprite(pen, sprite, tick, x, y, upward);
  }
}

function drawShipLights(world: Abyss, pen: Pen, color: number): void {
  const { globals, tick } = world;
  const { x, y, dx, dy } = world.player;
  const flame = 13 - dy + 2 * Math.sin(tick * 0.9);
  pen.moved(dx, dy).additive().alpha(0.7);
  pen.glow(x, y + 12 + flame / 2, 5, flame, color);

  // One light circles the ship for each tier of power.
  const tier = powerTier(world);
  for (let i = 0; i < tier; i++) {
    const around = tick / 16 + (i * 2 * Math.PI) / tier;
    const reach = 30 - 10 * globals.focus;
    pen.moved(dx, dy).additive();
    pen.alpha(globals.buttons & Button.fire ? 0.8 : 0.5);
    pen.glow(x + reach * Math.cos(around), y + 4 + 0.4 * reach * Math.sin(around), 5, 5, color);
  }
}

function drawBomb(world: Abyss, pen: Pen): void {
  const { bombX: x, bombY: y, bombTicksLeft } = world.globals;
  const left = bombTicksLeft / BOMB_TICKS;
  const radius = bombRadius(world);
  const color = ownColorOf(world) ?? BOMB_COLOR;
  pen.flash(color, 0.4 * left * left * left);
  // Rings of lines cost far fewer pixels than outlined discs the size of the field.
  for (let ring = 0; ring < 3; ring++) {
    const reach = radius * (1 - 0.17 * ring);
    for (let i = 0; i < 48; i++) {
      const from = (i * Math.PI) / 24;
      pen.additive().alpha(left * (1 - 0.25 * ring));
      pen.turned(i * 7.5 + 90);
      pen.glow(x + reach * Math.cos(from), y + reach * Math.sin(from), reach * 0.16, 16 - 4 * ring, color);
    }
  }
  if (!isStock(shipOf(world).sprite)) return;
  const bloom = 1 - left * left * left;
  for (let i = 0; i < BOMB_PETALS; i++) {
    const angle = (i * 360) / BOMB_PETALS + 70 * bloom;
    const radians = (angle * Math.PI) / 180;
    pen.additive().alpha(left).turned(angle);
    const reach = 130 * bloom;
    pen.glow(
      x + reach * Math.cos(radians),
      y + reach * Math.sin(radians),
      reach + 10,
      15,
      i % 2 ? 0x8f7fff : BOMB_COLOR,
    );
  }
  pen.additive().alpha(left);
  pen.turned(-120 * bloom).image(SPRITES.sigil.frames[0], x, y, 330 * bloom, 330 * bloom, BOMB_COLOR);
}

export function drawShipMarks(world: Abyss, pen: Pen): void {
  const { globals } = world;
  const { x, y, dx, dy } = world.player;
  if (globals.bombTicksLeft > 0) drawBomb(world, pen);
  if (globals.lives === 0) return;
  if (world.field.width > LARGE_FIELD_PX) {
    pen.moved(dx, dy).alpha(0.8);
    pen.outline(2.5).disc(x, y, 44 + 3 * Math.sin(world.tick / 12), 0xffffff);
  }
  if (globals.safeTicks > 0) {
    // The bubble shrinks as the shield runs out.
    pen.moved(dx, dy).additive().alpha(0.65);
    pen.outline(2).disc(x, y, 14 + 22 * Math.min(1, globals.safeTicks / 70), ownColorOf(world) ?? BOMB_COLOR);
  }
  if (globals.graceTicks > 0) {
    pen.outline(3).disc(x, y, 8 + (60 * globals.graceTicks) / GRACE_TICKS, 0xff4058);
    pen.flash(0xff2040, 0.16);
  }
  if (globals.focus === 0) return;
  const { hitRadius } = shipOf(world);
  pen.moved(dx, dy).alpha(0.3 * globals.focus);
  pen.outline(1).disc(x, y, grazeRadiusOf(world) * (2 - globals.focus), 0xffffff);
  pen.moved(dx, dy).alpha(globals.focus);
  pen.disc(x, y, hitRadius + 2, 0xe01848);
  pen.moved(dx, dy).alpha(globals.focus);
  pen.disc(x, y, hitRadius, 0xffffff);
}
