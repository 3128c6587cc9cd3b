import { arena } from "../../../src/arena/arena.ts";
import { createSimulation } from "../../../src/engine/simulation.ts";

const CROWD = `import { aim, bullets, cos, ring, self, sin, tick, tween } from "hailstorm/pattern";
function* weave(index) {
  for (let phase = index; ; phase += 5) {
    self.angle += (aim() - self.angle) / 50 + sin(phase) + Math.cos(phase % 7);
    self.speed = 1 + Math.hypot(cos(phase), 0.5);
    yield;
  }
}
function* wander() {
  for (;;) {
    self.scale = 1 - Math.random() ** 2 / 2;
    yield tween(self, { angle: self.angle + Math.random() * 9 }, 2);
  }
}
export default function* () {
  for (;;) {
    ring(200, { angle: tick, script: weave });
    ring(20, { tag: "loose", script: wander });
    for (const bullet of bullets({ tag: "loose" })) bullet.color = tick % 2 ? "red" : "blue";
    yield;
  }
}`;

/** Throws unless this engine's compiler of WebAssembly gives scripts the bits that its JavaScript does. */
export function checkScriptKernels() {
  const [inKernels, oneByOne] = (["eager", false] as const).map((batching) => {
    const scenario = { entry: "crowd.js", files: { "crowd.js": CROWD }, capacity: 16_384 };
    const simulation = createSimulation(arena, scenario, { batching });
    for (let tick = 0; tick < 30; tick++) simulation.step();
    return simulation.hash();
  });
  if (inKernels !== oneByOne) throw new Error(`Scripts gave ${inKernels} in kernels, and ${oneByOne} one by one.`);
}
