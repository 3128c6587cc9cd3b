import { cosDegrees, sinDegrees } from "../../src/engine/math/trigonometry.ts";
import { type Baseline, EMITTER, HIT, isCulled, isNear, newFrames, RING_STEP_DEGREES, SPEED, touch } from "./arena.ts";

/**
 * A native generator for each bullet, which steers it every tick, written for speed. Bullets are typed arrays, kept in
 * order so that memory is read straight through, and the sines are the engine's, which are quicker than `Math`'s.
 */
export function generators(perRing: number, capacity: number): Baseline {
  const [xs, ys] = [0, 1].map(() => new Float32Array(capacity));
  const flags = new Uint8Array(capacity);
  const scripts: Generator<void>[] = [];
  const frames = newFrames(capacity);
  const totals = { live: 0, hits: 0, tick: 0 };
  /** The running script's bullet's. A float that was yielded, or kept and changed, would be boxed at every turn. */
  const angle = new Float64Array(1);

  function* weave(heading: number, firstPhase: number): Generator<void> {
    for (let turn = 0; ; turn++) {
      angle[0] = heading + 30 * sinDegrees(firstPhase + 5 * turn);
      yield;
    }
  }

  function move(frame: Float32Array): void {
    let kept = 0;
    for (let i = 0; i < totals.live; i++) {
      const script = scripts[i];
      script.next();
      const dx = SPEED * cosDegrees(angle[0]);
      const dy = SPEED * sinDegrees(angle[0]);
      const x = xs[i] + dx;
      const y = ys[i] + dy;
      if (isCulled(x, y)) continue;
      const touched = isNear(x, y) ? touch(x, y, dx, dy) : 0;
      totals.hits += touched & ~flags[i] & HIT;
      flags[kept] = flags[i] | touched;
      if (kept !== i) scripts[kept] = script;
      xs[kept] = frame[5 * kept] = x;
      ys[kept] = frame[5 * kept + 1] = y;
      frame[5 * kept + 2] = dx;
      frame[5 * kept + 3] = dy;
      frame[5 * kept++ + 4] = 1;
    }
    totals.live = kept;
  }

  function fireRing(frame: Float32Array): void {
    for (let index = 0; index < perRing; index++) {
      const i = totals.live++;
      xs[i] = frame[5 * i] = EMITTER.x;
      ys[i] = frame[5 * i + 1] = EMITTER.y;
      flags[i] = frame[5 * i + 2] = frame[5 * i + 3] = 0;
      frame[5 * i + 4] = 1;
      scripts[i] = weave(totals.tick * RING_STEP_DEGREES + (360 * index) / perRing, (index * 8 * 360) / perRing);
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
