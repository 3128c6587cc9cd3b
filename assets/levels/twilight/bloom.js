// Flowers open, hold for a breath, and scatter their petals.
import { fork, random, ring, self, sin, sound, tween } from "hailstorm/pattern";
import { byDifficulty, byRank, harass } from "../lib/tools.js";

const PETALS = 6;
const COLORS = ["pink", "violet", "cyan"];

function* scatter(side) {
  yield tween(self, { speed: 0 }, 50, "out");
  yield 22;
  self.angle += side * 38;
  yield tween(self, { speed: byRank(1.3, 1.9) }, 50, "in");
}

function flower(angle, size, points, color) {
  for (let i = 0; i < points; i++) {
    const along = (i + 0.5) / points;
    const side = along < 0.5 ? 1 : -1;
    const speed = size * (0.3 + 0.7 * sin(180 * along));
    ring(PETALS, { angle: angle + (360 / PETALS) * along, speed, style: "rice", color, script: () => scatter(side) });
  }
}

export default function* () {
  fork(() => harass(150, { speed: 1.7, style: "orb", color: "yellow" }));
  for (let round = 0; ; round++) {
    const angle = random(0, 60);
    sound("chime");
    for (let layer = 0; layer < 3; layer++) {
      flower(
        angle + 30 * layer,
        11 - 3 * layer,
        2 * Math.floor(byDifficulty(4, 6, 9, 12) - layer),
        COLORS[(round + layer) % 3],
      );
      yield 12;
    }
    yield byDifficulty(200, 116, 80, 64);
  }
}
