// The nautilus jets from side to side, and leaves rings of bubbles that widen as they sink.
import { aim, fan, field, fork, random, ring, self, sound, tween } from "hailstorm/pattern";
import { byDifficulty, byRank } from "../lib/tools.js";

function* wake(side) {
  const rings = Math.floor(byDifficulty(1, 2, 6, 9));
  for (let i = 0; i < rings; i++) {
    yield 56 / (rings + 1);
    const sinking = { driftX: -0.12 * side, driftY: byRank(1.1, 1.5) + 0.1 * i, angle: random(0, 360) };
    ring(byRank(8, 26), { ...sinking, offset: 10, speed: 0.15, style: "ring", color: side > 0 ? "cyan" : "blue" });
    ring(byRank(6, 12), { ...sinking, offset: 5, speed: 0.07, style: "dot", color: "white" });
  }
}

export default function* () {
  for (let side = 1; ; side = -side) {
    sound("charge");
    fork(() => wake(side));
    yield tween(self, { x: field.width / 2 + side * random(150, 180), y: random(90, 150) }, 60);
    yield 20;
    const angle = aim();
    for (let row = 0; row < byRank(3, 7); row++) {
      fan(row + 1, 3 * row, { angle, speed: byRank(2.3, 3.4), style: "shard", color: "orange", scale: 1.2 });
      yield 4;
    }
    yield byDifficulty(120, 56, 20, 0);
  }
}
