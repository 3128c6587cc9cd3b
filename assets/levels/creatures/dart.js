// One shot at the player, with company on the harder difficulties.
import { aim, fan, rank } from "hailstorm/pattern";
import { byRank } from "../lib/tools.js";

export default function* () {
  const count = rank < 0.5 ? 1 : 3;
  fan(count, 14 * (count - 1), { angle: aim(), speed: byRank(1.9, 3.2), style: "rice", color: "orange", scale: 1.2 });
}
