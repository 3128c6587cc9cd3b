// Eight arms lash out, thick at the root and curling at the tip, lined with suckers.
import { fork, random, ring, sin, sound } from "hailstorm/pattern";
import { byDifficulty, byRank, harass } from "../lib/tools.js";

export default function* () {
  fork(() => harass(120, { speed: 2.2, style: "needle", color: "yellow", scale: 1.4 }));
  const joints = 26;
  for (let side = 1; ; side = -side) {
    const start = random(0, 45);
    sound("burst");
    for (let i = 0; i < joints; i++) {
      const along = i / joints;
      const angle = start + side * byDifficulty(11, 16, 19, 23) * sin(400 * along) * (1.2 - along);
      const flesh = { angle, offset: 40, speed: byRank(1.9, 2.9) };
      ring(8, { ...flesh, style: "orb", scale: 0.4 + 0.85 * along, color: side > 0 ? "pink" : "orange" });
      if (i % Math.floor(byDifficulty(6, 3, 2, 2)) === 1) {
        ring(8, { ...flesh, angle: angle + 22.5 + 14 * sin(i * 50), speed: 1.3, style: "ring", color: "cyan" });
      }
      yield 3;
    }
    yield byDifficulty(36, 20, 10, 0);
  }
}
