import { type Burst, Button, defineGame, type World } from "../engine/game.ts";
import type { Pen } from "../engine/pen.ts";
import { compilePatterns } from "../script/compile.ts";
import { ArenaEvent } from "./events.ts";

const EMITTER = { x: 240, y: 160 };
const START = { x: 240, y: 560 };
const HIT_RADIUS = 2.5;
const GRAZE_RADIUS = 24;
/** With `options.repeat`, a pattern starts again this long after it has finished. */
const PAUSE_TICKS = 30;
/** Bullets that never leave do not hold a finished pattern up for longer than this. */
const PATIENCE_TICKS = 600;
const HURT_TICKS = 20;

const HIT_RING: Burst = { shape: "ring", count: 1, reach: 46, size: 5, ticks: 20, color: 0xff4560 };
const HIT_SPARKS: Burst = { shape: "spark", count: 12, reach: 54, size: 2.5, ticks: 24, color: 0xff8a70 };
const GRAZE_SPARKS: Burst = { shape: "spark", count: 2, reach: 26, size: 1.4, ticks: 14, color: 0xbfe9ff };

const tables = { emitters: { capacity: 1, columns: { handle: "f64" } } } as const;
const globals = { focused: 0, hurtTicks: 0, ticksWithoutScripts: 0, ticksFinished: 0, rounds: 0 };
type Arena = World<typeof tables, typeof globals, undefined>;

function startPattern(world: Arena): void {
  const { emitters } = world.tables;
  for (let row = 0; row < emitters.count; row++) {
    world.bullets.vanish(emitters.handle[row]);
    emitters.handle[row] = world.patterns.start(0, EMITTER.x, EMITTER.y);
  }
  world.globals.ticksWithoutScripts = world.globals.ticksFinished = 0;
  world.globals.rounds++;
}

function restartWhenFinished(world: Arena): void {
  const { globals, bullets } = world;
  if (world.patterns.threads === 0) globals.ticksWithoutScripts++;
  const finished = globals.ticksWithoutScripts > (bullets.count === 0 ? 0 : PATIENCE_TICKS);
  if (!finished || ++globals.ticksFinished < PAUSE_TICKS) return;
  bullets.cancel();
  startPattern(world);
  world.effects.emit(ArenaEvent.restart, EMITTER.x, EMITTER.y);
}

function drawBackdrop(world: Arena, pen: Pen): void {
  const { width, height } = world.field;
  pen.backdrop(0x0b1230, 0x04060f);
  for (let x = 80; x < width; x += 80) pen.alpha(0.07).rectangle(x, height / 2, 1, height, 0x7fa8ff);
  for (let y = 80; y < height; y += 80) pen.alpha(0.07).rectangle(width / 2, y, width, 1, 0x7fa8ff);
}

function drawEmitter(world: Arena, pen: Pen): void {
  const handle = world.tables.emitters.handle[0];
  if (!world.bullets.isAlive(handle)) return;
  const x = world.bullets.get(handle, "x");
  const y = world.bullets.get(handle, "y");
  pen.additive().alpha(0.35).glow(x, y, 40, 40, 0x7a5cff);
  pen.turned(world.tick).outline(1.5).alpha(0.8).polygon(x, y, 17, 6, 0xb9a6ff);
  pen
    .turned(-2 * world.tick)
    .outline(1.5)
    .polygon(x, y, 10, 3, 0xe8e0ff);
}

function drawShip(world: Arena, pen: Pen): void {
  const { x, y, dx, dy } = world.player;
  const hull = world.globals.hurtTicks > 0 ? 0xff6478 : 0x6fe3ff;
  pen.moved(dx, dy).additive().alpha(0.3).glow(x, y, 26, 26, hull);
  pen
    .moved(dx, dy)
    .additive()
    .alpha(0.8)
    .glow(x, y + 12, 4, 9 + (world.tick % 4), 0xffb45c);
  pen.moved(dx, dy).turned(-90).polygon(x, y, 14, 3, 0x10304a);
  pen.moved(dx, dy).turned(-90).outline(1.8).polygon(x, y, 14, 3, hull);
}

function drawHitbox(world: Arena, pen: Pen): void {
  const { x, y, dx, dy } = world.player;
  if (world.globals.focused) pen.moved(dx, dy).outline(1).alpha(0.4).disc(x, y, GRAZE_RADIUS, 0xbfe9ff);
  pen.moved(dx, dy).disc(x, y, HIT_RADIUS + 1.5, world.globals.focused ? 0xff3b4e : 0x0a1626);
  pen.moved(dx, dy).disc(x, y, HIT_RADIUS, 0xffffff);
}

/**
 * One pattern and one player, whom hits do not harm. The scenario's `entry` is the pattern. Its options are `copies`,
 * the number of emitters, and `repeat`, which if 1 starts a finished pattern again.
 */
export const arena = defineGame({
  id: "arena",
  version: 1,
  tables,
  globals,
  steering: { speed: 5, focusedSpeed: 2.5 },

  load({ entry, files, options }) {
    if (entry === undefined)
      throw new Error("The arena needs a pattern. Name one of the scenario's `files` as its `entry`.");
    return { patterns: compilePatterns([entry], files), rows: { emitters: options?.copies ?? 1 }, shapes: 64 };
  },

  init(world: Arena) {
    const { player } = world;
    player.place(START.x, START.y);
    player.hitRadius = HIT_RADIUS;
    player.grazeRadius = GRAZE_RADIUS;
    while (world.tables.emitters.add() >= 0);
    startPattern(world);
  },

  step(world, input) {
    const { player, globals, effects } = world;
    const { hits, grazes } = player;
    if (world.scenario.options?.repeat) restartWhenFinished(world);
    globals.focused = input.buttons & Button.focus ? 1 : 0;
    if (globals.hurtTicks > 0) globals.hurtTicks--;
    player.steer(input);
    world.advance();
    if (player.hits > hits && globals.hurtTicks < HURT_TICKS / 2) {
      globals.hurtTicks = HURT_TICKS;
      effects.burst(player.x, player.y, HIT_RING);
      effects.burst(player.x, player.y, HIT_SPARKS);
      effects.emit(ArenaEvent.hit, player.x, player.y);
    } else if (player.grazes > grazes) {
      effects.burst(player.x, player.y, GRAZE_SPARKS);
      effects.emit(ArenaEvent.graze, player.x, player.y);
    }
  },

  draw(world, pen) {
    drawBackdrop(world, pen);
    pen.endBackdrop();
    drawEmitter(world, pen);
    drawShip(world, pen);
    pen.bullets();
    drawHitbox(world, pen);
  },
});
