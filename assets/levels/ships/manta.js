// A wide spread of bolts, which focus narrows.
import { param } from "hailstorm/pattern";
import { bolts, tier, untilFiring } from "./guns.js";

export default function* () {
  for (;;) {
    yield* untilFiring();
    bolts(3 + tier(), 6, param("focus", 0) === 1 ? 1.5 : 7);
    yield 4;
  }
}
