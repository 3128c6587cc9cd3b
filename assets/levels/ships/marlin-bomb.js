// A school of darts wheels out from the ship, and falls on the nearest enemy.
import { ring } from "hailstorm/pattern";
import { home } from "./guns.js";

function* hunt() {
  yield 16;
  yield* home(7);
}

export default function* () {
  for (let turn = 0; turn < 8; turn++) {
    const dart = { speed: 8, life: 160, edge: "keep", style: "dart", color: "orange", scale: 1.4, damage: 2 };
    ring(6, { ...dart, angle: 17 * turn, script: hunt });
    yield 6;
  }
}
