// Blots of ink divide, and divide again, leaving their branches hanging in the water.
import { fan, fire, fork, random, rank, self, sound } from "hailstorm/pattern";
import { byDifficulty, byRank, harass, NOTICE, roam } from "../lib/tools.js";

const STYLES = ["ball", "orb", "orb", "bubble"];
const COLORS = ["white", "cyan", "blue", "violet"];

function* divide(generation) {
  if (generation === 0) return;
  for (let i = 0; i < 8; i++) {
    yield 4;
    fire({
      speed: 0,
      delay: NOTICE,
      life: 30 + 16 * generation,
      scale: 0.35 + 0.25 * generation,
      color: COLORS[generation],
    });
  }
  blots(generation === 1 && rank > 0.2 ? 3 : 2, self.angle, generation - 1);
  self.vanish();
}

function blots(count, angle, generation) {
  fan(count, 22 + 16 * generation, {
    angle,
    warn: NOTICE,
    speed: generation === 0 ? byRank(1.3, 1.8) : 2 + 0.4 * generation,
    style: STYLES[generation],
    scale: generation === 1 ? 0.75 : 1,
    color: COLORS[generation],
    script: () => divide(generation),
  });
}

export default function* () {
  fork(() => roam(60, 150));
  fork(() => harass(130, { speed: 2.2, style: "rice", color: "orange", scale: 1.4 }));
  const trunks = Math.floor(byDifficulty(7, 10, 12, 14));
  for (;;) {
    const angle = random(0, 360);
    sound("burst");
    for (let i = 0; i < trunks; i++) blots(1, angle + (360 * i) / trunks, 3);
    yield byDifficulty(80, 62, 48, 40);
  }
}
