// The rules: shoot ten lanterns before their sparks hit you. They run in a worker, and in Node.
import { atan2, Button, defineGame, sin } from "hailstorm/game";

const LANTERNS_TO_WIN = 10;
const LANTERN_IMAGE = 0;
const POP = /** @type {const} */ ({ shape: "spark", count: 24, reach: 70, size: 3, ticks: 30, color: 0xffb347 });

export default defineGame({
  id: "lanterns",
  version: 1,
  // All state lives in tables and globals, so that snapshots, replays and rewinding see it.
  tables: { lanterns: { capacity: 32, columns: { x: "f32", y: "f32", radius: "f32", health: "i32", age: "i32" } } },
  globals: { lives: 3 },
  steering: { speed: 5, focusedSpeed: 2.5 },

  init({ player }) {
    player.place(240, 560);
    player.hitRadius = 2.5;
  },

  step(world, input) {
    const { player, bullets, space, globals, tick } = world;
    const { lanterns } = world.tables;

    player.steer(input);
    if (input.buttons & Button.fire && tick % 5 === 0) {
      bullets.fire({ x: player.x, y: player.y, angle: -90, speed: 12, style: "bolt", color: "cyan", friendly: true });
    }

    const born = tick % 80 === 0 ? lanterns.add() : -1;
    if (born >= 0) {
      lanterns.x[born] = 60 + 360 * world.random();
      lanterns.radius[born] = 18;
      lanterns.health[born] = 5;
    }

    for (let row = 0; row < lanterns.count; row++) {
      const age = ++lanterns.age[row];
      lanterns.x[row] += 0.6 * sin(2 * age);
      lanterns.y[row] += 0.7;
      const x = lanterns.x[row];
      const y = lanterns.y[row];
      if (y > world.field.height + 30) lanterns.remove(row);
      if (age % 70 > 0) continue;
      const aim = atan2(player.y - y, player.x - x);
      for (let turn = 0; turn < 360; turn += 20) {
        bullets.fire({ x, y, angle: aim + turn, speed: 2, style: "rice", color: "orange" });
      }
    }

    world.advance();
    space.insert(lanterns);
    for (let i = 0, contacts = space.hitShots(); i < contacts; i++) {
      const row = space.contactRow[i];
      if (!lanterns.alive[row] || !bullets.isAlive(space.contactShot[i])) continue;
      bullets.vanish(space.contactShot[i]);
      if (--lanterns.health[row] > 0) continue;
      world.effects.burst(lanterns.x[row], lanterns.y[row], POP);
      lanterns.remove(row);
      world.score++;
    }

    if (player.touching > 0) {
      globals.lives--;
      bullets.cancel();
    }
    if (globals.lives === 0) world.outcome = "lost";
    else if (world.score >= LANTERNS_TO_WIN) world.outcome = "won";
  },

  draw({ player, tables: { lanterns } }, pen) {
    pen.backdrop(0x1a1038, 0x060312);
    for (let row = 0; row < lanterns.count; row++) {
      pen.additive().alpha(0.4).glow(lanterns.x[row], lanterns.y[row], 50, 50, 0xff8f2e);
      pen.image(LANTERN_IMAGE, lanterns.x[row], lanterns.y[row], 40, 48);
    }
    pen.moved(player.dx, player.dy).turned(-90).polygon(player.x, player.y, 12, 3, 0x9ceaff);
  },
});
