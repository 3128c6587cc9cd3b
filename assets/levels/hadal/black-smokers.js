// Two vents throw up embers, which cool as they fall.
import { fan, fork, self, sin } from "hailstorm/pattern";
import { byRank, harass } from "../lib/tools.js";

function* cool() {
  yield 70;
  self.color = "orange";
  yield 110;
  self.color = "red";
}

export default function* () {
  fork(() => harass(110, { speed: 2.4, style: "shard", color: "cyan", scale: 1.4 }));
  for (let t = 0; ; t++) {
    for (let side = -1; side <= 1; side += 2) {
      fan(byRank(3, 6), 76, {
        x: self.x + side * 110,
        y: self.y + 30,
        angle: -90 + side * 26 * sin(t * 17),
        speed: 1.25 + 0.25 * sin(t * 41),
        ay: 0.0065,
        color: "yellow",
        scale: 0.8 + 0.25 * (t % 3),
        script: cool,
      });
    }
    yield byRank(13, 7);
  }
}
