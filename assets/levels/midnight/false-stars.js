// Stars are drawn in the dark and then unravel, while the lure creeps after the player.
import { aim, atan2, cos, field, fire, fork, random, self, sin, sound } from "hailstorm/pattern";
import { byDifficulty, byRank, NOTICE } from "../lib/tools.js";

const COLORS = ["yellow", "cyan", "white"];

function* drawStar(x, y, color) {
  const turn = random(0, 72);
  const dots = Math.floor(byRank(6, 15));
  for (let i = 0; i < dots; i++) {
    for (let corner = 0; corner < 5; corner++) {
      const from = turn + 72 * corner;
      const along = i / dots;
      const dx = cos(from) * (1 - along) + cos(from + 144) * along;
      const dy = sin(from) * (1 - along) + sin(from + 144) * along;
      const flight = { angle: atan2(dy, dx), speed: 0, accel: 0.012, maxSpeed: 0.7 + 1.3 * Math.hypot(dx, dy) };
      fire({ ...flight, x: x + 56 * dx, y: y + 56 * dy, delay: 50 - 2 * i, style: "star", color });
    }
    yield 2;
  }
}

function* creep() {
  for (let i = 0; i < 30; i++) {
    self.angle += Math.max(-12, Math.min(12, aim() - self.angle));
    fire({ speed: 0, delay: NOTICE, life: 50, style: "dot", color: "green" });
    yield 8;
  }
}

function* lure() {
  for (;;) {
    fire({ angle: aim(), speed: byRank(1.4, 2), style: "orb", color: "green", scale: 1.3, script: creep });
    yield byRank(260, 150);
  }
}

export default function* () {
  fork(lure);
  for (let i = 0; ; i++) {
    const x = field.width / 2 + 165 * sin(i * 137.5);
    const y = random(80, 250);
    sound("chime");
    fork(() => drawStar(x, y, COLORS[i % COLORS.length]));
    yield byDifficulty(72, 46, 35, 24);
  }
}
