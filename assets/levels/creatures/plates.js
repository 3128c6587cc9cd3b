// Curved plates of armour, with room between them.
import { aim, fan, sound } from "hailstorm/pattern";
import { byDifficulty, byRank, shots } from "../lib/tools.js";

export default function* () {
  const angle = aim();
  sound("shot");
  for (let plate = -2; plate <= 2; plate++) {
    fan(shots(2, 4, 5, 6), byDifficulty(3, 15, 19, 22), {
      angle: angle + 34 * plate,
      speed: byRank(1.5, 2.2),
      color: "blue",
    });
  }
}
