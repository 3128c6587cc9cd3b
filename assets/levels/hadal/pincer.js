// Two crescents swing wide and snap shut where the player was, between volleys off the walls.
import { atan2, fan, field, fork, player, random, ring, self, sin, sound, tween } from "hailstorm/pattern";
import { byRank } from "../lib/tools.js";

function* straighten(ticks) {
  yield ticks;
  self.turn = 0;
}

function* claw(side) {
  const x = self.x + side * 70;
  const distance = Math.max(120, Math.hypot(player.x - x, player.y - self.y));
  const angle = atan2(player.y - self.y, player.x - x);
  const speed = byRank(2.4, 3.2);
  // An arc that sets off 36° wide of its chord is 1.07 times as long.
  const ticks = (1.07 * distance) / speed;
  for (let i = 0; i < 12; i++) {
    const blade = { x, angle: angle - side * 36, speed, turn: (side * 72) / ticks, style: "shard", scale: 1.3 };
    const girth = sin(15 * i);
    fan(1 + 3.2 * girth, byRank(5, 11) * girth, { ...blade, color: "orange", script: () => straighten(ticks) });
    yield 3;
  }
}

export default function* () {
  for (let side = 1; ; side = -side) {
    sound("charge");
    fork(() => claw(1));
    fork(() => claw(-1));
    yield 50;
    for (let i = 0; i < 2; i++) {
      const shell = { angle: random(0, 360), speed: byRank(1.3, 1.7), edge: "walls", bounces: 1, style: "ring" };
      ring(byRank(12, 34), { ...shell, color: i === 0 ? "blue" : "violet" });
      yield 14;
    }
    yield tween(self, { x: field.width / 2 + side * random(20, 70) }, byRank(70, 36), "inOut");
  }
}
