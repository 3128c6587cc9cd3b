// Sparks that hang in an eel's wake, then sink.
import { fan, sin } from "hailstorm/pattern";
import { byDifficulty, byRank, shots } from "../lib/tools.js";

export default function* () {
  for (let i = 0; ; i++) {
    const spark = { speed: 0, accel: 0.015, maxSpeed: byRank(1.4, 2.2), style: "star", color: "green" };
    fan(shots(1, 2, 3, 4), 40, { ...spark, angle: 90 + 24 * sin(i * 50) });
    yield byDifficulty(28, 14, 11, 9);
  }
}
