// Arrowheads at the player.
import { aim, fan, rank, sound } from "hailstorm/pattern";
import { byRank } from "../lib/tools.js";

export default function* () {
  const angle = aim();
  sound("shot");
  const arrows = rank > 0.15 ? 3 : 1;
  for (let row = 0; row < byRank(2, 5); row++) {
    const barb = { speed: byRank(2.2, 3.8) - 0.14 * row, style: "needle", color: "red", scale: 1.2 };
    for (let i = 0; i < arrows; i++)
      fan(row + 1, 4 * row, { ...barb, angle: angle + byRank(28, 22) * (i - (arrows - 1) / 2) });
  }
}
