// Two claws swing wide and snap shut where the player was, through a net that bounces off the walls.
import { atan2, fan, field, fork, player, self, sin, sound } from "hailstorm/pattern";
import { byDifficulty, byRank, harass } from "../lib/tools.js";

/** A blade that swings out of sight is gone, so that none comes back in upon the player. */
function* swing(ticks) {
  for (let t = 0; t < ticks; t++) {
    if (self.x < -6 || self.x > field.width + 6 || self.y > field.height + 6) self.vanish();
    yield;
  }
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
    fan(1 + 4.2 * girth, byDifficulty(3, 9, 11, 13) * girth, { ...blade, color, script: () => swing(ticks) });
    yield 3;
  }
}

function* net() {
  for (let cast = 0; ; cast++) {
    const strand = { speed: byRank(1.7, 2.1), edge: "walls", style: "rice", color: cast % 2 === 0 ? "blue" : "cyan" };
    const arc = 118 + 14 * sin(cast * 50);
    for (let i = 0; i < 6; i++) {
      fan(2 * Math.floor(byDifficulty(1, 2, 3, 4)), arc, strand);
      yield 4;
    }
    yield byDifficulty(76, 22, 20, 18);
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
    yield byDifficulty(190, 100, 75, 60);
  }
}
