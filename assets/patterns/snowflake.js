// Frost grows by recursion into a six-armed crystal, which hangs for a moment and then falls as snow.
import { aim, bullets, fan, fire, random, rank, ring, self, sound, tween } from "hailstorm/pattern";

const COLORS = ["blue", "cyan", "white"];
const GROWTH = { speed: 3, style: "none" };

/** An unseen bullet that leaves ice behind it, and sends out smaller copies of itself. */
function* branch(depth, steps, spread) {
  for (let step = 1; step <= steps; step++) {
    yield 3;
    fire({ angle: self.angle, speed: 0, style: depth === 0 ? "dot" : "shard", color: COLORS[depth], tag: "ice" });
    const twig = Math.floor(Math.min(step * 0.55, (steps - step) * 0.6));
    if (depth > 0 && step % (depth + 2) === 0 && twig > 0) {
      fan(2, spread, { ...GROWTH, angle: self.angle, script: () => branch(depth - 1, twig, spread) });
    }
  }
  self.vanish();
}

function thaw() {
  for (const ice of bullets({ tag: "ice" })) {
    ice.tag = "";
    ice.ay = 0.004;
    tween(ice, { speed: random(0.5, 1.2 + rank) }, 90, "in");
  }
}

export default function* () {
  yield tween(self, { y: 240 }, 30, "inOut");
  for (;;) {
    const spread = random(100, 130);
    sound("chime");
    ring(6, { ...GROWTH, angle: random(0, 60), script: () => branch(2, 25, spread) });
    yield 110;
    for (let volley = 0; volley < 3; volley++) {
      fan(3 + rank * 4, 70, { angle: aim(), speed: 2.6, style: "star", color: "violet" });
      yield 20;
    }
    sound("burst");
    thaw();
    yield 170;
  }
}
