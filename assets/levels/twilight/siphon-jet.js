// The nautilus jets from side to side, and its wake of bubbles sinks.
import { aim, fan, field, fork, random, self, sin, sound, tween } from "hailstorm/pattern";
import { byRank } from "../lib/tools.js";

function* wake(side) {
  for (let i = 0; i < 20; i++) {
    const bubble = { speed: 2.2, accel: -0.05, minSpeed: 0.25, ay: byRank(0.004, 0.006), style: "ring" };
    const behind = 90 + side * 90 + 20 * sin(i * 70);
    fan(byRank(3, 8), 150, { ...bubble, angle: behind, color: i % 2 === 0 ? "cyan" : "blue", scale: random(0.8, 1.5) });
    yield 3;
  }
}

export default function* () {
  for (let side = 1; ; side = -side) {
    sound("charge");
    fork(() => wake(side));
    yield tween(self, { x: field.width / 2 + side * random(110, 150), y: random(90, 170) }, 60, "inOut");
    yield 20;
    const angle = aim();
    for (let row = 0; row < byRank(3, 7); row++) {
      fan(row + 1, 3.5 * row, { angle, speed: byRank(2.4, 3.4), style: "shard", color: "orange" });
      yield 4;
    }
    yield byRank(80, 40);
  }
}
