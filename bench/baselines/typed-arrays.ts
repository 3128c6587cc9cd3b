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

/** Straight bullets in plain typed arrays: one fused pass, and swap-removal, which gives up the spawn order for speed. */
export function typedArrays(perRing: number, capacity: number): Baseline {
  const [xs, ys, dxs, dys, looks] = [0, 1, 2, 3, 4].map(() => new Float32Array(capacity));
  const flags = new Uint8Array(capacity);
  const frames = newFrames(capacity);
  const totals = { live: 0, hits: 0, tick: 0 };

  function move(frame: Float32Array): void {
    let { live } = totals;
    for (let i = 0; i < live; ) {
      const dx = dxs[i];
      const dy = dys[i];
      const x = xs[i] + dx;
      const y = ys[i] + dy;
      if (isCulled(x, y)) {
        live--;
        xs[i] = xs[live];
        ys[i] = ys[live];
        dxs[i] = dxs[live];
        dys[i] = dys[live];
        looks[i] = looks[live];
        flags[i] = flags[live];
        continue;
      }
      if (isNear(x, y)) {
        const touched = touch(x, y, dx, dy);
        totals.hits += touched & ~flags[i] & HIT;
        flags[i] |= touched;
      }
      xs[i] = frame[5 * i] = x;
      ys[i] = frame[5 * i + 1] = y;
      frame[5 * i + 2] = dx;
      frame[5 * i + 3] = dy;
      frame[5 * i + 4] = looks[i];
      i++;
    }
    totals.live = live;
  }

  function fireRing(frame: Float32Array): void {
    for (let index = 0; index < perRing; index++) {
      const angle = (totals.tick * RING_STEP_DEGREES + (360 * index) / perRing) * RADIANS;
      const i = totals.live++;
      xs[i] = frame[5 * i] = EMITTER.x;
      ys[i] = frame[5 * i + 1] = EMITTER.y;
      dxs[i] = frame[5 * i + 2] = SPEED * Math.cos(angle);
      dys[i] = frame[5 * i + 3] = SPEED * Math.sin(angle);
      looks[i] = frame[5 * i + 4] = 1;
      flags[i] = 0;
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

/** No simulation at all: the floor that memory sets. */
export function memoryCopy(bytes: number): () => void {
  const [from, to] = [1, 2].map((fill) => new Uint8Array(bytes).fill(fill));
  return () => to.set(from);
}
