// Three lanterns rake the water with thin beams, settle, and blaze. One always finds the player.
import { aim, fire, laser, random, ring, self, sound, tween } from "hailstorm/pattern";
import { byDifficulty, byRank } from "../lib/tools.js";

const SWEEP = 45;
const WARN = 95;
const LIFE = 60;

function* lantern(side, color) {
  yield tween(self, { x: self.x + side * 170, y: self.y - 40 + 30 * side * side }, 30, "out");
  const beams = side === 0 ? 3 : Math.floor(byDifficulty(2, 5, 6, 7));
  const middle = side === 0 ? aim() : 90 + side * random(10, 34);
  for (let i = 0; i < beams; i++) {
    const angle = middle + byDifficulty(40, 22, 16, 14) * (i - (beams - 1) / 2);
    const beam = laser({ angle: angle - 50 * (side === 0 ? 1 : side), width: 13, warn: WARN, life: LIFE, color });
    tween(beam, { angle }, SWEEP, "out");
  }
  yield WARN;
  sound("burst");
  for (let i = 0; i < 3; i++) ring(byDifficulty(6, 18, 38, 44), { speed: 1.2 + 0.09 * i, style: "rice", color });
  yield LIFE;
  self.vanish();
}

export default function* () {
  for (;;) {
    sound("charge");
    for (let side = -1; side <= 1; side++) {
      const color = side === 0 ? "yellow" : side < 0 ? "cyan" : "green";
      fire({ speed: 0, style: "orb", scale: 1.5, color, script: () => lantern(side, color) });
    }
    yield WARN + LIFE + byRank(30, -10);
  }
}
