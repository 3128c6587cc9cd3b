// Glowing mucus is flung about, and each gob bursts into a weeping firework.
import { aim, fire, fork, random, ring, self, sound, tween } from "hailstorm/pattern";
import { byDifficulty, harass, NOTICE } from "../lib/tools.js";

const COLORS = ["green", "cyan", "pink"];

function* gob(color) {
  yield tween(self, { speed: 0 }, 45, "out");
  sound("burst");
  const spark = { angle: aim(), speed: 1.5, ay: 0.0045, warn: NOTICE, color };
  const sparks = byDifficulty(10, 17, 23, 26);
  ring(sparks, { ...spark, style: "star", scale: 1.2 });
  for (let i = 1; i <= 6; i++) ring(sparks, { ...spark, delay: 4 * i, style: "dot", scale: 1.15 - 0.09 * i });
  self.vanish();
}

export default function* () {
  fork(() => harass(140, { speed: 2.3, style: "needle", color: "red", scale: 1.3 }));
  for (let i = 0; ; i++) {
    const color = COLORS[i % COLORS.length];
    const side = i % 2 === 0 ? 1 : -1;
    fire({ angle: 90 + side * random(50, 100), speed: random(6, 10), style: "orb", color, script: () => gob(color) });
    yield byDifficulty(70, 48, 36, 30);
  }
}
