// One shot at the player, with company above Easy.
import { aim, fan } from "hailstorm/pattern";
import { byDifficulty, odd, shots } from "../lib/tools.js";

export default function* () {
  const count = odd(shots(1, 3, 5, 7));
  fan(count, byDifficulty(0, 11, 9, 8) * (count - 1), {
    angle: aim(),
    speed: byDifficulty(1.5, 2.4, 2.8, 3.2),
    style: "rice",
    color: "orange",
    scale: 1.2,
  });
}
