// Short strings of lights at the player.
import { aim, fan } from "hailstorm/pattern";
import { byRank, shots } from "../lib/tools.js";

export default function* () {
  const angle = aim();
  const strings = shots(1, 2, 3, 3);
  for (let i = 0; i < byRank(2, 5); i++) {
    fan(strings, 18 * (strings - 1), { angle, speed: byRank(1.6, 2.6) + 0.25 * i, color: "cyan" });
  }
}
