// Short strings of lights at the player.
import { aim, fan } from "hailstorm/pattern";
import { byRank, odd, shots } from "../lib/tools.js";

export default function* () {
  const angle = aim();
  const strings = odd(shots(1, 2, 3, 4));
  for (let i = 0; i < byRank(2, 5); i++) {
    fan(strings, byRank(18, 13) * (strings - 1), { angle, speed: byRank(1.6, 2.6) + 0.25 * i, color: "cyan" });
  }
}
