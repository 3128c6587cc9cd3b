// Two claws swing wide and snap shut where the player was, through a net that bounces off the walls.
import { atan2, fan, fork, player, self, sin, sound } from "hailstorm/pattern";
import { byRank, harass } from "../lib/tools.js";

function* straighten(ticks) {
  yield ticks;
  self.turn = 0;
}

function* claw(side) {
  const x = self.x + side * 70;
  const distance = Math.max(120, Math.hypot(player.x - x, player.y - self.y));
  const angle = atan2(player.y - self.y, player.x - x);
  const speed = byRank(2.4, 3.2);
  // An arc that sets off 45° wide of its chord is 1.11 times as long.
  const ticks = (1.11 * distance) / speed;
  for (let i = 0; i < 16; i++) {
    const blade = { x, angle: angle - side * 45, speed, turn: (side * 90) / ticks, style: "shard", scale: 1.4 };
    const girth = sin(8 * i);
    const color = i < 3 ? "white" : i < 9 ? "orange" : "red";
    fan(1 + 4.2 * girth, byRank(7, 13) * girth, { ...blade, color, script: () => straighten(ticks) });
    yield 3;
  }
}

function* net() {
  for (let cast = 0; ; cast++) {
    const strand = { speed: byRank(1.7, 2.1), edge: "walls", style: "rice", color: cast % 2 === 0 ? "blue" : "cyan" };
    const arc = 118 + 14 * sin(cast * 50);
    for (let i = 0; i < 6; i++) {
      fan(2 * Math.floor(byRank(2, 5.1)), arc, strand);
      yield 4;
    }
    yield byRank(28, 14);
  }
}

export default function* () {
  fork(net);
  fork(() => harass(200, { speed: 1.7, style: "ring", color: "yellow" }));
  for (;;) {
    yield 40;
    sound("charge");
    fork(() => claw(1));
    fork(() => claw(-1));
    yield byRank(110, 60);
  }
}
