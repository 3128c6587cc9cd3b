// Glowing mucus is flung about, and each gob bursts into a slow firework.
import { aim, fire, fork, random, ring, self, sound, tween } from "hailstorm/pattern";
import { byRank, harass } from "../lib/tools.js";

function* gob(color) {
  yield tween(self, { speed: 0 }, 45, "out");
  sound("burst");
  const angle = aim();
  const sparks = byRank(10, 24);
  for (let layer = 0; layer < 3; layer++) {
    const spark = { angle: angle + layer * 3, speed: 1.35 - 0.17 * layer, ay: 0.0035, color };
    ring(sparks, { ...spark, style: layer === 0 ? "star" : "dot" });
  }
  self.vanish();
}

export default function* () {
  fork(() => harass(140, { speed: 2.3, style: "needle", color: "red", scale: 1.3 }));
  for (let i = 0; ; i++) {
    const color = i % 3 === 0 ? "green" : i % 3 === 1 ? "cyan" : "blue";
    const side = i % 2 === 0 ? 1 : -1;
    fire({ angle: 90 + side * random(55, 120), speed: random(6, 11), style: "orb", color, script: () => gob(color) });
    yield byRank(50, 26);
  }
}
