// The queen's young, drawn in bullets, swim off in pulses.
import { aim, cos, fire, fork, random, ring, self, sin, sound, tween } from "hailstorm/pattern";
import { byRank, roam } from "../lib/tools.js";

const BELL_PX = 24;

function* swim() {
  for (;;) {
    self.speed = byRank(2.6, 3.2);
    yield tween(self, { speed: 0.5 }, 48, "out");
  }
}

function young(angle, color) {
  const put = (ahead, aside, shot) => {
    const x = self.x + (70 + ahead) * cos(angle) - aside * sin(angle);
    const y = self.y + (70 + ahead) * sin(angle) + aside * cos(angle);
    fire({ ...shot, x, y, angle, speed: 0, delay: 12, script: swim });
  };
  for (let around = -90; around <= 90; around += 18) put(BELL_PX * cos(around), BELL_PX * sin(around), { color });
  for (let arm = -1; arm <= 1; arm++) {
    for (let i = 0; i < byRank(4, 7); i++) {
      put(2 - 9 * i, 12 * arm + 3 * sin(i * 80), { style: "rice", color: arm === 0 ? "white" : color, scale: 0.85 });
    }
  }
}

export default function* () {
  fork(() => roam(60, 140));
  const count = Math.floor(byRank(7, 13));
  for (let brood = 0; ; brood++) {
    const angle = aim() + (brood % 2) * (180 / count);
    sound("chime");
    for (let i = 0; i < count; i++) young(angle + (360 * i) / count, brood % 2 === 0 ? "pink" : "cyan");
    yield 48;
    ring(byRank(12, 44), { angle: random(0, 360), speed: 1.2, style: "dot", color: "violet" });
    yield byRank(48, 12);
  }
}
