// The webbed cloak opens, then turns inside out through its owner.
import { fork, random, ring, self, sin, sound, tween } from "hailstorm/pattern";
import { byRank, harass, roam } from "../lib/tools.js";

const ARMS = 8;

function* invert(side) {
  yield tween(self, { speed: 0 }, 55, "out");
  self.color = side > 0 ? "white" : "pink";
  self.angle += 180 + side * 14;
  yield tween(self, { speed: byRank(1.6, 2.3) }, 60, "in");
}

export default function* () {
  fork(() => roam(50, 120));
  fork(() => harass(120, { speed: 1.9, style: "orb", color: "blue" }));
  const points = Math.floor(byRank(6, 15));
  for (let side = 1; ; side = -side) {
    const angle = random(0, 45);
    sound("charge");
    for (let i = 0; i < points; i++) {
      const along = i / points;
      const web = { angle: angle + (360 / ARMS) * along, speed: 10 - 3.6 * sin(180 * along), color: "red" };
      ring(ARMS, { ...web, style: "shard", scale: 1.2, script: () => invert(side) });
    }
    for (let rib = 1; rib < 6; rib++) ring(ARMS, { angle, speed: 1.7 * rib, color: "red", script: () => invert(side) });
    yield byRank(90, 48);
  }
}
