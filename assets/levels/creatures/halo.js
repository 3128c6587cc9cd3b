// A ring that bursts out and then drifts.
import { aim, ring, sound } from "hailstorm/pattern";
import { byRank, NOTICE, shots } from "../lib/tools.js";

export default function* () {
  const shot = { angle: aim(), speed: 3, accel: -0.06, minSpeed: byRank(1.1, 1.6), style: "ring", color: "pink" };
  sound("shot");
  ring(shots(6, 23, 28, 36), { ...shot, delay: NOTICE });
}
