// A rainbow wheel, like the light on a comb jelly's rows.
import { field, ring, self } from "hailstorm/pattern";
import { byDifficulty, byRank, shots } from "../lib/tools.js";

const RAINBOW = ["red", "orange", "yellow", "green", "cyan", "blue", "violet"];

export default function* () {
  const side = self.x < field.width / 2 ? 1 : -1;
  for (let i = 0; ; i++) {
    const color = RAINBOW[i % RAINBOW.length];
    ring(shots(3, 6, 7, 8), { angle: 90 + side * i * 11, speed: byRank(1.5, 2.1), style: "shard", color });
    yield byDifficulty(20, 11, 9, 7);
  }
}
