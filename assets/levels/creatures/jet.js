// An arrowhead at the player.
import { aim, fan, sound } from "hailstorm/pattern";
import { byRank } from "../lib/tools.js";

export default function* () {
  const angle = aim();
  sound("shot");
  for (let row = 0; row < byRank(2, 5); row++) {
    fan(row + 1, 4 * row, { angle, speed: byRank(2.4, 3.6) - 0.14 * row, style: "needle", color: "red", scale: 1.2 });
  }
}
