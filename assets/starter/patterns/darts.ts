// Kites and moths flick petals at the player.
import { aim, fan, rank, type Script } from "hailstorm/pattern";
import { petal } from "./looks";

export default function* (): Script {
  for (;;) {
    // One petal on Easy and Normal, and a fan of three above them.
    fan(rank < 0.5 ? 1 : 3, 24, { angle: aim(), speed: 2.4, style: petal, color: "#8ff5d4" });
    yield 90;
  }
}
