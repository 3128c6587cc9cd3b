// Two wings of light open from the ship, and close ahead of it.
import { laser, self, tween } from "hailstorm/pattern";

const FEATHERS = 4;
const TICKS = 110;

export default function* () {
  for (let i = 0; i < FEATHERS; i++) {
    for (let side = -1; side <= 1; side += 2) {
      const light = { width: 22 - 4 * i, color: i % 2 === 0 ? "cyan" : "blue", alpha: 0.7, damage: 0.5 };
      const feather = laser({ ...light, angle: -90 + side * (60 + 26 * i), parent: self, warn: 0, life: TICKS });
      tween(feather, { angle: -90 + side * (2 + 5 * i) }, 70, "inOut");
    }
  }
  yield TICKS;
}
