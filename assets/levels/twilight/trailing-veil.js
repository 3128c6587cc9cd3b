// Long tentacles sway, and stings come down the aisles between them.
import { aim, fork, ring, sin, sound } from "hailstorm/pattern";
import { byDifficulty, byRank } from "../lib/tools.js";

function* stings() {
  for (;;) {
    yield byRank(110, 50);
    sound("shot");
    ring(byDifficulty(9, 17, 30, 40), {
      angle: aim(),
      speed: byRank(1.3, 1.7),
      style: "star",
      color: "yellow",
      scale: 1.2,
    });
  }
}

export default function* () {
  fork(stings);
  const arms = Math.floor(byDifficulty(7, 9, 12, 16));
  for (let t = 0; ; t += 4) {
    const sway = 90 + 180 / arms + byDifficulty(9, 14, 22, 26) * sin(t * 0.8);
    const ripple = 2.6 * sin(t * 6);
    ring(arms, { angle: sway + ripple, offset: 30, speed: 2.6, style: "rice", color: "violet" });
    ring(arms, { angle: sway - ripple, offset: 30, speed: 2.6, style: "rice", color: "blue" });
    yield 4;
  }
}
