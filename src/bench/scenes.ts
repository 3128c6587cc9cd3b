import { summarise, type Timing, timeEach } from "../analysis/timing.ts";
import { arena } from "../arena/arena.ts";
import { createSimulation } from "../engine/simulation.ts";
import type { Simulation } from "../engine/simulation-types.ts";
import type { BenchScene as Scene } from "../games/listing.ts";
import { GAME_RULES } from "../games/rules.ts";
import { crossfire } from "./crossfire.ts";

export type { Scene };

export const RING_WARM_UP_TICKS = 330;
/** The mean ticks that a bullet of each kind of ring lives. */
const LIFE_TICKS = { straight: 185, curved: 173.3, scripted: 197 };
const MOTION = {
  straight: "speed: 2",
  curved: "speed: 1.5, accel: 0.007, turn: 0.12",
  scripted: "speed: 2, script: weave",
};

export const bulletsPerRing = (kind: keyof typeof LIFE_TICKS, bullets: number): number =>
  Math.ceil(bullets / LIFE_TICKS[kind]);

/** A ring every tick, in the arena, of the size that keeps about this many bullets alive. */
export function ringScene(kind: keyof typeof LIFE_TICKS, bullets: number): Scene {
  const count = bulletsPerRing(kind, bullets);
  const source = `import { ring, self, sin, tick } from "hailstorm/pattern";

function* weave(index) {
  const heading = self.angle;
  for (let phase = (index * 8 * 360) / ${count}; ; phase += 5) {
    self.angle = heading + 30 * sin(phase);
    yield;
  }
}

export default function* () {
  for (;;) {
    ring(${count}, { angle: tick * 0.618, style: "dot", ${MOTION[kind]} });
    yield;
  }
}`;
  const scenario = { entry: "scene.js", files: { "scene.js": source }, capacity: bullets + Math.ceil(bullets / 10) };
  return { name: `${kind}-${bullets}`, game: arena, scenario, warmUpTicks: RING_WARM_UP_TICKS };
}

export function crossfireScene(shots: number): Scene {
  return { name: `many-against-many-${shots}`, game: crossfire, scenario: { options: { shots } }, warmUpTicks: 100 };
}

const SIZES = [10_000, 100_000, 1_000_000];

export const SCENES: readonly Scene[] = [
  ...(["straight", "curved", "scripted"] as const).flatMap((kind) => SIZES.map((size) => ringScene(kind, size))),
  ...SIZES.map(crossfireScene),
  ...GAME_RULES.flatMap(({ benchScenes = [] }) => benchScenes),
];

export interface RunningScene {
  readonly simulation: Simulation;
  /** A whole tick, published into the next of three frames, as in the worker. */
  tick(): void;
}

export function warmUp({ game, scenario, warmUpTicks }: Scene, threads = 1): RunningScene {
  const simulation = createSimulation(game, scenario, { frames: 3, threads });
  const tick = (): void => simulation.step(undefined, simulation.frames[simulation.world.tick % 3]);
  for (let done = 0; done < warmUpTicks; done++) tick();
  return { simulation, tick };
}

export interface SceneResult {
  readonly name: string;
  /** After the last tick. */
  readonly live: number;
  readonly tickMs: Timing;
  readonly memoryBytes: number;
  readonly hash: string;
}

export function measureScene(scene: Scene, ticks: number, threads = 1): SceneResult {
  const { simulation, tick } = warmUp(scene, threads);
  const tickMs = summarise(timeEach(ticks, tick));
  const memoryBytes = simulation.memory.buffer.byteLength;
  return { name: scene.name, live: simulation.world.bullets.count, tickMs, memoryBytes, hash: simulation.hash() };
}
