/** A quick measurement of what a bullet costs on this machine. Import it lazily: it brings the engine with it. */
import { defineGame } from "../../engine/game.ts";
import { createSimulation } from "../../engine/simulation.ts";
import { createRenderer } from "../../render/create-renderer.ts";

/** Ms for one small, curving bullet in one tick, and in one picture. */
export interface BulletCost {
  readonly simulationMs: number;
  readonly drawingMs: number;
}

const FIELD = { width: 1920, height: 1080 };
/** It tries more and more bullets, until they take long enough to time. */
const COUNTS = [4096, 16_384, 65_536, 262_144];
const LONG_ENOUGH_MS = 12;
const TRIES = 3;

const swirl = defineGame({ id: "swirl", version: 1, load: () => ({ field: FIELD }), step() {} });

/** The best of a few, since the first may wait for a compiler and any may be interrupted. */
async function bestTime(work: () => unknown): Promise<number> {
  let best = Number.POSITIVE_INFINITY;
  for (let tries = 0; tries < TRIES; tries++) {
    const start = performance.now();
    await work();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

export async function measureBulletCost(): Promise<BulletCost> {
  const simulation = createSimulation(swirl, { capacity: COUNTS.at(-1) }, { frames: 1 });
  const { bullets } = simulation.world;
  const [frame] = simulation.frames;
  const canvas = Object.assign(document.createElement("canvas"), { width: FIELD.width / 2, height: FIELD.height / 2 });
  const renderer = await createRenderer({ canvas, limits: simulation.frameLimits });
  const view = { revision: 0 };
  const step = (): void => simulation.step(undefined, frame);
  const draw = (): Promise<void> => {
    view.revision++;
    renderer.draw(frame, 1, view);
    return renderer.finish();
  };
  try {
    step();
    const emptyMs = await bestTime(draw);
    let cost = { simulationMs: 0, drawingMs: 0 };
    for (const count of COUNTS) {
      for (let index = bullets.count; index < count; index++) {
        const x = FIELD.width * ((index * 0.754878) % 1);
        bullets.fire({ x, y: FIELD.height * ((index * 0.56984) % 1), turn: 9, style: "dot", scale: 0.5 });
      }
      const simulationMs = await bestTime(step);
      const drawingMs = Math.max(0, (await bestTime(draw)) - emptyMs);
      cost = { simulationMs: simulationMs / count, drawingMs: drawingMs / count };
      if (Math.max(simulationMs, drawingMs) > LONG_ENOUGH_MS) break;
    }
    return cost;
  } finally {
    renderer.dispose();
  }
}
