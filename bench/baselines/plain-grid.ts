import { CROSSFIRE, crossfireField } from "../../src/bench/crossfire.ts";
import { drawAt, STREAM_STEP } from "../../src/engine/math/random.ts";
import { type Baseline, newFrames, RADIANS } from "./arena.ts";

const RANGE = CROSSFIRE.enemyRadius + CROSSFIRE.shotRadius;
const floats = (columns: number, length: number): Float32Array[] =>
  Array.from({ length: columns }, () => new Float32Array(length));

/** The many-against-many scene in plain typed arrays, with a counting-sorted grid and the same swept test. */
export function plainGrid(shots: number, cellPx: number): Baseline {
  const { width, height } = crossfireField(shots);
  const enemies = shots / CROSSFIRE.shotsPerEnemy;
  const [columns, rows] = [width, height].map((side) => Math.ceil(side / cellPx));
  const [enemyX, enemyY, enemyVx, enemyVy, sortedX, sortedY] = floats(6, enemies);
  const [xs, ys, dxs, dys] = floats(4, shots);
  const [cells, order, wounds] = [0, 1, 2].map(() => new Int32Array(enemies));
  const starts = new Int32Array(columns * rows + 1);
  const frames = newFrames(shots);
  const totals = { live: shots, hits: 0, tick: 0 };
  const counter = Int32Array.of(1);

  const cellAlong = (px: number, count: number): number => Math.max(0, Math.min(count - 1, (px * (1 / cellPx)) | 0));

  function random(): number {
    counter[0] += STREAM_STEP;
    return drawAt(counter[0]);
  }

  function respawn(shot: number): void {
    xs[shot] = random() * width;
    ys[shot] = random() * height;
    const angle = random() * 360 * RADIANS;
    dxs[shot] = CROSSFIRE.shotSpeed * Math.cos(angle);
    dys[shot] = CROSSFIRE.shotSpeed * Math.sin(angle);
  }

  function moveEnemies(): void {
    starts.fill(0);
    for (let i = 0; i < enemies; i++) {
      enemyX[i] += enemyVx[i];
      enemyY[i] += enemyVy[i];
      if (enemyX[i] < 0 || enemyX[i] > width) enemyVx[i] = -enemyVx[i];
      if (enemyY[i] < 0 || enemyY[i] > height) enemyVy[i] = -enemyVy[i];
      cells[i] = cellAlong(enemyY[i], rows) * columns + cellAlong(enemyX[i], columns);
      starts[cells[i]]++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    for (let i = 0; i < enemies; i++) {
      const place = --starts[cells[i]];
      order[place] = i;
      sortedX[place] = enemyX[i];
      sortedY[place] = enemyY[i];
    }
  }

  function firstHit(x: number, y: number, dx: number, dy: number): number {
    const reachX = Math.abs(dx) / 2 + RANGE;
    const reachY = Math.abs(dy) / 2 + RANGE;
    const left = cellAlong(x - dx / 2 - reachX, columns);
    const right = cellAlong(x - dx / 2 + reachX, columns);
    for (
      let row = cellAlong(y - dy / 2 - reachY, rows), last = cellAlong(y - dy / 2 + reachY, rows);
      row <= last;
      row++
    ) {
      for (let place = starts[row * columns + left], end = starts[row * columns + right + 1]; place < end; place++) {
        const fromX = x - sortedX[place];
        const fromY = y - sortedY[place];
        if (fromX * fromX + fromY * fromY > (RANGE + CROSSFIRE.shotSpeed) ** 2) continue;
        const back = Math.max(0, Math.min(1, (fromX * dx + fromY * dy) / (dx * dx + dy * dy)));
        if ((fromX - back * dx) ** 2 + (fromY - back * dy) ** 2 < RANGE * RANGE) return order[place];
      }
    }
    return -1;
  }

  function moveShots(frame: Float32Array): void {
    for (let i = 0; i < shots; i++) {
      const x = xs[i] + dxs[i];
      const y = ys[i] + dys[i];
      xs[i] = x;
      ys[i] = y;
      const enemy = firstHit(x, y, dxs[i], dys[i]);
      if (enemy >= 0) {
        wounds[enemy]++;
        totals.hits++;
      }
      if (enemy >= 0 || x < -64 || y < -64 || x > width + 64 || y > height + 64) respawn(i);
      frame[5 * i] = xs[i];
      frame[5 * i + 1] = ys[i];
      frame[5 * i + 2] = dxs[i];
      frame[5 * i + 3] = dys[i];
      frame[5 * i + 4] = 1;
    }
  }

  for (let i = 0; i < enemies; i++) {
    enemyX[i] = random() * width;
    enemyY[i] = random() * height;
    enemyVx[i] = (2 * random() - 1) * CROSSFIRE.enemySpeed;
    enemyVy[i] = (2 * random() - 1) * CROSSFIRE.enemySpeed;
  }
  for (let i = 0; i < shots; i++) respawn(i);
  return {
    tick() {
      moveEnemies();
      moveShots(frames[totals.tick++ % 3]);
    },
    work: () => totals,
  };
}
