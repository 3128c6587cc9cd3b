// A narrow stream of bolts, and darts that home in.
import { fire, fork, param, self } from "hailstorm/pattern";
import { bolts, home, tier, untilFiring } from "./guns.js";

function* darts() {
  for (;;) {
    yield* untilFiring();
    const count = 2 + tier();
    const spread = param("focus", 0) === 1 ? 3 : 10;
    for (let i = 0; i < count; i++) {
      const side = i - (count - 1) / 2;
      const dart = { speed: 10, life: 150, style: "dart", color: "yellow", damage: 3 };
      fire({ ...dart, x: self.x + side * 9, angle: -90 + side * spread, script: () => home(9) });
    }
    yield 12;
  }
}

export default function* () {
  fork(darts);
  for (;;) {
    yield* untilFiring();
    bolts(tier() < 2 ? 2 : 3, 9, 0);
    yield 4;
  }
}
