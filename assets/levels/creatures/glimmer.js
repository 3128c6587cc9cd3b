// A short string of lights at the player.
import { aim, fire } from "hailstorm/pattern";
import { byRank } from "../lib/tools.js";

export default function* () {
  const angle = aim();
  for (let i = 0; i < byRank(2, 5); i++) fire({ angle, speed: byRank(1.8, 2.4) + 0.25 * i, color: "cyan" });
}
