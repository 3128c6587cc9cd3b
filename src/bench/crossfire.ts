import { defineGame, type Shot } from "../api/game.ts";

export const CROSSFIRE = { shotsPerEnemy: 10, enemyRadius: 4, shotRadius: 2, shotSpeed: 8, enemySpeed: 1.5 } as const;

/** 7680 × 4320 for 100,000 shots, and as crowded at any other count: about 3% of the shots hit in each tick. */
export function crossfireField(shots: number): { width: number; height: number } {
  const scale = Math.sqrt(shots / 100_000);
  return { width: Math.ceil(7680 * scale), height: Math.ceil(4320 * scale) };
}

const shot = { x: 0.5, y: 0.5, angle: 0.5, speed: CROSSFIRE.shotSpeed, style: "dot", friendly: true } satisfies Shot;

/** Many against many: `options.shots` shots among a tenth as many bouncing enemies. A shot that hits is replaced. */
export const crossfire = defineGame({
  id: "crossfire",
  version: 1,
  tables: {
    enemies: { capacity: 0, columns: { x: "f32", y: "f32", radius: "f32", vx: "f32", vy: "f32", wounds: "i32" } },
  },

  load({ options: { shots = 100_000 } = {} }) {
    const rows = { enemies: Math.ceil(shots / CROSSFIRE.shotsPerEnemy) };
    return { data: { shots }, field: crossfireField(shots), capacity: shots, rows };
  },

  init(world) {
    const { enemies } = world.tables;
    for (let row = enemies.add(); row >= 0; row = enemies.add()) {
      enemies.x[row] = world.random() * world.field.width;
      enemies.y[row] = world.random() * world.field.height;
      enemies.vx[row] = (2 * world.random() - 1) * CROSSFIRE.enemySpeed;
      enemies.vy[row] = (2 * world.random() - 1) * CROSSFIRE.enemySpeed;
      enemies.radius[row] = CROSSFIRE.enemyRadius;
    }
  },

  step(world) {
    const { bullets, space, tables } = world;
    const { width, height } = world.field;
    const { x, y, vx, vy, wounds, count } = tables.enemies;
    for (let row = 0; row < count; row++) {
      x[row] += vx[row];
      y[row] += vy[row];
      if (x[row] < 0 || x[row] > width) vx[row] = -vx[row];
      if (y[row] < 0 || y[row] > height) vy[row] = -vy[row];
    }
    world.advance();
    space.insert(tables.enemies);
    for (let i = 0, contacts = space.hitShots(); i < contacts; i++) {
      if (!bullets.isAlive(space.contactShot[i])) continue;
      bullets.vanish(space.contactShot[i]);
      wounds[space.contactRow[i]]++;
      world.score++;
    }
    for (let missing = world.data.shots - bullets.count; missing > 0; missing--) {
      shot.x = world.random() * width;
      shot.y = world.random() * height;
      shot.angle = world.random() * 360;
      bullets.fire(shot);
    }
  },
});
