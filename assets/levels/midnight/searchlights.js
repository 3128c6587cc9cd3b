// Beams sweep the water one way and then the other, through motes that they light up.
import { aim, fork, laser, ring, sound, tween } from "hailstorm/pattern";
import { byRank } from "../lib/tools.js";

const WARN = 55;
const LIFE = 120;

function* motes() {
  for (let i = 0; ; i++) {
    const mote = { angle: i * 23, speed: byRank(1.2, 1.6), style: "ball", scale: 0.8 };
    ring(byRank(14, 36), { ...mote, color: i % 2 === 0 ? "blue" : "cyan" });
    yield byRank(46, 24);
  }
}

export default function* () {
  fork(motes);
  const beams = Math.floor(byRank(7, 12));
  for (let side = 1; ; side = -side) {
    const angle = aim();
    const color = side > 0 ? "yellow" : "green";
    sound("charge");
    for (let i = 0; i < beams; i++) {
      const beam = laser({ angle: angle + (360 * i) / beams, offset: 24, width: 16, warn: WARN, life: LIFE, color });
      fork(() => sweep(beam, side));
    }
    yield WARN + LIFE - 10;
  }
}

function* sweep(beam, side) {
  yield WARN + 10;
  tween(beam, { angle: beam.angle + side * byRank(14, 26) }, LIFE - 10, "inOut");
}
