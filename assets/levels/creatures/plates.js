// Curved plates of armour, with room between them.
import { aim, fan, sound } from "hailstorm/pattern";
import { byRank } from "../lib/tools.js";

export default function* () {
  const angle = aim();
  sound("shot");
  for (let plate = -2; plate <= 2; plate++) {
    fan(byRank(3, 8), byRank(7, 20), { angle: angle + 34 * plate, speed: byRank(1.5, 2.2), color: "blue" });
  }
}
