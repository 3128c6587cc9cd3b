// Eels of light wriggle outward, shedding sparks.
import { cos, fan, fork, random, ring, self, sound } from "hailstorm/pattern";
import { byDifficulty, byRank, harass, NOTICE, roam } from "../lib/tools.js";

function* wriggle(side) {
  const heading = self.angle;
  for (let t = 0; ; t++) {
    self.angle = heading + side * 42 * cos(t * 5);
    if (t === 36 || t === 72) {
      fan(byRank(1, 3.2), 100, {
        angle: heading,
        speed: byRank(0.9, 1.3),
        warn: NOTICE,
        style: "dot",
        color: "yellow",
        scale: 1.2,
      });
    }
    yield;
  }
}

export default function* () {
  fork(() => roam(70, 90));
  fork(() => harass(170, { speed: 1.8, style: "star", color: "pink", scale: 1.5 }));
  for (let side = 1; ; side = -side) {
    sound("burst");
    ring(byDifficulty(9, 14, 15, 16), {
      angle: random(0, 360),
      speed: byRank(2.3, 2.9),
      trail: 44,
      style: "ball",
      color: side > 0 ? "green" : "cyan",
      script: () => wriggle(side),
    });
    yield byDifficulty(96, 72, 62, 56);
  }
}
