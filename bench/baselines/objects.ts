import {
  type Baseline,
  EMITTER,
  HIT,
  isCulled,
  isNear,
  newFrames,
  RADIANS,
  RING_STEP_DEGREES,
  SPEED,
  touch,
} from "./arena.ts";

class Bullet {
  x = 0.5;
  y = 0.5;
  dx = 0.5;
  dy = 0.5;
  angle = 0.5;
  look = 1;
  flags = 0;

  aim(): void {
    this.dx = SPEED * Math.cos(this.angle * RADIANS);
    this.dy = SPEED * Math.sin(this.angle * RADIANS);
  }
}

/** A pooled object for each bullet. */
export function objects(perRing: number, capacity: number): Baseline {
  // The dead stay beyond `live`, for reuse.
  const bullets = Array.from({ length: capacity }, () => new Bullet());
  const frames = newFrames(capacity);
  const totals = { live: 0, hits: 0, tick: 0 };

  function publish({ x, y, dx, dy, look }: Bullet, frame: Float32Array, at: number): void {
    frame[at] = x;
    frame[at + 1] = y;
    frame[at + 2] = dx;
    frame[at + 3] = dy;
    frame[at + 4] = look;
  }

  function move(frame: Float32Array): void {
    for (let i = 0; i < totals.live; ) {
      const bullet = bullets[i];
      bullet.x += bullet.dx;
      bullet.y += bullet.dy;
      if (isCulled(bullet.x, bullet.y)) {
        bullets[i] = bullets[--totals.live];
        bullets[totals.live] = bullet;
        continue;
      }
      if (isNear(bullet.x, bullet.y)) {
        const touched = touch(bullet.x, bullet.y, bullet.dx, bullet.dy);
        totals.hits += touched & ~bullet.flags & HIT;
        bullet.flags |= touched;
      }
      publish(bullet, frame, 5 * i++);
    }
  }

  function fireRing(frame: Float32Array): void {
    for (let index = 0; index < perRing; index++) {
      const bullet = bullets[totals.live];
      bullet.x = EMITTER.x;
      bullet.y = EMITTER.y;
      bullet.angle = totals.tick * RING_STEP_DEGREES + (360 * index) / perRing;
      bullet.flags = 0;
      bullet.aim();
      publish(bullet, frame, 5 * totals.live++);
    }
  }

  return {
    tick() {
      move(frames[totals.tick % 3]);
      fireRing(frames[totals.tick % 3]);
      totals.tick++;
    },
    work: () => totals,
  };
}
